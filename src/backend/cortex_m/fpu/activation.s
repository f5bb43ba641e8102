@ activation(row, curve, table): DyT, Derf and DyISRU, by the curves of `math`, fused.
@
@   for each element x:
@       z = slope * x                           Derf adds its shift
@       if z^2 > squared_limit:  n = 1, with the sign of z
@       else for DyISRU:         n = z / sqrt(z^2 + constant)
@       else:                    n = z * (P(z^2) / Q(z^2) + constant)
@       y = stage(gain * n)

slope .req s0; gain .req s1; shift .req s2; square .req s5
squared_limit .req s16; constant .req s17
@ Horner's rule alternates between two pairs of sums. The coefficients of P are in s18 to s22, and
@ those of Q, whose leading 1 is not stored, in s23 to s27.
p_even .req s6; q_even .req s7; p_odd .req s9; q_odd .req s10

.macro dynorm_horner power, p, q, last_p, last_q, p_coefficient, q_coefficient, p_above
  .if \power + 1 == {terms}
    vadd.f32 \q, square, \q_coefficient
  .elseif \power + 1 < {terms}
    vmov.f32 \p, \p_coefficient
    vmov.f32 \q, \q_coefficient
    .if \power + 2 == {terms}
      vfma.f32 \p, \p_above, square
    .else
      vfma.f32 \p, \last_p, square
    .endif
    vfma.f32 \q, \last_q, square
  .endif
.endm

.macro dynorm_loop weighted, biased
.Lelement\@:
    dynorm_load value, x, {format}
    vmul.f32 value, value, slope
  .if {curve} == .LERF
    vadd.f32 value, value, shift
  .endif
    @ NaN is not past the limit.
    vmul.f32 square, value, value
    vcmp.f32 square, squared_limit
    vmrs APSR_nzcv, fpscr
    bgt .Lpast_limit\@
  .if {curve} == .LISRU
    vadd.f32 square, square, constant
    vsqrt.f32 square, square
    vdiv.f32 value, value, square
  .else
    dynorm_horner 4, p_even, q_even, p_odd, q_odd, s22, s27, s22
    dynorm_horner 3, p_odd, q_odd, p_even, q_even, s21, s26, s22
    dynorm_horner 2, p_even, q_even, p_odd, q_odd, s20, s25, s21
    dynorm_horner 1, p_odd, q_odd, p_even, q_even, s19, s24, s20
    dynorm_horner 0, p_even, q_even, p_odd, q_odd, s18, s23, s19
    vdiv.f32 p_even, p_even, q_even
    vadd.f32 p_even, p_even, constant
    vmul.f32 value, value, p_even
  .endif
.Lamplify\@:
    vmul.f32 value, value, gain
    dynorm_write \weighted, \biased
    subs count, #1
    bne .Lelement\@
    vpop {{s16-s27}}
    pop {{pc}}
.Lpast_limit\@:
    vmov temp, value
    and temp, temp, #0x80000000
    orr temp, temp, #0x3f800000
    vmov value, temp
    b .Lamplify\@
.endm

.macro dynorm_function
    push {{lr}}
    vpush {{s16-s27}}
    vldmia r2, {{s16-s27}}
  .if {curve} == .LERF
    vldmia r1, {{slope, gain, shift}}
  .else
    vldmia r1, {{slope, gain}}
  .endif
    dynorm_row
    dynorm_forget_stage
.endm

dynorm_assemble "slope, gain, shift, square, squared_limit, constant, p_even, q_even, p_odd, q_odd", "horner"
