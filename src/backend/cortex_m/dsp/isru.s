@ isru(row, curve, table): DyISRU, with the bits of `math/fixed/isru.rs` and `rsqrt.rs`.
@
@   for each element q:
@       size = min(|q - zero_point|, clamp) << left >> right
@       the size takes as much of the headroom as it can, and beta the rest
@       radicand = size^2 + beta
@       seed = a polynomial of the radicand, near 1/sqrt(radicand)
@       residual = 1 - radicand * seed^2
@       y = stage(size * seed * (a series in the residual), with the sign of q - zero_point)

size .req r10; sign .req r11; table .req r12; count .req lr
@ The constants do not fit the registers. These six are loaded from the stack for each element,
clamp .req r4; left .req r5; right .req r6; headroom .req r7; beta .req r8; zero_point .req r9
@ and then their registers are reused under these names.
bits .req r4; residual .req r4; seed .req r5; radicand .req r8
weight .req r4; bias .req r5; shift .req r6

.macro dynorm_product into, first, second
  .if {arithmetic} == .LSHORT
    smultt \into, \first, \second
  .else
    smmul \into, \first, \second
  .endif
.endm

.macro dynorm_function
    push {{r4-r11, lr}}
    mov table, r2
    ldm r1, {{left, right, headroom, beta, zero_point}}
    mvn clamp, #0x80000000
    lsrs clamp, left
    @ The common bias and the final shift go on the stack too.
    ldm r0, {{x, y, weights, biases, r10, r11, count}}
    push {{r4-r11}}

.Lelement\@:
    ldm sp, {{clamp, left, right, headroom, beta, zero_point}}
    dynorm_load size
    sub size, size, zero_point
    asr sign, size, #31
    eor size, size, sign
    sub size, size, sign
    cmp size, clamp
    it gt
    movgt size, clamp
    lsl size, size, left
    lsr size, size, right
    clz bits, size
    subs bits, #1
    cmp bits, headroom
    it gt
    movgt bits, headroom
    lsl size, size, bits
    subs bits, headroom, bits
    lsls bits, #1
    lsr beta, beta, bits
  .if {arithmetic} == .LSHORT
    smlatt radicand, size, size, beta
  .else
    smmla radicand, size, size, beta
  .endif

    @ Horner's rule, with its argument in r4, and its coefficients in r6, r7 and r9.
    sub r4, radicand, #9 << 27
    lsls r4, #1
    ldm table, {{seed, r6, r7, r9}}
    smlatt seed, seed, r4, r6
    smlatt seed, seed, r4, r7
    smlatt seed, seed, r4, r9
    ldrd r6, r7, [table, #16]
    smlatt seed, seed, r4, r6
    smlatt seed, seed, r4, r7
    lsls seed, #2

    smultt residual, seed, seed
    lsls residual, #2
    dynorm_product residual, radicand, residual
    rsb residual, residual, #1 << 26
    lsls residual, #11
  .if {arithmetic} == .LSHORT
    smultt size, size, seed
  .else
    smultt r6, residual, residual
    add residual, residual, r6, asr #6
    add residual, residual, r6, asr #7
    smulwt size, size, seed
  .endif
    lsl size, size, #2
    dynorm_product residual, size, residual
    add size, size, residual, asr #6
    eor size, size, sign
    sub size, size, sign

    ldrd bias, shift, [sp, #24]
    ldr weight, [weights], #4
    cbz biases, .Lwrite\@
    ldr bias, [biases], #4
.Lwrite\@:
    dynorm_write size, weight, bias, shift
    subs count, #1
    bne .Lelement\@
    add sp, #32
    pop {{r4-r11, pc}}
    dynorm_forget_stage
.endm

dynorm_assemble "size, sign, table, count, clamp, left, right, headroom, beta, zero_point, bits, residual, seed, radicand, weight, bias, shift", "product"
