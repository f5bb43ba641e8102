@ write_columns(planes, first, curves): the last pass of a norm, over four columns.
@
@   for each channel:
@       y = weight * (x * factor - offset) + bias, with a factor and an offset for each column

x .req r0; y .req r1; weights .req r2; biases .req r3; channels .req r5; gap .req r6
weight .req s12; bias .req s13

.macro dynorm_function
    push {{r4-r6, lr}}
    @ The factors go to the first bank, and the offsets to the second.
    vldmia r2, {{first0-second3}}
    mov r12, r1
    ldm r0, {{x, y, weights, biases, channels, gap}}
    .set .Lsize_bits, 1 + (({format} == .LF32) & 1)
    add x, x, r12, lsl #.Lsize_bits
    add y, y, r12, lsl #.Lsize_bits
    subs gap, #4
    lsls gap, #.Lsize_bits
    @ Adding -0 changes nothing.
    mov temp, #0x80000000
    vmov bias, temp
    vmov.f32 weight, #1.0
.Lchannel\@:
    cbz weights, .Lweighted\@
    dynorm_load_one weight, weights, {weight_format}
.Lweighted\@:
    cbz biases, .Lbiased\@
    dynorm_load_one bias, biases, {weight_format}
.Lbiased\@:
    dynorm_load value, x, {format}
    dynorm_each vmul.f32, value, value, first
  .if {centered}
    dynorm_each vsub.f32, value, value, second
  .endif
    dynorm_with vmul.f32, value, value, weight
    dynorm_with vadd.f32, value, value, bias
    dynorm_store y, {format}, ({weight_format}==.LF32)
    add x, gap
    add y, gap
    subs channels, #1
    bne .Lchannel\@
    pop {{r4-r6, pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "x, y, weights, biases, channels, gap, weight, bias"
