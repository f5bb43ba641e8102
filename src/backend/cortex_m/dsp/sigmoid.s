@ sigmoid(row, argument, coefficients): DyT and Derf, with the bits of `math/fixed/sigmoid.rs`.
@
@   for each element q:
@       a = slope * saturate(q * scale + start) + offset
@       t = (1 - min(|a|, limit))^(2^squarings) - 1/2
@       y = stage(polynomial(t), with the sign of a)
@
@ where scale = 2^(input_shift - 16) and start = -center * scale. The constants do not fit the
@ registers, so it goes two elements at a time, and each load serves both. Rare cases go singly, to
@ save flash. The two take turns at each step, so that a Cortex-M7 need not wait for a result. If the
@ polynomial is a seed, Newton's step takes the place of the sign.
@
@ gate(plane, argument, coefficients, one): an activation of i16, with the bits of `Gate`. It is the
@ same, but for its last line:
@
@       y = stage(polynomial(t) / 2 + one), with the weight q * factor >> 16

first .req r12; second .req lr
@ These eight are loaded from the stack for each pair,
start .req r4; scale .req r5; slope .req r6; offset .req r7
last_x .req r8; limit .req r9; centering .req r10; coefficients .req r11
@ and then their registers are reused under these names, and for three coefficients at a time in r8
@ to r10.
first_t .req r4; second_t .req r5; first_sum .req r6; second_sum .req r7
first_weight .req r4; second_weight .req r5; shift .req r8; first_bias .req r10; second_bias .req r11
@ A gate has these in the place of its weights and biases.
factor .req r2; one .req r3

.set .Lpaired, {arithmetic} == .LSHORT || {in_bits} == 16
.set .Llast_x, 16
.set .Lcommon_bias, 32

@ An instruction for the second element.
.macro dynorm_second instruction:vararg
  .if .Lpaired
    \instruction
  .endif
.endm

@ One instruction for each element, which names that element's registers `value`, `t` and `sum`.
.macro dynorm_each instruction:vararg
    value .req first; t .req first_t; sum .req first_sum
    \instruction
    dynorm_forget "value, t, sum"
    value .req second; t .req second_t; sum .req second_sum
    dynorm_second \instruction
    dynorm_forget "value, t, sum"
.endm

@ If direct, the scale and the start already hold the slope and the offset.
.macro dynorm_argument direct
  .if \direct
    dynorm_each mla value, value, scale, start
  .else
    .if {in_bits} == 8
      dynorm_each smlabb value, value, scale, start
    .endif
    @ Where the difference saturates the curve is flat, so saturating equals clamping.
    .if {is_seed} == 0
      dynorm_each ssat value, #16, value
    .endif
    .if {arithmetic} == .LSHORT
      dynorm_each smlabt value, value, slope, offset
    .else
      dynorm_each smlawb value, slope, value, offset
    .endif
  .endif
.endm

@ Computes t from the argument, which keeps its sign.
.macro dynorm_t
  .if {arithmetic} == .LSHORT
    @ Only the top 16 bits of u count. Twice those, squared, are the shifted square.
    dynorm_each ssat value, #16, value, asr #12
    dynorm_each eor t, value, value, asr #31
    dynorm_each sub t, limit, t, lsl #1
    dynorm_each mla t, t, t, centering
  .elseif {arithmetic} == .LMEDIUM
    dynorm_each eor t, value, value, asr #31
    dynorm_each add t, t, limit
    dynorm_each usat t, #27, t
    dynorm_each sub t, t, limit
    .set .Lto_q31, 4
    .rept {squarings}
      dynorm_each lsl t, t, #.Lto_q31
      dynorm_each smulwt sum, t, t
      dynorm_each sub t, t, sum
      .set .Lto_q31, 1
    .endr
    dynorm_each add t, centering, t, lsl #2
  .else
    dynorm_each eor t, value, value, asr #31
    .if {is_seed} == 0
      dynorm_each usat t, #27, t
    .endif
    dynorm_each sub t, limit, t, lsl #4
    .rept {squarings}
      dynorm_each smmul t, t, t
    .endr
    dynorm_each add t, centering, t, lsl #1 << {squarings}
  .endif
.endm

.macro dynorm_newton
    dynorm_each smulwt value, value, sum
    dynorm_each smultt sum, sum, sum
    dynorm_each lsl value, value, #10
    dynorm_each smmla sum, value, value, sum
    dynorm_each lsl sum, sum, #3
    dynorm_each rsb sum, sum, #1 << 31
    dynorm_each smlawt sum, sum, value, value
.endm

@ The limit in the form in which dynorm_t takes it.
.if {arithmetic} == .LSHORT
  .if {squarings} != 1
    .error "the short arithmetic squares once"
  .endif
  .set .Llimit, {limit} >> 12 << 1
.elseif {arithmetic} == .LMEDIUM
  .set .Llimit, (1 << 27) - 1 - {limit}
.else
  .set .Llimit, {limit} << 4
.endif

.macro dynorm_step product, coefficient, first_above, second_above
    \product first_sum, \first_above, first_t, \coefficient
    dynorm_second \product second_sum, \second_above, second_t, \coefficient
.endm

@ One step of Horner's rule for both elements. The first step starts from the coefficient in r10.
.macro dynorm_horner power, coefficient, first_above=first_sum, second_above=second_sum
  .if \power < 0
  .elseif \power >= {wide_steps}
    dynorm_step smlatt, \coefficient, \first_above, \second_above
  .elseif {arithmetic} == .LMEDIUM
    dynorm_step smlawt, \coefficient, \first_above, \second_above
  .else
    dynorm_step smmla, \coefficient, \first_above, \second_above
  .endif
.endm

