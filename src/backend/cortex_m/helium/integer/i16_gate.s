@ i16_gate(plane, gate): an activation from i8 to i8, with the bits of `I16Gate`.
@
@   for each element q:
@       y = (((curve(q) + one) * (q * factor + start) >> 16) + bias) >> 2, saturated

x .req r0; y .req r1; start .req r2; bias .req r3; one .req r12; count .req lr
weight .req q2; factor .req q7

.macro dynorm_function
    ldr r3, [r1, #24]
    dynorm_enter
    vpush {{d14-d15}}
    ldr r2, [r0, #8]
    ldrh r2, [r2]
    vdup.16 factor, r2
    mov start, r3
    lsr one, r3, #16
    ldr bias, [r0, #16]
    ldr count, [r0, #28]
    ldm r0, {{x, y}}
    dlstp.16 count, count
.Lvector\@:
    vldrb.s16 value, [x]
    dynorm_curve vldrb.s16 weight, [x], #8
    vmlas.s16 weight, factor, start
    vadd.i16 sum, sum, one
    vmulh.s16 sum, sum, weight
    vqadd.s16 sum, sum, bias
    vqshrnb.s16 sum, sum, #2
    vstrb.16 sum, [y], #8
    letp count, .Lvector\@
    vpop {{d14-d15}}
    dynorm_return
    dynorm_forget_curve
.endm

dynorm_assemble "x, y, start, bias, one, count, weight, factor, value, sum"
