@ map_i16(row, curve): a layer on 16-bit lanes, with the bits of `i16_scale.rs` and `i16_polynomial.rs`.
@
@   for each element q:
@       y = ((curve(q) * weight >> 16) + bias) >> shift, saturated
@
@ A sum is made in the top half of a register, where it wraps as a lane does.

.if {layout} != 0
  .error "there is only the loop over a row"
.endif

@ The index counts the elements up to 0.
x_end .req r0; y_end .req r1; weights_end .req r2; index .req r3
value .req r4; t .req r5; sign .req r6; shift .req r7

.if {is_scale}
factor .req r8; offset .req r9; bias .req r10
.set .Llocals, 0

.macro dynorm_read_curve
    ldm r1!, {{r2, r3}}
    mov factor, r2
    movs r6, r2
    lsls r3, #16
    mov offset, r3
.endm

@ Without biases, the factor stays in a low register.
.macro dynorm_curve biased
  .if \biased
    mov r6, factor
  .endif
    muls value, r6
    add value, offset
    asrs value, #16
.endm

.macro dynorm_keep_bias register
    mov bias, \register
.endm

.macro dynorm_get_bias register
    mov \register, bias
.endm

.macro dynorm_forget_curve
    dynorm_forget "factor, offset, bias"
.endm

.else
@ For i8, the argument is q * slope + start, with the gain in both and in the limit. For i16 it is
@ q + start, and the gain comes after the limit.
c0 .req r8; c1 .req r9; c2 .req r10; c3 .req r11; slope .req r12; gain .req r12; start .req lr
@ The offsets of the locals on the stack.
.set .Llimit, 0
.set .Lc4, 4
.set .Lc5, 8
.set .Lhighest, 12
.set .Lone_half, 16
.set .Lbias, 20
.set .Lsign, 24
.set .Lindex_mask, 28
.set .Lcommon_bias, 32
.set .Llocals, 36

.macro dynorm_read_curve
    sub sp, #.Llocals
    @ The loaded words hold the center and limit, the gain and refinement, and then the coefficients
    @ by pairs.
    ldm r1!, {{r2-r7}}
  .if {is_long}
    sxth r7, r7
    str r7, [sp, #.Lhighest]
    lsls r7, r6, #16
    str r7, [sp, #.Lc4]
    lsrs r6, #16
    lsls r6, #16
    str r6, [sp, #.Lc5]
  .else
    sxth r6, r6
    str r6, [sp, #.Lhighest]
  .endif
    dynorm_split r4, c0, c1
    dynorm_split r5, c2, c3
    lsrs r4, r2, #16
    sxth r2, r2
    negs r2, r2
  .if {in_bits} == 8
    uxth r5, r3
    lsrs r3, #16
    muls r2, r5
    muls r3, r5
    muls r4, r5
  .else
    movs r5, #16
    rors r3, r5
  .endif
    mov start, r2
    mov slope, r3
    str r4, [sp, #.Llimit]
    movs r4, #1
    lsls r4, #15
    subs r4, #1
    str r4, [sp, #.Lone_half]
.endm

.macro dynorm_split pair, lower, higher
    lsls r7, \pair, #16
    mov \lower, r7
    lsrs \pair, #16
    lsls \pair, #16
    mov \higher, \pair
.endm

.macro dynorm_curve biased
  .if {in_bits} == 8
    mov t, slope
    muls value, t
  .endif
    add value, start
    asrs sign, value, #31
    eors value, sign
    subs value, sign
    ldr t, [sp, #.Llimit]
    subs value, t, value
    bpl .Lwithin_limit\@
    movs value, #0
.Lwithin_limit\@:
  .if {in_bits} == 16
    mov t, gain
    muls value, t
    lsrs value, #16
  .endif
  .rept 1 + 2 * {is_long}
    muls value, value
    lsrs value, #16
  .endr
    ldr t, [sp, #.Lone_half]
    subs t, value
    ldr value, [sp, #.Lhighest]
  .if {is_long}
    str sign, [sp, #.Lsign]
    .irp place, .Lc5, .Lc4
      ldr sign, [sp, #\place]
      muls value, t
      adds value, sign
      asrs value, #16
    .endr
    ldr sign, [sp, #.Lsign]
  .endif
  .irp coefficient, c3, c2, c1, c0
    muls value, t
    add value, \coefficient
    asrs value, #16
  .endr
    eors value, sign
.endm

.macro dynorm_keep_bias register
    str \register, [sp, #.Lbias]
.endm

.macro dynorm_get_bias register
    ldr \register, [sp, #.Lbias]
.endm

.macro dynorm_forget_curve
    dynorm_forget "c0, c1, c2, c3, slope, gain, start", "split"
.endm
.endif

.macro dynorm_loop biased, done
.Lelement\@:
  .if {in_bits} == 16
    lsls t, index, #1
    ldrsh value, [x_end, t]
  .else
    ldrsb value, [x_end, index]
  .endif
    dynorm_curve \biased
  .if {in_bits} == 8 || {is_scale} == 0
    lsls t, index, #1
  .endif
  .if \biased
    ldrsh r6, [weights_end, t]
    muls value, r6
    .if {is_long}
      @ To save flash, this loop serves the common bias too.
      ldr r6, [sp, #.Lindex_mask]
      ands t, r6
    .endif
    dynorm_get_bias r6
    ldrsh t, [r6, t]
    asrs value, #16
    adds value, t
  .else
    @ The common bias is in the top half, and the shift is 16 more.
    ldrsh t, [weights_end, t]
    muls value, t
    .if {is_scale}
      add value, bias
    .else
      dynorm_get_bias t
      adds value, t
    .endif
  .endif
    asrs value, shift
    sxtb t, value
    cmp t, value
    bne .Lsaturate\@
.Lstore\@:
    strb value, [y_end, index]
    adds index, #1
    bne .Lelement\@
    b \done
.Lsaturate\@:
    asrs value, #31
    movs t, #127
    eors value, t
    b .Lstore\@
.endm

.macro dynorm_function
    dynorm_enter
    dynorm_read_curve
    ldr r4, [r0, #12]
    ldr r5, [r0, #16]
    ldr shift, [r0, #20]
    ldr index, [r0, #24]
    ldm r0, {{x_end, y_end, weights_end}}
  .rept {in_bits} / 8
    adds x_end, index
  .endr
    adds y_end, index
    adds weights_end, index
    adds weights_end, index
    negs index, index
    cmp r4, #0
    beq .Lcommon_bias\@
    subs r4, index
    subs r4, index
  .if {is_long}
    movs r5, #0
    mvns r5, r5
    b .Lchosen\@
.Lcommon_bias\@:
    add r4, sp, #.Lcommon_bias
    strh r5, [r4]
    movs r5, #0
.Lchosen\@:
    str r5, [sp, #.Lindex_mask]
    dynorm_keep_bias r4
    dynorm_loop 1, .Ldone\@
  .else
    dynorm_keep_bias r4
    dynorm_loop 1, .Ldone\@
.Lcommon_bias\@:
    lsls r5, #16
    dynorm_keep_bias r5
    adds shift, #16
    dynorm_loop 0, .Ldone\@
  .endif
.Ldone\@:
    dynorm_return .Llocals
    dynorm_forget_curve
.endm

dynorm_assemble "x_end, y_end, weights_end, index, value, t, sign, shift", "enter, return, read_curve, curve, keep_bias, get_bias, forget_curve, loop"
