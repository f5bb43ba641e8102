@ i16_gate(plane, gate): an activation from i8 to i8, with the bits of `I16Gate`.
@
@   for each element q:
@       y = (((curve(q) + one) * (q * factor + start) >> 16) + bias) >> 2, saturated

x .req r0; y .req r1; start_factor .req r2; bias .req r3; count .req lr

@ The top half of c0 is `one`.
.macro dynorm_weigh
    add sum, sum, c0, lsr #16
    smlabt t, t, start_factor, start_factor
    smlabb sum, sum, t, bias
.endm

.macro dynorm_function
    push {{r3-r11, lr}}
    ldr c0, [r1, #24]
    ldr r2, [r0, #8]
    ldrh r2, [r2]
    pkhbt start_factor, c0, r2, lsl #16
    dynorm_read_curve
    ldr bias, [r0, #16]
    ldr count, [r0, #28]
    ldm r0, {{x, y}}
    lsl bias, bias, #16
    dynorm_overlapped "ldrsb t, [x, #-1 - .Lahead]", dynorm_weigh, , "ssat sum, #8, sum, asr #18"
    pop {{r3-r11, pc}}
    dynorm_forget_curve
.endm

dynorm_assemble "x, y, start_factor, bias, count, value, sum, t", "weigh"
