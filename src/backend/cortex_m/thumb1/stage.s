@ The output stage: y = (value * weight + bias) >> shift, saturated.

x_end .req r0; y .req r1; weights .req r2; index .req r3; value .req r4; factor .req r5; temp .req r6; shift .req r7
@ A step of 0 repeats the common bias.
biases .req r8; bias_step .req r9; common_bias .req r8
@ Only the long arithmetic uses this register.
spare .req lr

@ Reads the `Row` at r0. The index runs up to 0. Leaves the biases in r5, and the address of the
@ common bias in r4.
.macro dynorm_read_row
    movs r4, r0
    ldm r4!, {{x_end, y, weights, r5}}
    ldr shift, [r4, #4]
    ldr index, [r4, #8]
  .if {in_bits} == 16
    lsls index, #1
  .endif
    adds x_end, index
    negs index, index
.endm

@ Follows dynorm_read_row, for a loop that takes either kind of bias.
.macro dynorm_choose_biases
    movs temp, #4
    cmp r5, #0
    bne .Lchosen\@
    movs r5, r4
    movs temp, #0
.Lchosen\@:
    mov biases, r5
    mov bias_step, temp
.endm

.macro dynorm_load
  .if {in_bits} == 16
    ldrsh value, [x_end, index]
  .else
    ldrsb value, [x_end, index]
  .endif
.endm

@ The value times a factor of 16 bits: `mul_top` if wide, and `mul_tops` if not.
.macro dynorm_product wide
  .if \wide
    uxth temp, value
    muls temp, factor
    asrs temp, #16
  .endif
    asrs value, #16
    muls value, factor
  .if \wide
    adds value, temp
  .endif
.endm

@ `mul_high` of the value and the factor, from four products of their halves. It overwrites the factor,
@ and borrows the shift's register.
.macro dynorm_long_product
    uxth temp, value
    asrs value, #16
    uxth shift, factor
    asrs factor, #16
    mov spare, temp
    muls temp, shift
    lsrs temp, #16
    muls shift, value
    adds shift, temp
    muls value, factor
    mov temp, spare
    muls factor, temp
    uxth temp, shift
    adds factor, temp
    asrs shift, #16
    asrs factor, #16
    adds value, shift
    adds value, factor
.endm

@ Branches if the value does not fit this many bits.
.macro dynorm_unless_fits bits, label
  .if \bits == 16
    sxth factor, value
  .else
    sxtb factor, value
  .endif
    cmp factor, value
    bne \label
.endm

.macro dynorm_saturate bits, resume
    asrs value, #31
    movs factor, #1
    lsls factor, #\bits - 1
    subs factor, #1
    eors value, factor
    b \resume
.endm

@ Takes the weight in `factor`, rounded if the arithmetic rounds it. Ends the loop.
.macro dynorm_write biased, next_element, done
  .if {arithmetic} > .LMEDIUM
    dynorm_long_product
    ldr shift, [sp, #.Lfinal_shift]
  .else
    asrs factor, #16
    dynorm_product ({arithmetic}==.LMEDIUM)
  .endif
  .if \biased
    mov factor, biases
    ldr factor, [factor]
    add biases, bias_step
    adds value, factor
  .else
    add value, common_bias
  .endif
    asrs value, shift
    dynorm_unless_fits {out_bits}, .Lsaturate\@
.Lstore\@:
  .if {out_bits} == 16
    strh value, [y]
  .else
    strb value, [y]
  .endif
    adds y, #{out_bits} / 8
    adds index, #{in_bits} / 8
  .if {arithmetic} > .LMEDIUM
    @ A conditional branch would not reach.
    beq \done
    b \next_element
  .else
    bne \next_element
    b \done
  .endif
.Lsaturate\@:
    dynorm_saturate {out_bits}, .Lstore\@
.endm

.macro dynorm_forget_stage
    dynorm_forget "x_end, y, weights, index, value, factor, temp, shift, biases, bias_step, common_bias, spare", "enter, return, read_row, choose_biases, load, product, long_product, unless_fits, saturate, write, forget_stage"
.endm
