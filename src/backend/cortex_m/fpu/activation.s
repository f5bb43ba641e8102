@ activation(row, curve, table): DyT, Derf, DyISRU, GELU, SiLU and rsqrt, over a row or over planes.
@
@   for each element x:
@       z = slope * x                           Derf adds its shift, and GELU's tanh form cubic * x^3
@       if z^2 > squared_limit:  z = limit, with the sign of z, where the curve is 1
@       DyT and Derf:            n = z * (P(z^2) / Q(z^2) + constant), as in `math/sigmoid.rs`
@       DyISRU:                  n = z / sqrt(z^2 + 1), by the steps that `tables.rs` derives
@       y = stage(n), or for GELU and SiLU n * x/2 + x/2

limit .req r7; seed .req r8
@ The table. The coefficients of P are in s18 to s22, and those of Q, without its leading 1, in s23 to s27.
squared_limit .req s16; constant .req s17
vertex .req s18; lowest .req s19; newton .req s20; correction .req s21
slope .req s28; gain .req s29; shift .req s30; plane_bias .req s31
half .req s29; cubic .req s30
.set .Lhas_gain, {curve} != .LRSQRT

.macro dynorm_horner power, p_coefficient, q_coefficient, p_above
  .if \power + 1 == {terms}
    dynorm_with vadd.f32, second, square, \q_coefficient
  .elseif \power + 1 < {terms}
    .if \power + 2 == {terms}
      dynorm_with vmul.f32, first, square, \p_above
    .else
      dynorm_each vmul.f32, first, first, square
    .endif
    dynorm_each vmul.f32, second, second, square
    dynorm_with vadd.f32, first, first, \p_coefficient
    dynorm_with vadd.f32, second, second, \q_coefficient
  .endif
.endm

.macro dynorm_rational
    dynorm_horner 4, s22, s27, s22
    dynorm_horner 3, s21, s26, s22
    dynorm_horner 2, s20, s25, s21
    dynorm_horner 1, s19, s24, s20
    dynorm_horner 0, s18, s23, s19
    dynorm_each vdiv.f32, first, first, second
    dynorm_with vadd.f32, first, first, constant
    dynorm_each vmul.f32, value, value, first
.endm

@ `square` has the radicand, and `first` the estimate of its reciprocal root.
.macro dynorm_isru
    dynorm_with vadd.f32, square, square, constant
  .if .Lelements == 1
    vmov temp, square0
    sub temp, seed, temp, lsr #1
    vmov first0, temp
  .else
    dynorm_seeds 0, 1
    dynorm_seeds 2, 3
  .endif
    dynorm_each vmul.f32, second, square, first
    dynorm_each vmul.f32, second, second, first
    dynorm_with vsub.f32, second, second, vertex
    dynorm_each vmul.f32, second, second, second
    dynorm_with vadd.f32, second, second, lowest
    dynorm_each vmul.f32, first, first, second
    dynorm_each vmul.f32, value, value, first
  .if {fast} == 0
    dynorm_each vmul.f32, second, square, first
    dynorm_each vmul.f32, second, second, first
    dynorm_with vsub.f32, second, second, newton
    dynorm_each vmul.f32, value, value, second
  .endif
    dynorm_with vmul.f32, value, value, correction
.endm

.macro dynorm_seeds one, other
    vmov temp, other_temp, square\one, square\other
    sub temp, seed, temp, lsr #1
    sub other_temp, seed, other_temp, lsr #1
    vmov first\one, first\other, temp, other_temp
.endm

.macro dynorm_curve label
  .if {curve} == .LRSQRT
    dynorm_each vsqrt.f32, value, value
    .irp n, 0, 1, 2, 3
      .if \n < .Lelements
        vdiv.f32 value\n, constant, value\n
      .endif
    .endr
    .exitm
  .endif
  .if {curve} == .LGELU_TANH
    dynorm_with vmul.f32, second, value, cubic
    dynorm_each vmul.f32, second, second, value
    dynorm_with vadd.f32, second, second, slope
    dynorm_each vmul.f32, value, value, second
  .else
    dynorm_with vmul.f32, value, value, slope
  .endif
  .if {curve} == .LERF
    dynorm_with vadd.f32, value, value, shift
  .endif
    dynorm_each vmul.f32, square, value, value
  .irp n, 0, 1, 2, 3
    .if \n < .Lelements
      @ NaN is not past the limit.
      vcmp.f32 square\n, squared_limit
      vmrs APSR_nzcv, fpscr
      bgt \label\()_clamp\n
\label\()_clamped\n:
    .endif
  .endr
  .if {curve} == .LISRU
    dynorm_isru
  .else
    dynorm_rational
  .endif
.endm

@ The halves of the inputs wait on the stack, since the curve takes every register.
.macro dynorm_gated label
    dynorm_load value, x, {format}
    dynorm_with vmul.f32, first, value, half
    vstmia sp, {{first0-first3}}
    dynorm_curve \label
    vldmia sp, {{first0-first3}}
    dynorm_each vmul.f32, value, value, first
    dynorm_each vadd.f32, value, value, first
    dynorm_store y, {format}
.endm

.macro dynorm_clamp label, n
\label\()_clamp\n:
    vmov temp, value\n
    bfi temp, limit, #0, #31
    vmov value\n, temp
  .if {gated}
    @ A closed gate gives 0 for any finite half, but not for an infinite one.
    cmp temp, #0
    it lt
    strlt temp, [sp, #4 * \n]
  .endif
  .if {curve} == .LISRU
    @ A square of 0 is where `limit` gives 1.
    vsub.f32 square\n, constant, constant
  .else
    vmov.f32 square\n, squared_limit
  .endif
    b \label\()_clamped\n
.endm

.macro dynorm_function
    push {{r4-r8, r10, lr}}
    vpush {{s16-s31}}
    ldm r2!, {{limit, seed}}
  .if {terms}
    vldmia r2, {{s16-s27}}
  .else
    vldmia r2, {{s16-s21}}
  .endif
  .if {curve} == .LERF || {gated}
    vldmia r1, {{slope, gain, shift}}
  .elseif .Lhas_gain
    vldmia r1, {{slope, gain}}
  .endif
  .if {planes}
    dynorm_planes .Lcurve\@
  .elseif {gated}
    ldm r0, {{x, y, weights, biases, count}}
    sub sp, #16
    dynorm_by_fours count, dynorm_gated, .Lcurve\@
    add sp, #16
  .else
    ldm r0, {{x, y, weights, biases, count}}
    dynorm_by_fours count, dynorm_in_row, .Lcurve\@
  .endif
    vpop {{s16-s31}}
    pop {{r4-r8, r10, pc}}
  .if .Lhas_gain
    dynorm_clamp .Lcurve\@_one, 0
    dynorm_clamp .Lcurve\@_four, 0
    dynorm_clamp .Lcurve\@_four, 1
    dynorm_clamp .Lcurve\@_four, 2
    dynorm_clamp .Lcurve\@_four, 3
  .endif
    dynorm_forget_stage
.endm

dynorm_assemble "limit, seed, squared_limit, constant, vertex, lowest, newton, correction, slope, shift, half, cubic", "horner, rational, isru, seeds, gated, clamp"
