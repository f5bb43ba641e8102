@ standardize(x, y, weights, biases, count, curve): the last pass of a norm.
@
@   for each element x:
@       y = (x * factor - offset) * weight + bias

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req r12
offset .req q1
dynorm_name q8, q9, q10, q11, value
dynorm_name q12, q13, q14, q15, weight
@ Here q4 to q7 would have to be saved.
dynorm_name q2, q3, q8, q9, result

.macro dynorm_block
    dynorm_move vld1.32, value, x
    dynorm_each vmul.f32 value\v, value\v, d0[0]
    dynorm_move vld1.32, weight, weights
  .if {centered}
    dynorm_each vsub.f32 value\v, value\v, offset
  .endif
  .if {biased}
    vld1.32 {{result0, result1}}, [biases]!
    vmla.f32 result0, value0, weight0
    vmla.f32 result1, value1, weight1
    vld1.32 {{result2, result3}}, [biases]!
    vmla.f32 result2, value2, weight2
    vmla.f32 result3, value3, weight3
  .else
    dynorm_each vmul.f32 result\v, value\v, weight\v
  .endif
    dynorm_move vst1.32, result, y
.endm

.macro dynorm_function
    push {{r4, lr}}
    ldr count, [sp, #8]
    ldr r4, [sp, #12]
    vldr d0, [r4]
  .if {centered}
    vdup.32 offset, d0[1]
  .endif
    dynorm_float_blocks
    pop {{r4, pc}}
.endm

dynorm_assemble "x, y, weights, biases, count, offset", "block, rewind"
dynorm_unname value, weight, result
