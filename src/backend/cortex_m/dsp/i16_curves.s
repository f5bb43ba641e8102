@ The curves of 16-bit lanes, with the bits of `i16_scale.rs` and `i16_polynomial.rs`. Each takes an
@ input in `value`, and leaves n in the low half of `sum`.
@
@ `smlawb` reads only the low half of the sum, so that wraps as a lane does, and whatever the top half
@ of the addend holds does no harm. Each coefficient's register therefore carries a second constant.

value .req r4; sum .req r5; t .req r6
@ The top half of `shifter` is 2^(16 - shift).
shifter .req r7

.if {is_scale}
factor .req r8; offset .req r9

@ Takes the curve in r1.
.macro dynorm_read_curve
    ldrd factor, offset, [r1]
.endm

.macro dynorm_curve
    smlawb sum, factor, value, offset
.endm

.macro dynorm_forget_curve
    dynorm_forget "factor, offset", "read_curve, curve, forget_curve"
.endm

.else
@ For i8, the argument is q * slope + start, with the gain in both and in the limit. For i16 it is
@ q - center, and the gain comes after the limit.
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
    pkhbt c0, r6, shifter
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

.macro dynorm_curve
  .if {is_long}
    ldr sum, [sp]
  .endif
  .if {in_bits} == 8
    smlabt value, value, c1_slope, start
  .else
    sub value, value, c1_center, asr #16
  .endif
    eor t, value, value, asr #31
    sub t, t, value, asr #31
    rsb t, t, c2_limit, lsr #16
    usat t, #16, t
  .if {in_bits} == 16
    mul t, t, gain
    lsr t, t, #16
  .endif
    mul t, t, t
  .if {is_long}
    .rept 2
      lsr t, t, #16
      mul t, t, t
    .endr
    eor t, t, #1 << 31
    mvn t, t, asr #16
    smulwb sum, t, sum
    add sum, sum, c3_highest, lsr #16
    smlawb sum, t, sum, c4
    smlawb sum, t, sum, c3_highest
  .else
    sub t, one_half, t, lsr #16
    smlawt sum, t, c3_highest, c3_highest
  .endif
    smlawb sum, t, sum, c2_limit
    smlawb sum, t, sum, c1_slope
    smlawb sum, t, sum, c0
    eor sum, sum, value, asr #31
.endm

.macro dynorm_forget_curve
    dynorm_forget "c0, c1_slope, c1_center, c2_limit, c3_highest, start, gain, c4, one_half", "read_curve, curve, forget_curve"
.endm
.endif
