@ gate(plane, argument, coefficients, one): an activation of i16, with the bits of `Gate`.
@
@   for each element q:
@       a = slope * saturate(q << input_shift)
@       n = polynomial(|a|), with the sign of a
@       y = stage(n / 2 + one), with the weight q * factor >> 16

factor .req r4; input_shift .req r5; twice_one .req r8; sign .req q1; slope .req q7

@ `weights` reads the input a second time, which takes no register while the curve runs.
.macro dynorm_gate
    dynorm_load
    dynorm_on .LINTEGER, 2, vqshl.s32 value, input_shift
    dynorm_on .LPRODUCT, 2, vqdmulh.s32 value, value, slope
    dynorm_on .LINTEGER, 1, vshr.s32 sign, value, #31
    dynorm_on .LINTEGER, 1, veor value, value, sign
    dynorm_polynomial
    dynorm_on .LINTEGER, 1, veor value, sum, sign
    dynorm_on .LMEMORY, 1, vldrh.s32 weight, [weights], #8
    dynorm_on .LINTEGER, 1, vshl.i32 weight, weight, #15
    dynorm_on .LPRODUCT, 1, vqdmulh.s32 weight, weight, factor
    dynorm_on .LINTEGER, 1, vhadd.s32 value, value, twice_one
    dynorm_product value, value, weight
    dynorm_on .LINTEGER, 1, vadd.i32 value, value, common_bias
    dynorm_on .LINTEGER, 1, vshl.s32 value, minus_shift
    dynorm_store
.endm

.macro dynorm_function
    push {{r4-r11, lr}}
    vpush {{d8-d15}}
    lctp
    lsl twice_one, r3, #1
    ldrd input_shift, r6, [r1, #4]
    @ The product with the slope doubles.
    subs input_shift, #1
    vdup.32 slope, r6
    mov table, r2
    dynorm_set_limit r1
    ldrd common_bias, minus_shift, [r0, #16]
    rsb minus_shift, minus_shift, #0
    ldr count, [r0, #28]
    ldm r0, {{x, y, weights}}
    ldr factor, [weights]
    mov weights, x
  .if {out_bits} == 16
    dynorm_interleave dynorm_gate, dynorm_registers, skew=2
    beq .Ldone\@
  .endif
    dlstp.32 count, count
.Lvector\@:
    dynorm_gate
    letp count, .Lvector\@
.Ldone\@:
    vpop {{d8-d15}}
    pop {{r4-r11, pc}}
    dynorm_forget_polynomial
    dynorm_forget_stage
.endm

dynorm_assemble "factor, input_shift, twice_one, sign, slope", "gate"
