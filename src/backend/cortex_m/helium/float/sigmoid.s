@ sigmoid(row, parameters, table): DyT, Derf, GELU and SiLU. `tables.rs` derives the division.
@
@   for each element x:
@       z = slope * x                           Derf adds its shift, and GELU's tanh form cubic * x^3
@       p = P(z^2), q = Q(z^2)
@       estimate = -1/q, roughly, from the bits of q
@       residual = 1 + q * estimate
@       p = p * estimate * (a series in the residual)
@       n = z * (factor * p + constant), or 1 with the sign of z if z^2 > squared_limit
@       y = stage(gain * n)                     on lanes of f16 the gain is 1
@       y = n * x/2 + x/2                       for GELU and SiLU

slope .req r4; gain .req r5; shift .req r8; plane_bias .req r11
half .req r5; cubic .req r8
square .req q1; p .req q2; q .req q3; residual .req q3; estimate .req q4; weight .req q4; bias .req q3
@ The start of the table, in its order. `shifted_one` has the bits of 1.0, shifted left by one.
seed .req q5; shifted_one .req q6; factor .req q7; p_highest .req r9; squared_limit .req r10

.macro dynorm_curve
  .if {curve} == .LGELU_TANH
    vmul.f32 square, value, cubic
    vfmas.f32 square, value, slope
    vmul.f32 value, value, square
  .else
    vmul.f{bits} value, value, slope
  .endif
  .if {curve} == .LERF
    vadd.f32 value, value, shift
  .endif
    vmul.f{bits} square, value, value
    dynorm_with_next vadd.f{bits}, q, square
  .rept {degree} - 1
    dynorm_with_next vfmas.f{bits}, q, square
  .endr
    vadd.f{bits} p, square, p_highest
    vsub.i{bits} estimate, seed, q
  .rept {degree} - 2
    dynorm_with_next vfmas.f{bits}, p, square
  .endr
    dynorm_with_next vfmas.f{bits}, residual, estimate
    vmul.f{bits} p, p, estimate
  .if {gated}
    dynorm_load weight, weights, {format}
  .else
    dynorm_fetch_weight
  .endif
  .if {degree} > 2
    vfma.f{bits} p, p, residual
    vmul.f{bits} residual, residual, residual
  .endif
    vfma.f{bits} residual, residual, residual
    vfma.f{bits} p, p, residual
  .if {gated}
    @ A closed gate gives 0 for any finite x. The seed has the bits of -1.6e38, and so limits x to that.
    vmin.u32 weight, weight, seed
  .else
    dynorm_fetch_bias
  .endif
    dynorm_with_next vfmas.f{bits}, p, factor
    @ Past the limit, 1 goes in under the sign bit. NaN is not past it.
    vpte.f{bits} gt, square, squared_limit
    vsrit.{bits} value, shifted_one, #1
    vmule.f{bits} value, value, p
.endm

.macro dynorm_return
    vpop {{d8-d15}}
    pop {{r4-r11, pc}}
.endm

@ `weights` reads the input a second time, once the curve has a register to spare.
.macro dynorm_gate
    ldr count, [r0, #16]
    ldm r0, {{x, y}}
    mov weights, x
    dlstp.32 count, count
.Lvector\@:
    dynorm_load value, x, {format}
    dynorm_curve
    vmul.f32 weight, weight, half
    vfma.f32 weight, value, weight
    dynorm_store weight, y, {format}
    letp count, .Lvector\@
    dynorm_return
    dynorm_forget_stage
.endm

.macro dynorm_function
    push {{r4-r11, lr}}
    vpush {{d8-d15}}
    lctp
  .if {bits} == 16
    mov slope, r1
  .elseif {curve} == .LERF || {gated}
    ldm r1, {{slope, gain, shift}}
  .else
    ldrd slope, gain, [r1]
  .endif
    ldm r2!, {{r1, r3, r6, p_highest, squared_limit}}
    vdup.{bits} seed, r1
    mov table, r2
    vdup.{bits} shifted_one, r3
    vdup.{bits} factor, r6
    dynorm_first_constants (2*{degree})
  .if {gated}
    dynorm_gate
  .else
    dynorm_run has_gain=({bits}==32), gain_is_usually_1=1
  .endif
    dynorm_forget_constants
.endm

dynorm_assemble "slope, shift, half, cubic, square, p, q, residual, estimate, seed, shifted_one, factor, p_highest, squared_limit", "gate"
