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

@ Shifts, saturates and stores. Each step goes to all the sums in turn, which suits a Cortex-M7.
.macro dynorm_store sums:vararg
  .irp each, \sums
    asr \each, \each, shift
  .endr
  .irp each, \sums
    ssat \each, #8, \each
  .endr
  .irp each, \sums
    strb \each, [y], #1
  .endr
.endm

@ Writes two elements. Each one's input is a half of a register, and their weights share one. The bias
@ is in the top half, and the shift is 16 more.
.macro dynorm_packed first_half, first, second_half, second, two_weights
    smlaw\first_half sum, factor, \first, offset
    smlaw\second_half t, factor, \second, offset
    smlabb sum, sum, \two_weights, bias
    smlabt t, t, \two_weights, bias
    dynorm_store sum, t
.endm

@ A norm with no biases, eight elements at a time.
.macro dynorm_blocks done
    subs count, #8
    blo .Lrest\@
    lsl bias, bias, #16
    adds shift, #16
.Lblock\@:
  .rept 2
    ldr pair, [weights], #8
    .if {in_bits} == 8
      ldr value, [x], #4
      ldr next_pair, [weights, #-4]
      sxtb16 odd, value, ror #8
      sxtb16 value, value
      dynorm_packed b, value, b, odd, pair
      dynorm_packed t, value, t, odd, next_pair
    .else
      ldr value, [x], #8
      ldr next_pair, [weights, #-4]
      ldr odd, [x, #-4]
      dynorm_packed b, value, t, value, pair
      dynorm_packed b, odd, t, odd, next_pair
    .endif
  .endr
    subs count, #8
    bhs .Lblock\@
    asr bias, bias, #16
    subs shift, #16
.Lrest\@:
    adds count, #8
    beq \done
.endm

@ A norm with biases, four elements at a time.
.macro dynorm_biased_blocks done
    subs count, #4
    blo .Lrest\@
.Lblock\@:
  .rept 2
    dynorm_load sum
    ldrsh pair, [weights], #2
    dynorm_load t
    ldrsh next_pair, [weights], #2
    ldrsh value, [biases], #4
    smlawb sum, factor, sum, offset
    smlawb t, factor, t, offset
    ldrsh odd, [biases, #-2]
    smlawb sum, pair, sum, value
    smlawb t, next_pair, t, odd
    dynorm_store sum, t
  .endr
    subs count, #4
    bhs .Lblock\@
.Lrest\@:
    adds count, #4
    beq \done
.endm

@ The kind is "each" for a bias in each channel, "common" for one in all, and "plane" for one weight too.
.macro dynorm_fetch kind
  .ifnc \kind, plane
    ldrsh t, [weights], #2
  .endif
.endm

.macro dynorm_weigh kind
  .ifc \kind, each
    smulwb sum, t, sum
    ldrsh t, [biases], #2
    add sum, t
  .endif
  .ifc \kind, common
    smlawb sum, t, sum, bias
  .endif
  .ifc \kind, plane
    smlawb sum, weight, sum, bias
  .endif
.endm

.macro dynorm_elements kind
  .if {is_scale}
.Lelement\@:
    dynorm_load
    dynorm_fetch \kind
    dynorm_curve
    dynorm_weigh \kind
    dynorm_store sum
    subs count, #1
    bne .Lelement\@
  .else
    dynorm_overlapped "dynorm_fetch \kind", "dynorm_weigh \kind", "smulwt sum, sum, c0", "ssat sum, #8, sum"
  .endif
.endm

.macro dynorm_row done
    ldr count, [r0, #24]
    ldm r0, {{x, y, weights, biases, r4}}
    cmp biases, #0
    beq .Lcommon_bias\@
  .if {is_scale}
    dynorm_biased_blocks \done
  .endif
    dynorm_elements each
    b \done
.Lcommon_bias\@:
    mov bias, r4
  .if {is_scale}
    dynorm_blocks \done
  .endif
    dynorm_elements common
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
    dynorm_elements plane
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
    smlawb sum, t, sum, column_bias
    dynorm_store sum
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
  .if {is_scale}
    ldr shift, [r0, #20]
  .else
    @ No register is left for the shift, so the top half of c0 is the factor 2^(16 - shift).
    ldr r4, [r0, #20]
    mov c0, #1 << 31
    subs r4, #1
    lsrs c0, r4
  .endif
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

dynorm_assemble "x, y, weights, biases, count, weight, bias, gap, column_bias, odd, pair, next_pair, value, sum, t", "store, packed, blocks, biased_blocks, fetch, weigh, elements, row, planes, step_down, column"
