@ column_sums(x, stride, channels, sums): the sums of four columns, as `sums.s` takes those of a row.
@
@ The groups have 8 channels. The sums and what they lost stay in memory: four values, four squares,
@ and then what each of those lost.

x .req r0; stride .req r1; count .req r2; sums .req r3; row .req r12

@ Adds the group in this bank to the sums at this offset.
.macro dynorm_compensated group, offset
    add row, sums, #\offset
    vldmia row, {{value0-value3}}
    dynorm_each vadd.f32, square, value, \group
    dynorm_each vsub.f32, value, value, square
    vstmia row, {{square0-square3}}
    add row, #32
    vldmia row, {{square0-square3}}
    dynorm_each vadd.f32, value, value, \group
    dynorm_each vadd.f32, value, value, square
    vstmia row, {{value0-value3}}
.endm

.macro dynorm_function
    push {{r4, lr}}
.Lgroup\@:
    movs temp, #0
    vmov first0, first1, temp, temp
    vmov first2, first3, temp, temp
  .if {centered}
    vmov second0, second1, temp, temp
    vmov second2, second3, temp, temp
  .endif
.Lchannel\@:
    mov row, x
    dynorm_load value, row, {format}
    add x, stride
    dynorm_each vmul.f32, square, value, value
  .if {centered}
    dynorm_each vadd.f32, second, second, value
  .endif
    dynorm_each vadd.f32, first, first, square
    subs count, #1
    tst count, #7
    bne .Lchannel\@
    dynorm_compensated first, 16
  .if {centered}
    dynorm_compensated second, 0
  .endif
    cmp count, #0
    bne .Lgroup\@
    pop {{r4, pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "x, stride, count, sums, row", "compensated"
