@ round(x, y, count, rounding): y = round(x * inverse_scale) + zero_point, saturated. NaN counts as 0.

x .req r0; y .req r1; count .req r2; zero_point .req r3; inverse_scale .req r12

@ Each step goes to one vector, or to several in turn, so that their pipes overlap.
.macro dynorm_step step, value
  .if \step == 0
    dynorm_load \value, x, {format}
  .elseif \step == 1
    vmul.f32 \value, \value, inverse_scale
  .elseif \step == 2
    vcvtn.s32.f32 \value, \value
  .elseif \step == 3
    vqadd.s32 \value, \value, zero_point
  .elseif \step == 4
    vqmovnb.s32 \value, \value
  .elseif \step == 5
    vqmovnb.s16 \value, \value
  .elseif \step == 6
    vstrb.32 \value, [y], #4
  .endif
.endm

.macro dynorm_function
    push {{lr}}
    lctp
    ldrd inverse_scale, zero_point, [r3]
    lsr lr, count, #4
    wls lr, lr, .Lrest\@
.Lblock\@:
  .irp step, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
    dynorm_step \step, q0
    dynorm_step (\step-2), q1
    dynorm_step (\step-4), q2
    dynorm_step (\step-6), q3
  .endr
    le lr, .Lblock\@
.Lrest\@:
    and lr, count, #15
    wlstp.32 lr, lr, .Ldone\@
.Lvector\@:
  .irp step, 0, 1, 2, 3, 4, 5, 6
    dynorm_step \step, q0
  .endr
    letp lr, .Lvector\@
.Ldone\@:
    pop {{pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "x, y, count, zero_point, inverse_scale", "step"