@ A last odd element goes through once more, marked by an x of 0.
.macro dynorm_gate_pair pair, curve, odd, done
    dynorm_each add sum, one, sum, asr #1
    cbz x, .Lwrite_odd\@
    ldr first, [x, #-4]
    smulwb first_weight, factor, first
    smulwt second_weight, factor, first
    dynorm_weigh first_sum, first_weight, first_bias
    dynorm_weigh second_sum, second_weight, first_bias
    dynorm_store shift, 0, first_sum, second_sum
    blo \pair
    bne \done
\odd:
    ldm sp, {{r4-r11}}
    dynorm_load first
    smlabb first, first, scale, start
    movs x, #0
    b \curve
.Lwrite_odd\@:
    ldr first, [sp, #.Llast_x]
    ldrh first, [first]
    smulwb first_weight, factor, first
    dynorm_write first_sum, first_weight, first_bias, shift
.endm

.macro dynorm_loop direct
    push {{r4-r11}}
  .if .Lpaired
    cmp x, last_x
    beq .Lodd_element\@
  .endif
.Lpair\@:
    ldm sp, {{r4-r11}}
  .if {in_bits} == 16
    ldr second, [x], #4
    smlabb first, second, scale, start
    smlatb second, second, scale, start
  .else
    dynorm_load first
    dynorm_second dynorm_load second
  .endif
    @ Nothing else in the loop sets the flags.
    cmp x, last_x
.Lcurve\@:
    dynorm_argument \direct
    dynorm_t
    ldmdb coefficients!, {{r8-r10}}
    dynorm_horner ({degree}-1), r9, r10, r10
    dynorm_horner ({degree}-2), r8
  .set .Lpower, {degree} - 3
  .rept {degree} / 3
    @ The last load may start before the coefficients.
    ldmdb coefficients!, {{r8-r10}}
    dynorm_horner .Lpower, r10
    dynorm_horner (.Lpower-1), r9
    dynorm_horner (.Lpower-2), r8
    .set .Lpower, .Lpower - 3
  .endr
  .if {last_shift}
    dynorm_each lsl sum, sum, #{last_shift}
  .endif
  .if {is_seed}
    dynorm_newton
  .else
    dynorm_each eor sum, sum, value, asr #31
  .endif

    ldrd first_bias, shift, [sp, #.Lcommon_bias]
  .if {gated}
    dynorm_gate_pair .Lpair\@, .Lcurve\@, .Lodd_element\@, .Ldone\@
  .elseif .Lpaired == 0
    cbz biases, .Lwrite\@
    ldr first_bias, [biases], #4
.Lwrite\@:
    ldr first_weight, [weights], #4
    dynorm_write first_sum, first_weight, first_bias, shift
    bls .Lpair\@
  .else
    cbz biases, .Lwithout_biases\@
    ldrd first_bias, second_bias, [biases], #8
.Lwrite\@:
    ldrd first_weight, second_weight, [weights], #8
    dynorm_weigh first_sum, first_weight, first_bias
    dynorm_weigh second_sum, second_weight, second_bias
    dynorm_store shift, 0, first_sum, second_sum
    blo .Lpair\@
    bne .Ldone\@

    @ A last odd element goes through with its bias as the common one, marked by an x of 0.
.Lodd_element\@:
    cbz biases, .Lload_odd\@
    ldr biases, [biases]
    str biases, [sp, #.Lcommon_bias]
    movs biases, #0
.Lload_odd\@:
    ldm sp, {{r4-r11}}
    dynorm_load first
    .if {in_bits} == 16
      smlabb first, first, scale, start
    .endif
    movs x, #0
    b .Lcurve\@
.Lwithout_biases\@:
    cbz x, .Lwrite_odd\@
    mov second_bias, first_bias
    b .Lwrite\@
.Lwrite_odd\@:
    ldr first_weight, [weights]
    dynorm_write first_sum, first_weight, first_bias, shift
  .endif
.Ldone\@:
    add sp, #40
    pop {{r4-r11, pc}}
.endm

.macro dynorm_function
    push {{r4-r11, lr}}
    add coefficients, r2, #4 * ({degree} + 1)
    @ Loads the center and the input's shift, and then the common bias, the final shift and the length.
    ldm r1, {{r4, r5, slope, offset}}
  .if {gated}
    ldrd r8, r9, [r0, #16]
    ldr r10, [r0, #28]
    ldm r0, {{x, y, weights}}
    ldr factor, [weights]
  .else
    ldm r0, {{x, y, weights, biases, r8, r9, r10}}
  .endif
    push {{r8, r9}}
    sub r10, #1
    add last_x, x, r10, lsl #{in_bits} / 16
    sub r10, r5, #16
    movs scale, #1
    lsl scale, scale, r10
    negs start, r4
    muls start, scale, start
    movw limit, #.Llimit & 0xffff
    movt limit, #.Llimit >> 16
    mov centering, #0x80000000
  .if {arithmetic} == .LMEDIUM
    orr centering, #0x8000
  .elseif {arithmetic} == .LSHORT && {in_bits} == 8
    @ If no i8 can reach the clamp, the argument is one product and one sum.
    eor r12, start, start, asr #31
    sub r12, r12, start, asr #31
    add r12, r12, scale, lsl #7
    cmp r12, #0x8000
    bhs .Lclamped\@
    asrs slope, #16
    mla start, start, slope, offset
    muls scale, slope, scale
    dynorm_loop 1
.Lclamped\@:
  .endif
    dynorm_loop 0
    dynorm_forget_stage
.endm

dynorm_assemble "first, second, start, scale, slope, offset, last_x, limit, centering, coefficients, first_t, second_t, first_sum, second_sum, first_weight, second_weight, shift, first_bias, second_bias, factor, one", "second, each, argument, t, newton, step, horner, gate_pair, loop"
