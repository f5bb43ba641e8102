@ curve(x, y, weights, biases, count, constants): an element-wise layer or an activation.
@
@   for each element x:
@       z = slope * x                           Derf adds its shift, and GELU's tanh form cubic * x^3
@       n = z * (constant + P(z^2) / Q(z^2))    or for DyISRU, of degree 0, z / sqrt(1 + z^2)
@       n = 1 with the sign of z, if |z| > limit
@       y = n * (gain * weight) + bias          an activation's gain is 1/2, and y = n * x/2 + x/2
@
@ Each step waits for the one before it, for up to 9 cycles, so a block has four vectors. Four values of each
@ fill all registers, and so z waits on the stack while P and Q are summed.

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req r12
table .req r5; next .req r6; constants .req r7
dynorm_name q0, q1, q2, q3, square, estimate
dynorm_name q4, q5, q6, q7, bottom, n
dynorm_name q8, q9, q10, q11, z, top, result
dynorm_name q12, q13, q14, q15, spare, step, is_past, weight
@ From a block's last steps to the next one's first, d0 has the slope and the gain, and d1[0] the shift or the
@ cubic factor. `shifted_one` has the bits of 1.0, shifted left by one.
limit .req q1; shifted_one .req q2; other .req q3

.macro dynorm_next into
    vld1.32 {{\into\()0, \into\()1}}, [next:256]
    vld1.32 {{\into\()2, \into\()3}}, [next:256]!
.endm

@ Horner's rule adds to a coefficient, so each step moves the sum to other registers.
.macro dynorm_horner first_step, sum, from, steps
  .if \steps == 0
    vld1.32 {{\from\()0, \from\()1}}, [next:256]!
    \first_step \sum, \from\()0
  .else
    dynorm_horner \first_step, \from, \sum, (\steps - 1)
    dynorm_next \sum
    dynorm_each vmla.f32 \sum\v, \from\v, square\v
  .endif
.endm

.macro dynorm_start_q sum, highest
    dynorm_each vadd.f32 \sum\v, square\v, \highest
.endm

.macro dynorm_start_p sum, highest
    dynorm_next \sum
    dynorm_each vmla.f32 \sum\v, square\v, \highest
.endm

.macro dynorm_rational
    vstm sp, {{z0-z3}}
    add next, table, #32
    dynorm_each vmul.f32 square\v, z\v, z\v
    dynorm_horner dynorm_start_q, bottom, spare, ({degree} - 1)
    dynorm_horner dynorm_start_p, top, spare, ({degree} - 2)
    dynorm_each vrecpe.f32 estimate\v, bottom\v
    dynorm_each vrecps.f32 step\v, bottom\v, estimate\v
    dynorm_each vmul.f32 estimate\v, estimate\v, step\v
  .if {fast} == 0
    dynorm_each vmul.f32 step\v, top\v, estimate\v
    dynorm_each vmls.f32 top\v, step\v, bottom\v
  .endif
    dynorm_next n
    dynorm_each vmla.f32 n\v, top\v, estimate\v
    vldm sp, {{z0-z3}}
  .if {fast} == 0
    dynorm_each vadd.f32 n\v, n\v, step\v
  .endif
    dynorm_each vmul.f32 n\v, n\v, z\v
.endm

.macro dynorm_root
    dynorm_each vmov.f32 bottom\v, #1.0
    dynorm_each vmla.f32 bottom\v, z\v, z\v
    dynorm_each vrsqrte.f32 estimate\v, bottom\v
  .rept 2 - {fast}
    dynorm_each vmul.f32 step\v, bottom\v, estimate\v
    dynorm_each vrsqrts.f32 step\v, step\v, estimate\v
    dynorm_each vmul.f32 estimate\v, estimate\v, step\v
  .endr
    @ Only the finished root is 1 for the least z, whose product would otherwise be flushed to zero.
    dynorm_each vmul.f32 n\v, z\v, estimate\v
.endm

.macro dynorm_block
    dynorm_move vld1.32, z, x
  .if {cubic}
    dynorm_each vdup.32 bottom\v, d0[0]
    dynorm_each vmul.f32 step\v, z\v, d1[0]
    dynorm_each vmla.f32 bottom\v, step\v, z\v
    dynorm_each vmul.f32 z\v, z\v, bottom\v
  .else
    dynorm_each vmul.f32 z\v, z\v, d0[0]
  .endif
  .if {shifted}
    vdup.32 other, d1[0]
    dynorm_each vadd.f32 z\v, z\v, other
  .endif
  .if {degree} == 0
    dynorm_root
  .else
    dynorm_rational
  .endif
    @ Past the limit, 1 goes in under the sign bit. NaN is not past it.
    vld1.32 {{limit}}, [table:128]
    vld1.32 {{q0}}, [constants]
    vmov.i32 shifted_one, #0x7f000000
    dynorm_each vacgt.f32 is_past\v, z\v, limit
    dynorm_each vsri.32 z\v, shifted_one, #1
    dynorm_each vbit n\v, z\v, is_past\v
    dynorm_move vld1.32, weight, weights
  .if {gated}
    @ A closed gate gives 0 for any finite x. These bits are -1.7e38, and so limit x to that.
    vmov.i32 other, #0xff000000
    dynorm_each vmin.u32 weight\v, weight\v, other
    dynorm_each vmul.f32 result\v, weight\v, d0[1]
    dynorm_each vmla.f32 result\v, n\v, result\v
  .else
    dynorm_each vmul.f32 weight\v, weight\v, d0[1]
    dynorm_move vld1.32, result, biases
    dynorm_each vmla.f32 result\v, n\v, weight\v
  .endif
    dynorm_move vst1.32, result, y
.endm

.macro dynorm_function
    push {{r4-r8, lr}}
    ldr count, [sp, #24]
    ldr constants, [sp, #28]
    vpush {{d8-d15}}
    sub sp, sp, #64
    ldr table, [constants, #12]
    vld1.32 {{q0}}, [constants]
  .if {gated}
    mov weights, x
  .endif
    dynorm_float_blocks
    add sp, sp, #64
    vpop {{d8-d15}}
    pop {{r4-r8, pc}}
.endm

dynorm_assemble "x, y, weights, biases, count, table, next, constants, limit, shifted_one, other", "next, horner, start_q, start_p, rational, root, block, rewind"
dynorm_unname square, estimate, bottom, n, z, top, result, spare, step, is_past, weight
