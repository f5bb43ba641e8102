@ sigmoid(row, argument): DyT and Derf, with the bits of `math/fixed/sigmoid.rs`.
@
@   for each element q:
@       d = saturate((q - center) << input_shift)
@       a = d * high + (d * low >> 16) + offset
@       t = (1 - min(|a|, limit))^(2^squarings) - 1/2
@       y = stage(polynomial(t), with the sign of a)
@
@ where high and low are the halves of the slope. The short arithmetic has only the high one.

sign .req r10; constant .req r11; linear .req r12; quadratic .req lr
@ On the stack.
.set .Lcenter, 0
.set .Linput_shift, 4
.set .Lhigh, 8
.set .Llow, 12
.set .Loffset, 16

.macro dynorm_with instruction, place
    ldr temp, [sp, #\place]
    \instruction value, temp
.endm

@ From the magnitude in `value` to the top 16 bits of t in `factor`.
.macro dynorm_t
  .if {arithmetic} == .LSHORT
    @ Only the top 16 bits of u count.
    lsrs value, #12
    ldr factor, ={limit} >> 12
    subs factor, value
    bhs .Lwithin_limit\@
    movs factor, #0
.Lwithin_limit\@:
    muls factor, factor
    lsrs factor, #14
  .else
    ldr factor, ={limit}
    cmp value, factor
    blo .Lwithin_limit\@
    movs value, factor
.Lwithin_limit\@:
    lsls value, #4
    .rept {squarings}
      lsrs factor, value, #16
      uxth temp, value
      muls temp, factor
      lsrs temp, #16
      muls factor, factor
      subs value, factor
      subs value, temp
      lsls value, #1
    .endr
    lsrs factor, value, #14
    adds factor, #1
    lsrs factor, #1
  .endif
    ldr temp, =0x8000
    subs factor, temp
.endm

.macro dynorm_polynomial
  .set .Lpower, 8
  .irp coefficient, {c8}, {c7}, {c6}, {c5}, {c4}, {c3}
    .if .Lpower == {degree}
      ldr value, =\coefficient
    .elseif .Lpower < {degree}
      dynorm_product 0
      ldr temp, =\coefficient
      adds value, temp
    .endif
    .set .Lpower, .Lpower - 1
  .endr
  .irp coefficient, quadratic, linear, constant
    dynorm_product {wide_steps}
    add value, \coefficient
  .endr
  .if {last_shift}
    lsls value, #{last_shift}
  .endif
.endm

.macro dynorm_function
    dynorm_enter
    @ The center, the input's shift, the slope and the offset.
    ldm r1!, {{r2-r4, r6}}
    subs r3, #16
    uxth r5, r4
    asrs r4, #16
    push {{r2-r6}}
    ldr r4, ={c0}
    mov constant, r4
    ldr r4, ={c1}
    mov linear, r4
    ldr r4, ={c2}
    mov quadratic, r4
    dynorm_read_row
    dynorm_choose_biases
    b .Lelement\@

.Lflat\@:
    @ A difference that saturates is on the flat, just as one that is clamped.
    dynorm_saturate 16, .Largument\@
.Lelement\@:
    dynorm_load
    dynorm_with subs, .Lcenter
    dynorm_with lsls, .Linput_shift
    dynorm_unless_fits 16, .Lflat\@
.Largument\@:
  .if {arithmetic} == .LMEDIUM
    ldr factor, [sp, #.Llow]
    muls factor, value
    asrs factor, #16
  .endif
    dynorm_with muls, .Lhigh
  .if {arithmetic} == .LMEDIUM
    adds value, factor
  .endif
    dynorm_with adds, .Loffset
    asrs factor, value, #31
    eors value, factor
    mov sign, factor
    dynorm_t
    dynorm_polynomial
    mov factor, sign
    eors value, factor

    ldm weights!, {{factor}}
  .if {arithmetic} == .LMEDIUM
    ldr temp, =0x8000
    adds factor, temp
  .endif
    dynorm_write 1, .Lelement\@, .Ldone\@
.Ldone\@:
    dynorm_return 20
    .ltorg
    dynorm_forget_stage
.endm

dynorm_assemble "sign, constant, linear, quadratic", "with, t, polynomial"
