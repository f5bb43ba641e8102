@ halves(operands, curve): a layer on 16-bit lanes, over a row or over planes.
@
@   for each element q:
@       y = ((curve(q) * weight >> 16) + bias) >> shift, saturated

x .req r0; y .req r1; weights .req r2; biases .req r3; minus_shift .req r12; count .req lr
common_bias .req r3; weight .req q2; bias .req q0

.macro dynorm_loop biased
    dlstp.16 count, count
.Lvector\@:
  .if {in_bits} == 16
    vldrh.u16 value, [x], #16
  .else
    vldrb.s16 value, [x], #8
  .endif
  .if {layout} == 0
    dynorm_curve vldrh.u16 weight, [weights], #16
  .else
    dynorm_curve
  .endif
    vmulh.s16 sum, sum, weight
  .if \biased
    vldrh.u16 bias, [biases], #16
    vqadd.s16 sum, sum, bias
  .else
    vqadd.s16 sum, sum, common_bias
  .endif
    vshl.s16 sum, minus_shift
    vqmovnb.s16 sum, sum
    vstrb.16 sum, [y], #8
    letp count, .Lvector\@
.endm

.macro dynorm_row
    ldrd minus_shift, count, [r0, #20]
    ldrd r2, r3, [r0, #12]
    rsb minus_shift, minus_shift, #0
    cmp r2, #0
    beq .Lcommon_bias\@
    ldm r0, {{x, y, weights, biases}}
    dynorm_loop 1
    dynorm_return
.Lcommon_bias\@:
    ldm r0, {{x, y, weights}}
    dynorm_loop 0
.endm

@ The stack has the channels, the weights, the biases and the positions.
.macro dynorm_planes
    ldrd r2, r3, [r0, #8]
    ldrd r1, lr, [r0, #24]
    push {{r1-r3, lr}}
    ldrd common_bias, minus_shift, [r0, #16]
    ldrd x, y, [r0]
    rsb minus_shift, minus_shift, #0
.Lplane\@:
    ldrd lr, r2, [sp, #4]
    cbz r2, .Lbiased\@
    ldrh common_bias, [r2], #2
    str r2, [sp, #8]
.Lbiased\@:
    ldrh r2, [lr], #2
    str lr, [sp, #4]
    ldr count, [sp, #12]
    vdup.16 weight, r2
    dynorm_loop 0
    @ The last vector has stepped past the plane's end.
    ldr lr, [sp, #12]
    ldr r2, [sp]
    rsb lr, lr, #0
    and lr, #7
    sub x, x, lr, lsl #{in_bits} / 16
    sub y, lr
    subs r2, #1
    str r2, [sp]
    bne .Lplane\@
    add sp, #16
.endm

.macro dynorm_function
    dynorm_enter
  .if {layout} == 0
    dynorm_row
  .else
    dynorm_planes
  .endif
    dynorm_return
    dynorm_forget_curve
.endm

dynorm_assemble "x, y, weights, biases, minus_shift, count, common_bias, weight, bias, value, sum", "loop, row, planes"
