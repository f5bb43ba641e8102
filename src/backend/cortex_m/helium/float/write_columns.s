@ write_columns(planes, first, curves): the last pass of a norm, over four columns.
@
@   for each channel:
@       y = weight * (x * factor - offset) + bias, with a factor and an offset for each column

x .req r0; y .req r1; weights .req r2; biases .req r3; channels .req r4; gap .req r5
weight .req r6; bias .req r12; value .req q0; factor .req q2; offset .req q3

.macro dynorm_function
    push {{r4-r6, lr}}
    lctp
    vldrw.u32 factor, [r2]
    mov r12, r1
    vldrw.u32 offset, [r2, #16]
    ldm r0, {{x, y, weights, biases, channels, gap}}
    dynorm_size_bits {format}
    add x, x, r12, lsl #.Lsize_bits
    add y, y, r12, lsl #.Lsize_bits
    subs gap, #4
    lsls gap, #.Lsize_bits
    @ A weight of 1, and a bias of -0, which changes nothing.
    mov weight, #0x3f800000
    mov bias, #0x80000000
.Lchannel\@:
    cbz weights, .Lweighted\@
    dynorm_load_one weight, weights, {weight_format}
.Lweighted\@:
    cbz biases, .Lbiased\@
    dynorm_load_one bias, biases, {weight_format}
.Lbiased\@:
    dynorm_load value, x, {format}
    vmul.f32 value, value, factor
    add x, gap
  .if {centered}
    vsub.f32 value, value, offset
  .endif
    vdup.32 q1, weight
    vfmas.f32 value, q1, bias
    dynorm_store value, y, {format}
    add y, gap
    subs channels, #1
    bne .Lchannel\@
    pop {{r4-r6, pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "x, y, weights, biases, channels, gap, weight, bias, value, factor, offset"
