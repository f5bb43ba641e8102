@ sigmoid(row, parameters, table): DyT and Derf. `tables.rs` derives the division.
@
@   for each element x:
@       z = slope * x                           Derf adds its shift
@       p = P(z^2), q = Q(z^2)
@       estimate = -1/q, roughly, from the bits of q
@       residual = 1 + q * estimate
@       p = p * estimate * (a series in the residual)
@       n = z * (factor * p + constant), or 1 with the sign of z if z^2 > squared_limit
@       y = stage(gain * n)                     on lanes of f16 the gain is 1

slope .req r4; gain .req r5; shift .req r8; plane_bias .req r11
square .req q1; p .req q2; q .req q3; residual .req q3; estimate .req q4; weight .req q4; bias .req q3
@ The start of the table, in its order. `shifted_one` has the bits of 1.0, shifted left by one.
seed .req q5; shifted_one .req q6; factor .req q7; p_highest .req r9; squared_limit .req r10

.macro dynorm_curve
    vmul.f{bits} value, value, slope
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
    dynorm_fetch_weight
  .if {degree} > 2
    vfma.f{bits} p, p, residual
    vmul.f{bits} residual, residual, residual
  .endif
    vfma.f{bits} residual, residual, residual
    vfma.f{bits} p, p, residual
    dynorm_fetch_bias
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

.macro dynorm_function
    push {{r4-r11, lr}}
    vpush {{d8-d15}}
    lctp
  .if {bits} == 16
    mov slope, r1
  .elseif {curve} == .LERF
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
    dynorm_run has_gain=({bits}==32), gain_is_usually_1=1
    dynorm_forget_constants
.endm

dynorm_assemble "slope, shift, square, p, q, residual, estimate, seed, shifted_one, factor, p_highest, squared_limit"
