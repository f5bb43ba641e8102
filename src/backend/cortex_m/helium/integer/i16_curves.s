@ The curves of 16-bit lanes, with the bits of `i16_scale.rs` and `i16_polynomial.rs`. Each takes the
@ inputs in `value`, and leaves n in `sum`. A scalar operand gives its low half.

value .req q0; sum .req q1

.if {is_scale}
low .req q3; high .req r4; offset .req r5

.macro dynorm_enter
    push {{r4, r5, lr}}
    ldrd high, offset, [r1]
    lctp
    vdup.16 low, high
    add high, #1 << 15
    lsrs high, #16
.endm

.macro dynorm_return
    pop {{r4, r5, pc}}
.endm

@ The argument is an instruction for the memory pipe, which runs beside the products.
.macro dynorm_curve beside:vararg
    vmulh.s16 sum, value, low
    \beside
    vmla.s16 sum, value, high
    vadd.i16 sum, sum, offset
.endm

.macro dynorm_forget_curve
    dynorm_forget "low, high, offset", "enter, return, curve, forget_curve"
.endm

.else
t .req q0; center .req q3; limit .req q4; one_half .req q5; highest .req q6; fraction .req q7
c0 .req r4; c1 .req r5; c2 .req r6; c3 .req r7; gain .req r8; scale .req r9; c4 .req r10; c5 .req r11

.macro dynorm_enter
    push {{r4-r11, lr}}
  .if {in_bits} == 16
    vpush {{d8-d15}}
  .else
    vpush {{d8-d13}}
  .endif
    lctp
    ldrd r2, gain, [r1], #8
    vdup.16 center, r2
    lsrs r2, #16
    ldm r1, {{c0, c2, c4, r12}}
    vdup.16 limit, r2
    lsr scale, gain, #16
    vmvn.i16 one_half, #0x8000
    lsrs c1, c0, #16
    lsrs c3, c2, #16
  .if {is_long}
    vdup.16 highest, r12
    lsr c5, c4, #16
  .else
    vdup.16 highest, c4
  .endif
  .if {in_bits} == 16
    vdup.16 fraction, scale
  .endif
.endm

.macro dynorm_return
  .if {in_bits} == 16
    vpop {{d8-d15}}
  .else
    vpop {{d8-d13}}
  .endif
    pop {{r4-r11, pc}}
.endm

.macro dynorm_step above, coefficient
    vmulh.s16 sum, \above, t
    vadd.i16 sum, sum, \coefficient
.endm

@ The sign waits in the predicate.
.macro dynorm_curve beside:vararg
  .if {in_bits} == 8
    vmul.i16 value, value, scale
  .endif
    \beside
    vabd.s16 sum, value, center
    vcmp.s16 lt, value, center
    vqsub.u16 sum, limit, sum
  .if {in_bits} == 8
    vmul.i16 t, sum, gain
  .else
    vmulh.u16 t, sum, fraction
    vmla.s16 t, sum, gain
  .endif
  .rept 1 + 2 * {is_long}
    vmulh.u16 t, t, t
  .endr
    vsub.i16 t, one_half, t
  .if {is_long}
    dynorm_step highest, c5
    dynorm_step sum, c4
    dynorm_step sum, c3
  .else
    dynorm_step highest, c3
  .endif
    dynorm_step sum, c2
    dynorm_step sum, c1
    dynorm_step sum, c0
    vpst
    vmvnt sum, sum
.endm

.macro dynorm_forget_curve
    dynorm_forget "t, center, limit, one_half, highest, fraction, c0, c1, c2, c3, gain, scale, c4, c5", "enter, return, step, curve, forget_curve"
.endm
.endif
