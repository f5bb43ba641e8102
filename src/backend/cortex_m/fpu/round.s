@ round(x, y, count, rounding): y = round(x * inverse_scale) + zero_point, saturated. NaN counts as 0.

x .req r0; y .req r1; count .req r2; zero_point .req r3; inverse_scale .req s4

.macro dynorm_write steps
    @ Saturate to 16 bits first: adding the zero point to a saturated i32 would wrap.
    ssat \steps, #16, \steps
    add \steps, zero_point
    ssat \steps, #8, \steps
    strb \steps, [y], #1
.endm

.macro dynorm_round label
    dynorm_load value, x, {format}
    dynorm_with vmul.f32, value, value, inverse_scale
    dynorm_each vcvtr.s32.f32, value, value
  .if .Lelements == 1
    vmov temp, value0
    dynorm_write temp
  .else
    vmov temp, other_temp, value0, value1
    dynorm_write temp
    dynorm_write other_temp
    vmov temp, other_temp, value2, value3
    dynorm_write temp
    dynorm_write other_temp
  .endif
.endm

.macro dynorm_function
    push {{r4, lr}}
    vldr inverse_scale, [r3]
    ldr zero_point, [r3, #4]
    dynorm_by_fours count, dynorm_round
    pop {{r4, pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "x, y, count, zero_point, inverse_scale", "write, round"
