@ standardize(x, y, weights, biases, count, curve): the last pass of a norm.
@
@   for each element x:
@       y = (x * factor - offset) * weight + bias

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req r12
offset .req q1
value0 .req q8; value1 .req q9; value2 .req q10; value3 .req q11
weight0 .req q12; weight1 .req q13; weight2 .req q14; weight3 .req q15
result0 .req q2; result1 .req q3; result2 .req q8; result3 .req q9

.macro dynorm_block
    vld1.32 {{value0, value1}}, [x]!
    vld1.32 {{value2, value3}}, [x]!
    dynorm_pair vmul.f32 value\v, value\v, d0[0]
    vld1.32 {{weight0, weight1}}, [weights]!
    vmul.f32 value2, value2, d0[0]
    vmul.f32 value3, value3, d0[0]
    vld1.32 {{weight2, weight3}}, [weights]!
  .if {centered}
    .irp v, 0, 1, 2, 3
    vsub.f32 value\v, value\v, offset
    .endr
  .endif
  .if {biased}
    vld1.32 {{result0, result1}}, [biases]!
    dynorm_pair vmla.f32 result\v, value\v, weight\v
    vld1.32 {{result2, result3}}, [biases]!
    vmla.f32 result2, value2, weight2
    vmla.f32 result3, value3, weight3
  .else
    .irp v, 0, 1, 2, 3
    vmul.f32 result\v, value\v, weight\v
    .endr
  .endif
    vst1.32 {{result0, result1}}, [y]!
    vst1.32 {{result2, result3}}, [y]!
.endm

.macro dynorm_function
    push {{r4, lr}}
    ldr count, [sp, #8]
    ldr r4, [sp, #12]
    vldr d0, [r4]
  .if {centered}
    vdup.32 offset, d0[1]
  .endif
    dynorm_float_blocks 16
    pop {{r4, pc}}
.endm

dynorm_assemble "x, y, weights, biases, count, offset, value0, value1, value2, value3, weight0, weight1, weight2, weight3, result0, result1, result2, result3", "block, rewind"
