@ scale(row, curve): the last pass of a norm, over a row, over planes or down a column, with the bits of
@ `row_scale.rs`.
@
@   for each element q:
@       y = stage((q * scale + start) * factor - offset)
@
@ where scale = 2^(input_shift - 16) and start = -pivot * scale.

common_bias .req r3
@ The scale is in the top half, and the final shift in the low byte, which is all that a shift reads.
scale_and_shift .req r4
start .req r5; value .req r6; bias .req r7; factor .req r8; minus_offset .req r9
weight .req r10; next_weight .req r11; inputs .req r12; count .req lr
channels .req r11; positions .req r12; gap .req r12

@ Applies the curve to the bottom or the top half of a register of inputs.
.macro dynorm_curve half, from, into=value
    smla\half\()t \into, \from, scale_and_shift, start
  .if {arithmetic} == .LSHORT
    smlabt \into, \into, factor, minus_offset
  .else
    smlawb \into, factor, \into, minus_offset
  .endif
.endm

.macro dynorm_element half, into, weight, biased
    dynorm_curve \half, inputs, \into
  .if \biased
    ldr bias, [biases], #4
    dynorm_weigh \into, \weight, bias
  .else
    dynorm_weigh \into, \weight, common_bias
  .endif
.endm

@ Only the usual call on i16, with biases for LayerNorm and none for RMSNorm, goes by pairs.
.macro dynorm_loop biased, pairs, known_shift=0
  .if {in_bits} == 16 && \biased == {centered}
    subs count, #2 * \pairs
    blo .Lrest\@
.Lblock\@:
    .rept \pairs
      ldr inputs, [x], #4
      ldrd weight, next_weight, [weights], #8
      dynorm_element b, value, weight, \biased
      dynorm_element t, inputs, next_weight, \biased
      dynorm_store scale_and_shift, \known_shift, value, inputs
    .endr
    subs count, #2 * \pairs
    bhs .Lblock\@
.Lrest\@:
    adds count, #2 * \pairs
    beq .Ldone\@
  .endif
.Lelement\@:
    dynorm_load inputs
    ldr weight, [weights], #4
    dynorm_element b, value, weight, \biased
    dynorm_store scale_and_shift, \known_shift, value
    subs count, #1
    bne .Lelement\@
.Ldone\@:
    pop {{r4-r11, pc}}
.endm

.macro dynorm_row
    cmp biases, #0
    beq .Lcommon_bias\@
    dynorm_loop 1, 1
.Lcommon_bias\@:
    mov common_bias, r7
  .if {arithmetic} == .LMEDIUM && {centered} == 0 && {out_bits} == 16
    cmp r10, #{usual_shift}
    bne .Lany_shift\@
    dynorm_loop 0, 4, {usual_shift}
.Lany_shift\@:
  .endif
    dynorm_loop 0, 1
.endm

.macro dynorm_planes
.Lplane\@:
    ldr weight, [weights], #4
  .if {arithmetic} == .LMEDIUM
    add weight, #0x8000
  .endif
    cbz biases, .Lvalues\@
    ldr bias, [biases], #4
.Lvalues\@:
    mov count, positions
.Lelement\@:
    dynorm_load value
    dynorm_curve b, value
    dynorm_write value, weight, bias, scale_and_shift, is_rounded=1
    subs count, #1
    bne .Lelement\@
    subs channels, #1
    bne .Lplane\@
    pop {{r4-r11, pc}}
.endm

.macro dynorm_step_down biased
    dynorm_load value
    ldr weight, [weights], #4
  .if \biased
    ldr bias, [biases], #4
  .endif
    add x, x, gap, lsl #{in_bits} / 16
    dynorm_curve b, value
    dynorm_write value, weight, bias, scale_and_shift
    add y, y, gap, lsl #{out_bits} / 16
.endm

@ Goes down a column by pairs of channels, starting in the middle of a pair if their number is odd.
.macro dynorm_down biased
    lsrs channels, #1
    adc channels, #0
    bcs .Lsecond\@
.Lpair\@:
    dynorm_step_down \biased
.Lsecond\@:
    dynorm_step_down \biased
    subs channels, #1
    bne .Lpair\@
    pop {{r4-r11, pc}}
.endm

.macro dynorm_column
    add x, x, lr, lsl #{in_bits} / 16
    add y, y, lr, lsl #{out_bits} / 16
    sub gap, positions, #1
    cmp biases, #0
    beq .Lcommon_bias\@
    dynorm_down 1
.Lcommon_bias\@:
    dynorm_down 0
.endm

.macro dynorm_function
    push {{r4-r11, lr}}
  .if {column}
    mov lr, r2
  .endif
    @ Loads the pivot and the input's shift, and then the common bias and the final shift.
    ldm r1, {{r5, r6, factor, minus_offset}}
  .if {planes}
    ldm r0, {{x, y, weights, biases, r7, r10, channels, positions}}
  .else
    ldm r0, {{x, y, weights, biases, r7, r10, count}}
  .endif
    rsb minus_offset, minus_offset, #0
    subs r6, #16
    negs start, r5
    lsls start, r6
    mov scale_and_shift, #1 << 16
    lsls scale_and_shift, r6
    add scale_and_shift, r10
  .if {column}
    dynorm_column
  .elseif {planes}
    dynorm_planes
  .else
    dynorm_row
  .endif
    dynorm_forget_stage
.endm

dynorm_assemble "common_bias, scale_and_shift, start, value, bias, factor, minus_offset, weight, next_weight, inputs, count, channels, positions, gap", "curve, element, loop, row, planes, step_down, down, column"
