@ map_i16(operands, curve): a layer on 16-bit lanes, over a row, over planes or down a column.
@
@   for each element q:
@       y = ((curve(q) * weight >> 16) + bias) >> shift, saturated
@
@ The stack has a word for the curve, and for planes then the channels, weights, biases and positions.

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req lr
@ A weight or bias that is the same for every element replaces its pointer.
weight .req r2; bias .req r3
@ Only a norm's curve leaves these registers free.
gap .req r10; column_bias .req r11; odd .req r10; pair .req r11; next_pair .req r12

.macro dynorm_load
  .if {in_bits} == 16
    ldrsh value, [x], #2
  .else
    ldrsb value, [x], #1
  .endif
.endm

.macro dynorm_write weight, bias
    smlawb sum, \weight, sum, \bias
    smulwt sum, sum, shifter
    ssat sum, #8, sum
    strb sum, [y], #1
.endm

@ Writes an element whose input and weight are each one half of a register. Its bias is in the top
@ half, and the shift is 16 more.
.macro dynorm_packed input_half, inputs, weight_half, two_weights
    smlaw\input_half sum, factor, \inputs, offset
    smlab\weight_half sum, sum, \two_weights, bias
    asr sum, sum, t
    ssat sum, #8, sum
    strb sum, [y], #1
.endm

@ A norm with no biases, eight elements at a time.
.macro dynorm_blocks done
    subs count, #8
    blo .Lrest\@
    lsl bias, bias, #16
    clz t, shifter
    add t, #17
.Lblock\@:
  .rept 2
    ldr pair, [weights], #8
    .if {in_bits} == 8
      ldr value, [x], #4
      ldr next_pair, [weights, #-4]
      sxtb16 odd, value, ror #8
      sxtb16 value, value
      dynorm_packed b, value, b, pair
      dynorm_packed b, odd, t, pair
      dynorm_packed t, value, b, next_pair
    .else
      ldr value, [x], #8
      ldr next_pair, [weights, #-4]
      ldr odd, [x, #-4]
      dynorm_packed b, value, b, pair
      dynorm_packed t, value, t, pair
      dynorm_packed b, odd, b, next_pair
    .endif
    dynorm_packed t, odd, t, next_pair
  .endr
    subs count, #8
    bhs .Lblock\@
    asr bias, bias, #16
.Lrest\@:
    adds count, #8
    beq \done
.endm

@ A norm with biases, four elements at a time.
.macro dynorm_biased_blocks done
    subs count, #4
    blo .Lrest\@
.Lblock\@:
  .rept 4
    dynorm_load
    ldrsh t, [weights], #2
    ldrsh odd, [biases], #2
    dynorm_curve
    dynorm_write t, odd
  .endr
    subs count, #4
    bhs .Lblock\@
.Lrest\@:
    adds count, #4
    beq \done
.endm

.macro dynorm_elements biased
.Lelement\@:
    dynorm_load
    dynorm_curve
    ldrsh t, [weights], #2
  .if \biased
    ldrsh value, [biases], #2
    dynorm_write t, value
  .else
    dynorm_write t, bias
  .endif
    subs count, #1
    bne .Lelement\@
.endm

.macro dynorm_row done
    ldr count, [r0, #24]
    ldm r0, {{x, y, weights, biases, r4}}
    cmp biases, #0
    beq .Lcommon_bias\@
  .if {is_scale}
    dynorm_biased_blocks \done
  .endif
    dynorm_elements 1
    b \done
.Lcommon_bias\@:
    mov bias, r4
  .if {is_scale}
    dynorm_blocks \done
  .endif
    dynorm_elements 0
.endm

.macro dynorm_planes
    ldm r0, {{x, y, weights, biases, r4-r6, lr}}
    pop {{r5}}
    push {{lr}}
    push {{biases}}
    push {{weights}}
    push {{r5, r6}}
    mov bias, r4
.Lplane\@:
    ldrd value, sum, [sp, #8]
    ldrsh weight, [value], #2
    cbz sum, .Lbiased\@
    ldrsh bias, [sum], #2
.Lbiased\@:
    strd value, sum, [sp, #8]
    ldr count, [sp, #16]
.Lelement\@:
    dynorm_load
    dynorm_curve
    dynorm_write weight, bias
    subs count, #1
    bne .Lelement\@
    ldr value, [sp, #4]
    subs value, #1
    str value, [sp, #4]
    bne .Lplane\@
    add sp, #16
.endm

.macro dynorm_step_down
    dynorm_load
    ldrsh t, [weights], #2
    ldrsh column_bias, [biases]
    add x, x, gap, lsl #{in_bits} / 16
    add biases, r12
    dynorm_curve
    dynorm_write t, column_bias
    add y, gap
.endm

@ Goes down a column by pairs of channels, starting in the middle of a pair if their number is odd.
@ A step of 0 in r12 repeats the common bias.
.macro dynorm_column
    mov r4, r2
    ldrd count, gap, [r0, #24]
    add r5, r0, #16
    ldm r0, {{x, y, weights, biases}}
    add x, x, r4, lsl #{in_bits} / 16
    add y, r4
    sub gap, #1
    mov r12, #2
    cbnz biases, .Lbiased\@
    mov r12, biases
    mov biases, r5
.Lbiased\@:
    lsrs count, #1
    adc count, #0
    bcs .Lsecond\@
.Lpair\@:
    dynorm_step_down
.Lsecond\@:
    dynorm_step_down
    subs count, #1
    bne .Lpair\@
.endm

.macro dynorm_function
    push {{r3-r11, lr}}
    ldr r4, [r0, #20]
    mov shifter, #1 << 31
    subs r4, #1
    lsrs shifter, r4
    dynorm_read_curve
  .if {layout} == 0
    dynorm_row .Ldone\@
  .elseif {layout} == 1
    dynorm_planes
  .else
    dynorm_column
  .endif
.Ldone\@:
    pop {{r3-r11, pc}}
    dynorm_forget_curve
.endm

dynorm_assemble "x, y, weights, biases, count, weight, bias, gap, column_bias, odd, pair, next_pair, value, sum, t, shifter", "load, write, packed, blocks, biased_blocks, elements, row, planes, step_down, column"
