@ convert(from, to, count, quantization): quantizes or dequantizes, with the bits of `convert.rs`.
@
@   quantize:    q = x * (1/scale);  q += (x - q * scale) * (1/scale);  round, add the zero point, saturate
@   dequantize:  x = (q - zero_point) * scale
@
@ The second step gives the correctly rounded quotient (Brisebarre, Muller and Raina, 2004). Where it
@ overflows, or x is not finite, the rounding raises FPSCR's flag for an invalid operation.

from .req r0; to .req r1; count .req r2; zero_point .req r3; scale .req r4; reciprocal .req r12

@ Each step goes to one vector, or to two in turn, so that they overlap.
.macro dynorm_quantize step, value, quotient
  .if \step == 0
    vldrw.u32 \value, [from], #16
    vmul.f32 \quotient, \value, reciprocal
  .elseif \step == 1
    vfma.f32 \value, \quotient, scale
  .elseif \step == 2
    vfma.f32 \quotient, \value, reciprocal
  .elseif \step == 3
    vcvta.s32.f32 \quotient, \quotient
  .elseif \step == 4 && {bits} == 8
    vqadd.s32 \quotient, \quotient, zero_point
  .elseif \step == 5
    vqmovnb.s32 \quotient, \quotient
  .elseif \step == 6 && {bits} == 8
    vqmovnb.s16 \quotient, \quotient
  .elseif \step == 7 && {bits} == 8
    vstrb.32 \quotient, [to], #4
  .elseif \step == 7
    vstrh.32 \quotient, [to], #8
  .endif
.endm

.macro dynorm_dequantize step, value
  .if \step == 0 && {bits} == 8
    vldrb.s32 \value, [from], #4
    vsub.i32 \value, \value, zero_point
  .elseif \step == 0
    vldrh.s32 \value, [from], #8
  .elseif \step == 2
    vcvt.f32.s32 \value, \value
  .elseif \step == 4
    vmul.f32 \value, \value, scale
    vstrw.32 \value, [to], #16
  .endif
.endm

.macro dynorm_step step, value, quotient
  .if {quantizes}
    dynorm_quantize \step, \value, \quotient
  .else
    dynorm_dequantize \step, \value
  .endif
.endm

.macro dynorm_function
    push {{r4, lr}}
    lctp
    ldrd scale, zero_point, [r3]
  .if {quantizes}
    vmov s0, scale
    vmov.f32 s1, #1.0
    vdiv.f32 s1, s1, s0
    vmov reciprocal, s1
    eor scale, #0x80000000
  .endif
    lsr lr, count, #5
    wls lr, lr, .Lrest\@
.Lblock\@:
  .rept 4
    .irp step, 0, 1, 2, 3, 4, 5, 6, 7, 8
      dynorm_step \step, q0, q1
      dynorm_step (\step-1), q2, q3
    .endr
  .endr
    le lr, .Lblock\@
.Lrest\@:
    and lr, count, #31
    wlstp.32 lr, lr, .Ldone\@
.Lvector\@:
  .irp step, 0, 1, 2, 3, 4, 5, 6, 7
    dynorm_step \step, q0, q1
  .endr
    letp lr, .Lvector\@
.Ldone\@:
    pop {{r4, pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "from, to, count, zero_point, scale, reciprocal", "quantize, dequantize, step"
