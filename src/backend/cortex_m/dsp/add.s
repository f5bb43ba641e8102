@ add(x, sum, count, rescaling): the residual add, with the bits of `add.rs`.
@
@   sum = (x * input_factor + sum * residual_factor + offset) >> shift, saturated
@
@ The plain add has factors of 1 and no shift, and takes 32 bits of elements at a time.

x .req r0; sum .req r1; count .req r2
input_factor .req r3; residual_factor .req r4; offset .req r5; shift .req r6; one .req r7; other .req r12

.macro dynorm_word
    ldr one, [x], #4
    ldr other, [sum]
  .if {bits} == 16
    qadd16 one, one, other
  .else
    @ The even bytes go to r3, and the odd ones to `one`.
    sxtab16 r3, r4, one
    sxtab16 one, r4, one, ror #8
    sxtab16 r3, r3, other
    sxtab16 one, one, other, ror #8
    ssat16 r3, #8, r3
    ssat16 one, #8, one
    uxtb16 r3, r3
    uxtb16 one, one
    orr one, r3, one, lsl #8
  .endif
    str one, [sum], #4
.endm

.macro dynorm_finish value
    asrs \value, shift
    ssat \value, #{bits}, \value
.endm

.macro dynorm_element
  .if {bits} == 16
    ldrsh one, [x], #2
    ldrsh other, [sum]
  .else
    ldrsb one, [x], #1
    ldrsb other, [sum]
  .endif
    smlawb one, input_factor, one, offset
    smlawb one, residual_factor, other, one
    dynorm_finish one
  .if {bits} == 16
    strh one, [sum], #2
  .else
    strb one, [sum], #1
  .endif
.endm

.macro dynorm_byte half, from_x, from_sum
    smlaw\half lr, input_factor, \from_x, offset
    smlaw\half lr, residual_factor, \from_sum, lr
    dynorm_finish lr
    strb lr, [sum], #1
.endm

@ Rescales and adds four i8. The odd ones go to r8 and r10.
.macro dynorm_bytes
    ldr one, [x], #4
    ldr other, [sum]
    sxtb16 r8, one, ror #8
    sxtb16 r10, other, ror #8
    sxtb16 one, one
    sxtb16 other, other
    dynorm_byte b, one, other
    dynorm_byte b, r8, r10
    dynorm_byte t, one, other
    dynorm_byte t, r8, r10
.endm

@ Rescales and adds two i16.
.macro dynorm_pair
    ldr one, [x], #4
    ldr other, [sum]
    smlawb lr, input_factor, one, offset
    smlawt one, input_factor, one, offset
    smlawb lr, residual_factor, other, lr
    smlawt one, residual_factor, other, one
    dynorm_finish lr
    dynorm_finish one
    pkhbt one, lr, one, lsl #16
    str one, [sum], #4
.endm

.macro dynorm_function
    push {{r4-r8, r10, lr}}
    ldm r3, {{input_factor, residual_factor, offset, shift}}
    .set .Lat_a_time, 8 >> (({plain} == 0 && {bits} == 8) & 1)
  .if {plain}
    pkhbt r4, offset, offset, lsl #16
  .endif
    subs count, #.Lat_a_time
    blo .Lrest\@
.Lblock\@:
  .if {plain}
    .rept {bits} / 4
      dynorm_word
    .endr
  .elseif {bits} == 8
    dynorm_bytes
  .else
    .rept 4
      dynorm_pair
    .endr
  .endif
    subs count, #.Lat_a_time
    bhs .Lblock\@
.Lrest\@:
    adds count, #.Lat_a_time
  .if {plain}
    mov input_factor, #1 << 16
    mov residual_factor, input_factor
  .endif
    cbz count, .Ldone\@
.Lelement\@:
    dynorm_element
    subs count, #1
    bne .Lelement\@
.Ldone\@:
    pop {{r4-r8, r10, pc}}
.endm

dynorm_assemble "x, sum, count, input_factor, residual_factor, offset, shift, one, other", "word, finish, element, byte, bytes, pair"
