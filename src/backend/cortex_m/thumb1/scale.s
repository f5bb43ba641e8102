@ scale(row, curve): the last pass of a norm, with the bits of `row_scale.rs`.
@
@   for each element q:
@       d = (q - pivot) << input_shift >> 16        LayerNorm
@       d = q - pivot                               RMSNorm, whose factor has the shift in it
@       y = stage(d * high + (d * low >> 16) - offset)
@
@ where high and low are the halves of the factor. The short arithmetic has only the high one.

high .req r10; minus_pivot .req r11; minus_offset .req r12; half .req lr
@ The offsets of the locals on the stack.
.set .Llow, 0
.set .Linput_shift, 4

.macro dynorm_loop biased, done
.Lelement\@:
    dynorm_load
  .if {centered} || {in_bits} == 8
    add value, minus_pivot
  .endif
  .if {centered}
    @ Only a damaged layer passes 16 bits here, and it wraps on the other backends too.
    .if {arithmetic} == .LMEDIUM
      ldr temp, [sp, #.Linput_shift]
    .endif
    lsls value, temp
    asrs value, #16
  .endif
  .if {arithmetic} == .LMEDIUM
    ldr temp, [sp, #.Llow]
    muls temp, value
    asrs temp, #16
  .endif
    mov factor, high
    muls value, factor
  .if {arithmetic} == .LMEDIUM
    adds value, temp
  .endif
  .if {centered}
    add value, minus_offset
  .endif
    ldm weights!, {{factor}}
  .if {arithmetic} == .LMEDIUM
    add factor, half
  .endif
    dynorm_write \biased, .Lelement\@, \done
.endm

.macro dynorm_function
    dynorm_enter
    @ Loads the pivot, the input's shift, the factor and the offset.
    ldm r1!, {{r2-r5}}
    negs r2, r2
    mov minus_pivot, r2
    uxth r2, r4
    asrs r4, #16
  .if {centered}
    negs r5, r5
    mov minus_offset, r5
  .else
    subs r3, #16
    lsls r2, r3
    lsls r4, r3
  .endif
    mov high, r4
    push {{r2, r3}}
  .if {arithmetic} == .LMEDIUM
    movs r4, #1
    lsls r4, #15
    mov half, r4
  .endif
    dynorm_read_row
  .if {centered} == 0
    cmp r5, #0
    bne .Lbiased\@
    ldr r5, [r4]
    mov common_bias, r5
    dynorm_loop 0, .Ldone\@
  .endif
.Lbiased\@:
    dynorm_choose_biases
  .if {centered} && {arithmetic} == .LSHORT
    @ The short arithmetic leaves this register alone.
    ldr temp, [sp, #.Linput_shift]
  .endif
    dynorm_loop 1, .Ldone\@
.Ldone\@:
    dynorm_return 8
    dynorm_forget_stage
.endm

dynorm_assemble "high, minus_pivot, minus_offset, half", "loop"
