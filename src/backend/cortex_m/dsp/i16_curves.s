@ The curves of 16-bit lanes, with the bits of `i16_scale.rs` and `i16_polynomial.rs`. Each takes an
@ input in `value`, and leaves n in the low half of `sum`.
@
@ `smlawb` reads only the low half of the sum, so that wraps as a lane does, and whatever the top half
@ of the addend holds does no harm. Each coefficient's register therefore carries a second constant.

value .req r4; sum .req r5; t .req r6

.macro dynorm_load into=value
  .if {in_bits} == 16
    ldrsh \into, [x], #2
  .else
    ldrsb \into, [x], #1
  .endif
.endm

.if {is_scale}
shift .req r7; factor .req r8; offset .req r9

@ Takes the curve in r1.
.macro dynorm_read_curve
    ldrd factor, offset, [r1]
.endm

.macro dynorm_curve
    smlawb sum, factor, value, offset
.endm

.macro dynorm_forget_curve
    dynorm_forget "shift, factor, offset", "load, read_curve, curve, forget_curve"
.endm

.else
@ For i8, the argument is q * slope + start, with the gain in both and in the limit. For i16 it is
@ q - center, and the gain comes after the limit.
@ Until the curve is read, the top half of r7 holds what the caller wants in that of c0.
c0 .req r7; c1_slope .req r8; c1_center .req r8; c2_limit .req r9; c3_highest .req r10
start .req r11; gain .req r11
@ The long form keeps c5 in place of the highest coefficient, which it loads from the stack.
c4 .req r12; one_half .req r12

.macro dynorm_read_curve
    ldm r1, {{r4-r6, r9, r10, r12}}
    @ The loaded words hold the center and limit, the gain and refinement, and then the coefficients
    @ by pairs.
  .if {in_bits} == 8
    smulbb start, r4, r5
    rsb start, start, #0
    smulbt r8, r5, r5
    uxth r5, r5
    lsr r4, r4, #16
    mul r4, r4, r5
    lsl r4, r4, #16
  .else
    ror gain, r5, #16
    mov r8, r4
  .endif
    pkhbt c0, r6, c0
    lsl r8, r8, #16
    pkhtb c1_slope, r8, r6, asr #16
  .if {is_long}
    pkhtb r5, r10, r9, asr #16
    @ The highest coefficient stays on the stack.
    str r12, [sp]
    mov c4, r10
    mov c3_highest, r5
  .else
    lsl r10, r10, #16
    pkhtb c3_highest, r10, r9, asr #16
    movw one_half, #0x7fff
  .endif
    pkhbt c2_limit, r9, r4
.endm

.macro dynorm_argument
  .if {in_bits} == 8
    smlabt value, value, c1_slope, start
  .else
    sub value, value, c1_center, asr #16
  .endif
.endm

@ From the argument to t. The three fillers, which must leave `value` and t alone, go into its waits.
.macro dynorm_variable first_filler, second_filler, third_filler
    eor t, value, value, asr #31
    sub t, t, value, asr #31
    \first_filler
    rsb t, t, c2_limit, lsr #16
    usat t, #16, t
    \second_filler
  .if {in_bits} == 16
    mul t, t, gain
    lsr t, t, #16
  .endif
    mul t, t, t
    \third_filler
  .if {is_long}
    .rept 2
      lsr t, t, #16
      mul t, t, t
    .endr
    eor t, t, #1 << 31
    mvn t, t, asr #16
  .else
    sub t, one_half, t, lsr #16
  .endif
.endm

.macro dynorm_polynomial
  .if {is_long}
    ldr sum, [sp]
    smulwb sum, t, sum
    add sum, sum, c3_highest, lsr #16
    smlawb sum, t, sum, c4
    smlawb sum, t, sum, c3_highest
  .else
    smlawt sum, t, c3_highest, c3_highest
  .endif
    smlawb sum, t, sum, c2_limit
    smlawb sum, t, sum, c1_slope
    smlawb sum, t, sum, c0
    eor sum, sum, value, asr #31
.endm

@ Finishes an element beside the start of the next, since a Cortex-M7 would wait for every result of one
@ alone. The caller's four steps may overwrite t. The last two are one instruction each.
.macro dynorm_overlap fetch, weigh, scale, saturate
    dynorm_polynomial
    dynorm_load
    \fetch
    dynorm_argument
    \weigh
    dynorm_variable "\scale", "\saturate", "strb sum, [y], #1"
.endm

@ Runs over `count` elements by pairs, and starts in the middle of one if that number is even. When it
@ fetches for an element, it has loaded .Lahead more.
.macro dynorm_overlapped fetch, weigh, scale, saturate
    dynorm_load
    dynorm_argument
    dynorm_variable
    lsrs count, #1
    bcc .Lsecond\@
    beq .Llast\@
    .set .Lahead, 1
.Lpair\@:
    dynorm_overlap "\fetch", "\weigh", "\scale", "\saturate"
.Lsecond\@:
    subs count, #1
    dynorm_overlap "\fetch", "\weigh", "\scale", "\saturate"
    bne .Lpair\@
.Llast\@:
    .set .Lahead, 0
    dynorm_polynomial
    \fetch
    \weigh
    \scale
    \saturate
    strb sum, [y], #1
.endm

.macro dynorm_forget_curve
    dynorm_forget "c0, c1_slope, c1_center, c2_limit, c3_highest, start, gain, c4, one_half", "load, read_curve, argument, variable, polynomial, overlap, overlapped, forget_curve"
.endm
.endif
