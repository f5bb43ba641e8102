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

slope .req r4; gain .req r5; shift .req r8; table .req r12
square .req q1; p .req q2; q .req q3; residual .req q3; estimate .req q4
@ The table, in its order. `shifted_one` has the bits of 1.0, shifted left by one.
seed .req q5; shifted_one .req q6; factor .req q7
p_coefficient .req r6; q_coefficient .req r7; one .req r9; constant .req r10; squared_limit .req r11
@ With a degree of 2 all coefficients fit the registers, and this one takes the table's place.
q_linear .req r12

.macro dynorm_polynomials
  .if {degree} == 2
    vadd.f{bits} p, square, p_coefficient
    vadd.f{bits} q, square, q_linear
  .else
    .irp power, 4, 3, 2, 1
      .if \power < {degree}
        ldrd q_coefficient, p_coefficient, [table, #8 * (\power - 1)]
        .if \power + 1 == {degree}
          vadd.f{bits} q, square, q_coefficient
        .else
          vfmas.f{bits} q, square, q_coefficient
          .if \power + 2 == {degree}
            vadd.f{bits} p, square, p_coefficient
          .else
            vfmas.f{bits} p, square, p_coefficient
          .endif
        .endif
      .endif
    .endr
    ldrd p_coefficient, q_coefficient, [table, #-20]
    vfmas.f{bits} p, square, p_coefficient
  .endif
    vfmas.f{bits} q, square, q_coefficient
.endm

.macro dynorm_curve
    vmul.f{bits} value, value, slope
  .if {curve} == .LERF
    vadd.f32 value, value, shift
  .endif
    vmul.f{bits} square, value, value
    dynorm_polynomials
    vsub.i{bits} estimate, seed, q
    vfmas.f{bits} residual, estimate, one
    vmul.f{bits} p, p, estimate
  .if {degree} > 2
    vfma.f{bits} p, p, residual
    vmul.f{bits} residual, residual, residual
  .endif
    vfma.f{bits} residual, residual, residual
    vfma.f{bits} p, p, residual
    vfmas.f{bits} p, factor, constant
    @ Past the limit, 1 goes in under the sign bit. NaN is not past it.
    vpte.f{bits} gt, square, squared_limit
    vsrit.{bits} value, shifted_one, #1
    vmule.f{bits} value, value, p
  .if {bits} == 32
    vmul.f32 value, value, gain
  .endif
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
    ldm r2!, {{r1, r3, r6}}
    vdup.{bits} seed, r1
    vdup.{bits} shifted_one, r3
    vdup.{bits} factor, r6
  .if {degree} == 2
    ldm r2, {{p_coefficient, q_coefficient, one, constant, squared_limit, q_linear}}
  .else
    ldm r2!, {{p_coefficient, q_coefficient, one, constant, squared_limit}}
    mov table, r2
  .endif
    dynorm_row
    dynorm_forget_stage
.endm

dynorm_assemble "slope, gain, shift, table, square, p, q, residual, estimate, seed, shifted_one, factor, p_coefficient, q_coefficient, one, constant, squared_limit, q_linear", "polynomials"
