@ convert(from, to, count, quantization): quantizes or dequantizes, with the bits of `convert.rs`.
@
@   quantize:    t = 2 * x / scale, cut toward zero; NaN gives 0
@                q = ((t + 1 if t >= 0 else t) + 2 * zero_point) >> 1, saturated
@   dequantize:  x = (q - zero_point) * scale

from .req r0; to .req r1; count .req r2; zero_point .req r3; scale .req s4

.macro dynorm_round
    ssat temp, #18, temp
    sub temp, temp, temp, lsr #31
    add temp, zero_point
    ssat temp, #{bits}, temp, asr #1
  .if {bits} == 16
    strh temp, [to], #2
  .else
    strb temp, [to], #1
  .endif
.endm

@ A Cortex-M4 rounds each element while it divides the next.
.macro dynorm_quantize label
    dynorm_load value, from, .LF32
  .irp n, 0, 1, 2, 3
    .if \n < .Lelements
      vdiv.f32 value\n, value\n, scale
      .if \n > 0
        dynorm_round
      .endif
      vcvt.s32.f32 value\n, value\n, #1
      vmov temp, value\n
    .endif
  .endr
    dynorm_round
.endm

.macro dynorm_steps registers:vararg
  .irp steps, \registers
    .if {bits} == 16
      ldrsh \steps, [from], #2
    .else
      ldrsb \steps, [from], #1
    .endif
  .endr
  .if {bits} == 8
    .irp steps, \registers
      sub \steps, zero_point
    .endr
  .endif
.endm

.macro dynorm_dequantize label
  .if .Lelements == 1
    dynorm_steps temp
    vmov value0, temp
  .else
    dynorm_steps temp, other_temp
    vmov value0, value1, temp, other_temp
    dynorm_steps temp, other_temp
    vmov value2, value3, temp, other_temp
  .endif
    dynorm_each vcvt.f32.s32, value, value
    dynorm_with vmul.f32, value, value, scale
    dynorm_store to, .LF32
.endm

.macro dynorm_function
    push {{r4, lr}}
    vldr scale, [r3]
    ldr zero_point, [r3, #4]
  .if {quantizes}
    lsls zero_point, #1
    adds zero_point, #1
    dynorm_by_fours count, dynorm_quantize
  .else
    dynorm_by_fours count, dynorm_dequantize
  .endif
    pop {{r4, pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "from, to, count, zero_point, scale", "round, quantize, steps, dequantize"
