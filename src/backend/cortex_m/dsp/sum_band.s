@ sum_band(band, sums): adds each of up to four columns' values and squares to the sums of its lane.
@
@ It goes down a column by four rows at a time, and then singly. One pointer and two multiples of the stride
@ reach all four, so that the loads follow each other.

x .req r0; squares .req r1; stride .req r2; three_strides .req r3; low .req r4; high .req r5; values .req r6
count .req r7; band .req r8; column .req r9

.macro dynorm_load into, address:vararg
  .if {in_bits} == 16
    ldrsh \into, \address
  .else
    ldrsb \into, \address
  .endif
.endm

.macro dynorm_add inputs:vararg
  .irp value, \inputs
    smlalbb low, high, \value, \value
    add values, \value
  .endr
.endm

.macro dynorm_function
    push {{r4-r11, lr}}
    mov band, r0
    ldr stride, [r0, #16]
    lsls stride, #{in_bits} / 16
    add three_strides, stride, stride, lsl #1
    ldr column, [r0, #8]
.Lcolumn\@:
    sub column, #1
    ldr x, [band]
    ldr count, [band, #12]
    add r10, squares, column, lsl #3
    add x, x, column, lsl #{in_bits} / 16
    ldrd low, high, [r10]
    movs values, #0
    subs count, #4
    blo .Lrest\@
.Lfour\@:
    dynorm_load r10, [x]
    dynorm_load r11, [x, stride]
    dynorm_load r12, [x, stride, lsl #1]
    dynorm_load lr, [x, three_strides]
    add x, x, stride, lsl #2
    dynorm_add r10, r11, r12, lr
    subs count, #4
    bhs .Lfour\@
.Lrest\@:
    adds count, #4
    beq .Lsummed\@
.Lrow\@:
    dynorm_load r10, [x]
    add x, stride
    dynorm_add r10
    subs count, #1
    bne .Lrow\@
.Lsummed\@:
    add r11, squares, column, lsl #2
    add r10, squares, column, lsl #3
    ldr r12, [r11, #32]
    strd low, high, [r10]
    add values, r12
    str values, [r11, #32]
    cmp column, #0
    bne .Lcolumn\@
    pop {{r4-r11, pc}}
.endm

dynorm_assemble "x, squares, stride, three_strides, low, high, values, count, band, column", "load, add"
