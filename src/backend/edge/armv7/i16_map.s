@ i16_map(x, y, weights, biases, count, curve, scalars): a layer or an activation on 16-bit lanes, with the
@ bits of `i16_scale.rs`, `i16_polynomial.rs` and `I16Gate`.
@
@   for each element q:
@       n = curve(q)                        an activation adds `one`, and its weight is q * factor + start
@       y = ((n * weight >> 16) + bias) >> shift, saturated
@
@ d0 to d2 hold the curve, and d3 the scalars: weight, bias, start and one. Blocks have four vectors, and those
@ for the last elements two.

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req r12
offset .req q2; greatest .req q2; shift .req q3
dynorm_name q4, q5, q6, q7, value, weight, bias
dynorm_name q8, q9, q10, q11, sum
dynorm_name q12, q13, q14, q15, high, sign
@ These are halves of `value`, of `sum` and of the first two of `high`.
dynorm_name d8, d10, d12, d14, left_value
dynorm_name d9, d11, d13, d15, right_value
dynorm_name d16, d18, d20, d22, left_sum
dynorm_name d17, d19, d21, d23, right_sum
dynorm_name d24, d25, d26, d27, bytes

@ Leaves the 32-bit products of the values' left halves in `sum`, and those of the right ones in `high`.
.macro dynorm_products type, left, right
    dynorm_each vmull.\type high\v, right_value\v, \right
    dynorm_each vmull.\type sum\v, left_value\v, \left
.endm

.macro dynorm_high_products operands:vararg
    dynorm_products \operands
    dynorm_each vuzp.16 sum\v, high\v
.endm

.macro dynorm_load from
  .if {bits} == 16
    dynorm_move vld1.16, value, \from
  .else
    .if .Ldynorm_vectors > 2
    vld1.8 {{high0, high1}}, [\from]!
    .else
    vld1.8 {{high0}}, [\from]!
    .endif
    dynorm_each vmovl.s8 value\v, bytes\v
  .endif
.endm

@ `vqdmulh` doubles a product, and is exact unless both factors are -32768. Neither t nor an i8 ever is.
.macro dynorm_step coefficient, above:vararg
    dynorm_each vqdmulh.s16 high\v, value\v, \above
    dynorm_each vdup.16 sum\v, \coefficient
    dynorm_each vsra.s16 sum\v, high\v, #1
.endm

@ The factor is d0[3] * 2^16 + d0[0].
.macro dynorm_scale
  .if {bits} == 8
    dynorm_each vmul.i16 sum\v, value\v, d0[3]
    dynorm_each vqdmulh.s16 high\v, value\v, d0[0]
    dynorm_each vadd.i16 sum\v, sum\v, offset
    dynorm_each vsra.s16 sum\v, high\v, #1
  .else
    dynorm_high_products s16, d0[0], d0[0]
    dynorm_each vmla.i16 high\v, value\v, d0[3]
    dynorm_each vadd.i16 sum\v, high\v, offset
  .endif
.endm

@ d0 has the center, the limit, the gain and the refinement, and the coefficients follow. The signs wait on the stack.
.macro dynorm_polynomial
  .if {bits} == 8
    dynorm_each vmul.i16 value\v, value\v, d0[3]
  .endif
    vdup.16 sum0, d0[0]
    vdup.16 sum1, d0[1]
    dynorm_each vcgt.s16 sign\v, sum0, value\v
    dynorm_each vabd.s16 value\v, value\v, sum0
    vstm sp, {{sign0-sign3}}
    dynorm_each vqsub.u16 value\v, sum1, value\v
  .if {bits} == 16
    dynorm_high_products u16, d0[3], d0[3]
  .endif
    dynorm_each vmul.i16 value\v, value\v, d0[2]
  .if {bits} == 16
    dynorm_each vadd.i16 value\v, value\v, high\v
  .endif
  .rept 2 * {is_long}
    dynorm_products u16, left_value\v, right_value\v
    dynorm_each vshrn.i32 right_value\v, high\v, #16
    dynorm_each vshrn.i32 left_value\v, sum\v, #16
  .endr
    @ The low half of 2^31 - 1 is all ones, so this takes the square's high half from 32767 with no borrow.
    dynorm_products u16, left_value\v, right_value\v
    dynorm_each vsubhn.i32 right_value\v, greatest, high\v
    dynorm_each vsubhn.i32 left_value\v, greatest, sum\v
  .if {is_long}
    dynorm_step d2[1], d2[2]
    dynorm_step d2[0], sum\v
    dynorm_step d1[3], sum\v
  .else
    dynorm_step d1[3], d2[0]
  .endif
    dynorm_step d1[2], sum\v
    dynorm_step d1[1], sum\v
    dynorm_step d1[0], sum\v
