@ i16_map(x, y, weights, biases, count, curve, scalars): a layer or an activation on 16-bit lanes, with the
@ bits of `i16_scale.rs`, `i16_polynomial.rs` and `I16Gate`.
@
@   for each element q:
@       n = curve(q)                        an activation adds `one`, and its weight is q * factor + start
@       y = ((n * weight >> 16) + bias) >> shift, saturated
@
@ d0 to d2 hold the curve, and d3 the scalars: weight, bias, start and one.

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req r12
center .req q2; offset .req q2; limit .req q3; greatest .req q4; shift .req q5
sign0 .req q6; sign1 .req q7; value0 .req q8; value1 .req q9; sum0 .req q10; sum1 .req q11
@ Products take q12 to q15, and their high halves end in these two.
high0 .req q13; high1 .req q15

@ The 32-bit products of the values with four halves of registers, or with one scalar.
.macro dynorm_products type, a, b, c, d
    vmull.\type q12, d16, \a
    vmull.\type q13, d17, \b
    vmull.\type q14, d18, \c
    vmull.\type q15, d19, \d
.endm

.macro dynorm_high_products operands:vararg
    dynorm_products \operands
    vuzp.16 q12, high0
    vuzp.16 q14, high1
.endm

.macro dynorm_load from
  .if {bits} == 8
    vld1.8 {{q12}}, [\from]!
    vmovl.s8 value0, d24
    vmovl.s8 value1, d25
  .else
    vld1.16 {{value0, value1}}, [\from]!
  .endif
.endm

@ `vqdmulh` doubles a product, and is exact unless both factors are -32768. Neither t nor an i8 ever is.
.macro dynorm_step coefficient, above:vararg
    dynorm_pair vqdmulh.s16 high\v, value\v, \above
    dynorm_pair vdup.16 sum\v, \coefficient
    dynorm_pair vsra.s16 sum\v, high\v, #1
.endm

@ The factor is d0[3] * 2^16 + d0[0].
.macro dynorm_scale
    dynorm_pair vmul.i16 sum\v, value\v, d0[3]
  .if {bits} == 8
    dynorm_pair vqdmulh.s16 high\v, value\v, d0[0]
    dynorm_pair vadd.i16 sum\v, sum\v, offset
    dynorm_pair vsra.s16 sum\v, high\v, #1
  .else
    dynorm_high_products s16, d0[0], d0[0], d0[0], d0[0]
    dynorm_pair vadd.i16 sum\v, sum\v, offset
    dynorm_pair vadd.i16 sum\v, sum\v, high\v
  .endif
.endm

@ d0[2] is the gain and d0[3] the refinement. The coefficients start at d1[0].
.macro dynorm_polynomial
  .if {bits} == 8
    dynorm_pair vmul.i16 value\v, value\v, d0[3]
  .endif
    dynorm_pair vcgt.s16 sign\v, center, value\v
    dynorm_pair vabd.s16 value\v, value\v, center
    dynorm_pair vqsub.u16 value\v, limit, value\v
  .if {bits} == 16
    dynorm_high_products u16, d0[3], d0[3], d0[3], d0[3]
  .endif
    dynorm_pair vmul.i16 value\v, value\v, d0[2]
  .if {bits} == 16
    dynorm_pair vadd.i16 value\v, value\v, high\v
  .endif
  .rept 2 * {is_long}
    dynorm_products u16, d16, d17, d18, d19
    vshrn.i32 d16, q12, #16
    vshrn.i32 d17, q13, #16
    vshrn.i32 d18, q14, #16
    vshrn.i32 d19, q15, #16
  .endr
    @ The low half of 2^31 - 1 is all ones, so this takes the square's high half from 32767 with no borrow.
    dynorm_products u16, d16, d17, d18, d19
    vsubhn.i32 d16, greatest, q12
    vsubhn.i32 d17, greatest, q13
    vsubhn.i32 d18, greatest, q14
    vsubhn.i32 d19, greatest, q15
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
    @ The weights take the values' place.
  .if {gated}
    dynorm_load weights
    dynorm_pair vmul.i16 value\v, value\v, d3[0]
  .elseif {arrays} > 0
    vld1.16 {{value0, value1}}, [weights]!
  .else
    dynorm_pair vdup.16 value\v, d3[0]
  .endif
  .if {is_scale} == 0
    dynorm_pair veor sum\v, sum\v, sign\v
  .endif
  .if {gated}
    vdup.16 sign0, d3[2]
    vdup.16 sign1, d3[3]
    dynorm_pair vadd.i16 value\v, value\v, sign0
    dynorm_pair vadd.i16 sum\v, sum\v, sign1
  .endif
    dynorm_high_products s16, d20, d21, d22, d23
  .if {arrays} == 2
    vld1.16 {{sign0, sign1}}, [biases]!
    dynorm_pair vqadd.s16 high\v, high\v, sign\v
  .else
    vdup.16 sign0, d3[1]
    dynorm_pair vqadd.s16 high\v, high\v, sign0
  .endif
    @ A saturating shift to the left leaves each result in its lane's high byte.
    dynorm_pair vqshl.s16 high\v, high\v, shift
    vuzp.8 high0, high1
    vst1.8 {{high1}}, [y]!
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
    vdup.16 center, d0[0]
    vdup.16 limit, d0[1]
    vmvn.i32 greatest, #0x80000000
  .endif
    mov count, r4
  .if {gated}
    mov weights, x
  .endif
    dynorm_blocks 16
    vpop {{d8-d15}}
    pop {{r4, pc}}
.endm

dynorm_assemble "x, y, weights, biases, count, center, offset, limit, greatest, shift, sign0, sign1, value0, value1, sum0, sum1, high0, high1", "products, high_products, load, step, scale, polynomial, block, rewind"
