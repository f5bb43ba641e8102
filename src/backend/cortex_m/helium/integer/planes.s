@ Runs dynorm_plane over each of the `Planes` at r0, with the channel's bias in common_bias and its weight in r2.
@ The stack has the channels, the weights, the biases and the positions.
.macro dynorm_planes load, lane_bytes, out_bits
    ldrd r2, r3, [r0, #8]
    ldrd r1, lr, [r0, #24]
    push {{r1-r3, lr}}
    ldrd common_bias, minus_shift, [r0, #16]
    ldrd x, y, [r0]
    rsb minus_shift, minus_shift, #0
.Lplane\@:
    ldrd lr, r2, [sp, #4]
    cbz r2, .Lbiased\@
    \load common_bias, [r2], #\lane_bytes
    str r2, [sp, #8]
.Lbiased\@:
    \load r2, [lr], #\lane_bytes
    str lr, [sp, #4]
    ldr count, [sp, #12]
    dynorm_plane
    @ The last vector has stepped past the plane's end.
    ldr lr, [sp, #12]
    ldr r2, [sp]
    rsb lr, lr, #0
    and lr, #16 / \lane_bytes - 1
    sub x, x, lr, lsl #{in_bits} / 16
    sub y, y, lr, lsl #\out_bits / 16
    subs r2, #1
    str r2, [sp]
    bne .Lplane\@
    add sp, #16
.endm
