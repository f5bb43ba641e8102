@ i16_gate(plane, gate): an activation from i8 to i8, with the bits of `I16Gate`.
@
@   for each element q:
@       y = (((curve(q) + one) * (q * factor + start) >> 16) + bias) >> 2, saturated

x .req r0; y .req r1; start_factor .req r2; bias .req r3; count .req lr

@ The curve keeps `one` where a layer has its shifter, in the top half of c0.
.macro dynorm_element
    ldrsb value, [x], #1
    dynorm_curve
    ldrsb t, [x, #-1]
    add sum, sum, c0, lsr #16
    smlabt t, t, start_factor, start_factor
    smlabb sum, sum, t, bias
    ssat sum, #8, sum, asr #18
    strb sum, [y], #1
.endm

@ It goes by pairs, and starts in the middle of one if the number of elements is odd.
.macro dynorm_function
    push {{r3-r11, lr}}
    ldr shifter, [r1, #24]
    ldr r2, [r0, #8]
    ldrh r2, [r2]
    pkhbt start_factor, shifter, r2, lsl #16
    dynorm_read_curve
    ldr bias, [r0, #16]
    ldr count, [r0, #28]
    ldm r0, {{x, y}}
    lsl bias, bias, #16
    lsrs count, #1
    adc count, #0
    bcs .Lsecond\@
.Lpair\@:
    dynorm_element
.Lsecond\@:
    dynorm_element
    subs count, #1
    bne .Lpair\@
    pop {{r3-r11, pc}}
    dynorm_forget_curve
.endm

dynorm_assemble "x, y, start_factor, bias, count, value, sum, t, shifter", "element"