.endm

.macro dynorm_block
    dynorm_load x
  .if {is_scale}
    dynorm_scale
  .else
    dynorm_polynomial
  .endif
  .if {gated}
    dynorm_load weights
    dynorm_each vmul.i16 weight\v, value\v, d3[0]
  .elseif {arrays} > 0
    dynorm_move vld1.16, weight, weights
  .else
    dynorm_each vdup.16 weight\v, d3[0]
  .endif
  .if {is_scale} == 0
    vldm sp, {{sign0-sign3}}
    dynorm_each veor sum\v, sum\v, sign\v
  .endif
  .if {gated}
    vdup.16 high0, d3[2]
    vdup.16 high1, d3[3]
    dynorm_each vadd.i16 weight\v, weight\v, high0
    dynorm_each vadd.i16 sum\v, sum\v, high1
  .endif
    dynorm_high_products s16, left_sum\v, right_sum\v
  .if {arrays} == 2
    dynorm_move vld1.16, bias, biases
    dynorm_each vqadd.s16 high\v, high\v, bias\v
  .else
    vdup.16 bias0, d3[1]
    dynorm_each vqadd.s16 high\v, high\v, bias0
  .endif
    @ A saturating shift to the left leaves each result in its lane's high byte.
    dynorm_each vqshl.s16 high\v, high\v, shift
    vuzp.8 high0, high1
  .if .Ldynorm_vectors > 2
    @ This goes first, so that the store need not wait.
    vuzp.8 high2, high3
    vst1.8 {{high1}}, [y]!
    vst1.8 {{high3}}, [y]!
  .else
    vst1.8 {{high1}}, [y]!
  .endif
.endm

.macro dynorm_rewind
    add x, x, count, lsl #{bits} / 16
    add y, y, count
    add weights, weights, count, lsl #1 - {gated}
    add biases, biases, count, lsl #1
.endm

.macro dynorm_function
    push {{r4, lr}}
    add count, sp, #8
    ldm count, {{r4, r12, lr}}
    vpush {{d8-d15}}
    sub sp, sp, #64
    vldr d3, [lr]
    ldr lr, [lr, #8]
    rsb lr, lr, #8
    vdup.16 shift, lr
  .if {is_scale}
    ldm r12, {{r12, lr}}
    vdup.16 offset, lr
    add lr, r12, #0x8000
    vmov d0, r12, lr
  .else
    vldm r12, {{d0-d2}}
    vmvn.i32 greatest, #0x80000000
  .endif
  .if {gated}
    mov weights, x
  .endif
    mov count, r4
    dynorm_whole_blocks 32, .Lblock\@
    add count, count, #32
  .set .Ldynorm_vectors, 2
    dynorm_blocks
    add sp, sp, #64
    vpop {{d8-d15}}
    pop {{r4, pc}}
.endm

dynorm_assemble "x, y, weights, biases, count, offset, greatest, shift", "products, high_products, load, step, scale, polynomial, block, rewind"
dynorm_unname value, weight, bias, sum, high, sign, left_value, right_value, left_sum, right_sum, bytes
