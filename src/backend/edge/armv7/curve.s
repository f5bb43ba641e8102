@ curve(x, y, weights, biases, count, constants): an element-wise layer or an activation.
@
@   for each element x:
@       z = slope * x                           Derf adds its shift, and GELU's tanh form cubic * x^3
@       n = z * (constant + P(z^2) / Q(z^2))    or for DyISRU, of degree 0, z / sqrt(1 + z^2)
@       n = 1 with the sign of z, if |z| > limit
@       y = n * (gain * weight) + bias          an activation's gain is 1/2, and y = n * x/2 + x/2
@
@ d0 has the slope and the gain, and d1[0] the shift or the cubic factor.

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req r12; table .req r5; next .req r6
@ `shifted_one` has the bits of 1.0, shifted left by one.
limit .req q1; shifted_one .req q2
z0 .req q4; z1 .req q5; square0 .req q6; square1 .req q7
bottom0 .req q8; bottom1 .req q9; top0 .req q10; top1 .req q11
other_bottom0 .req q12; other_bottom1 .req q13; other_top0 .req q14; other_top1 .req q15
@ The same registers, once the polynomials are done.
estimate0 .req q6; estimate1 .req q7; step0 .req q12; step1 .req q13; n0 .req q14; n1 .req q15
weight0 .req q6; weight1 .req q7; result0 .req q8; result1 .req q9

.macro dynorm_next into
    vld1.32 {{\into\()0, \into\()1}}, [next]!
.endm

@ Horner's rule adds to a coefficient, so each step moves both sums to the registers with the other prefix.
.macro dynorm_horner to, from
    dynorm_next \to\()bottom
    dynorm_next \to\()top
    dynorm_pair vmla.f32 \to\()bottom\v, \from\()bottom\v, square\v
    dynorm_pair vmla.f32 \to\()top\v, \from\()top\v, square\v
.endm

.macro dynorm_highest to
    dynorm_next \to\()bottom
    dynorm_pair vmul.f32 square\v, z\v, z\v
    dynorm_next \to\()top
    dynorm_pair vadd.f32 \to\()bottom\v, \to\()bottom\v, square\v
.endm

.macro dynorm_rational
  .if {degree} % 2
    dynorm_highest
  .else
    dynorm_highest to=other_
    dynorm_horner from=other_
  .endif
  .rept ({degree} - 1) / 2
    dynorm_horner to=other_
    dynorm_horner from=other_
  .endr
    dynorm_pair vrecpe.f32 estimate\v, bottom\v
    dynorm_next n
    dynorm_pair vrecps.f32 step\v, bottom\v, estimate\v
    dynorm_pair vmul.f32 estimate\v, estimate\v, step\v
  .if {fast}
    dynorm_pair vmla.f32 n\v, top\v, estimate\v
  .else
    dynorm_pair vmul.f32 step\v, top\v, estimate\v
    dynorm_pair vmls.f32 top\v, step\v, bottom\v
    dynorm_pair vmla.f32 n\v, top\v, estimate\v
    dynorm_pair vadd.f32 n\v, n\v, step\v
  .endif
    dynorm_pair vmul.f32 n\v, n\v, z\v
.endm

.macro dynorm_root
    dynorm_pair vmov.f32 bottom\v, #1.0
    dynorm_pair vmla.f32 bottom\v, z\v, z\v
    dynorm_pair vrsqrte.f32 estimate\v, bottom\v
  .rept 2 - {fast}
    dynorm_pair vmul.f32 step\v, bottom\v, estimate\v
    dynorm_pair vrsqrts.f32 step\v, step\v, estimate\v
    dynorm_pair vmul.f32 estimate\v, estimate\v, step\v
  .endr
    @ Only the finished root is 1 for the least z, whose product would otherwise be flushed to zero.
    dynorm_pair vmul.f32 n\v, z\v, estimate\v
.endm

.macro dynorm_block
    vld1.32 {{z0, z1}}, [x]!
  .if {degree} > 0
    mov next, table
  .endif
  .if {cubic}
    dynorm_pair vdup.32 top\v, d0[0]
    dynorm_pair vmul.f32 square\v, z\v, d1[0]
    dynorm_pair vmla.f32 top\v, square\v, z\v
    dynorm_pair vmul.f32 z\v, z\v, top\v
  .else
    dynorm_pair vmul.f32 z\v, z\v, d0[0]
  .endif
  .if {shifted}
    dynorm_pair vadd.f32 z\v, z\v, q3
  .endif
  .if {degree} == 0
    dynorm_root
  .else
    dynorm_rational
  .endif
    @ Past the limit, 1 goes in under the sign bit. NaN is not past it.
    vld1.32 {{weight0, weight1}}, [weights]!
    dynorm_pair vacgt.f32 step\v, z\v, limit
    dynorm_pair vsri.32 z\v, shifted_one, #1
  .if {gated}
    dynorm_pair vmin.u32 weight\v, weight\v, q3
    dynorm_pair vmul.f32 result\v, weight\v, d0[1]
    dynorm_pair vbit n\v, z\v, step\v
    dynorm_pair vmla.f32 result\v, n\v, result\v
  .else
    dynorm_pair vmul.f32 weight\v, weight\v, d0[1]
    vld1.32 {{result0, result1}}, [biases]!
    dynorm_pair vbit n\v, z\v, step\v
    dynorm_pair vmla.f32 result\v, n\v, weight\v
  .endif
    vst1.32 {{result0, result1}}, [y]!
.endm

.macro dynorm_function
    push {{r4-r6, lr}}
    ldr r4, [sp, #20]
    ldr count, [sp, #16]
    vpush {{d8-d15}}
    ldr table, [r4, #12]
    vldm r4, {{d0-d1}}
    vmov.i32 shifted_one, #0x7f000000
    vld1.32 {{limit}}, [table]
    add table, table, #32
  .if {shifted}
    vdup.32 q3, d1[0]
  .elseif {gated}
    @ A closed gate gives 0 for any finite x. These bits are -1.7e38, and so limit x to that.
    vmov.i32 q3, #0xff000000
    mov weights, x
  .endif
    dynorm_float_blocks 8
    vpop {{d8-d15}}
    pop {{r4-r6, pc}}
.endm

dynorm_assemble "x, y, weights, biases, count, table, next, limit, shifted_one, z0, z1, square0, square1, bottom0, bottom1, top0, top1, other_bottom0, other_bottom1, other_top0, other_top1, estimate0, estimate1, step0, step1, n0, n1, weight0, weight1, result0, result1", "next, horner, highest, rational, root, block, rewind"
