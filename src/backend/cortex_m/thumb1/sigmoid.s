@ sigmoid(row, argument, coefficients): an odd polynomial, with the bits of `math/fixed/sigmoid.rs`.
@
@   for each element q:
@       d = saturate((q - center) << input_shift)
@       a = d * high + (d * low >> 16) + offset
@       t = (1 - min(|a|, limit))^(2^squarings) - 1/2
@       y = stage(polynomial(t), with the sign of a)
@
@ where high and low are the halves of the slope. The short arithmetic has only the high one. If the
@ polynomial is a seed, Newton's step takes the place of the sign, and `sign` holds all of a.

sign .req r10; constant .req r11; linear .req r12
@ The long arithmetic needs these registers for t and for its products.
quadratic .req lr; t_low .req r12; t_high .req r11
@ The offsets of the locals on the stack.
.set .Lcenter, 0
.set .Linput_shift, 4
.set .Lhigh, 8
.set .Llow, 12
.set .Loffset, 16
.set .Lfinal_shift, 20
.set .Lcoefficients, 24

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
  .elseif {arithmetic} > .LMEDIUM
    ldr factor, ={limit}
    subs value, factor, value
    bhs .Lwithin_limit\@
    movs value, #0
.Lwithin_limit\@:
    lsls value, #4
    .rept {squarings}
      @ The value is not negative, so twice the middle product fits.
      uxth temp, value
      lsrs value, #16
      lsls factor, value, #1
      muls factor, temp
      muls temp, temp
      lsrs temp, #16
      adds factor, temp
      lsrs factor, #16
      muls value, value
      adds value, factor
    .endr
    lsls value, #1 << {squarings}
    uxth temp, value
    mov t_low, temp
    lsrs factor, value, #16
    ldr temp, =0x8000
    subs factor, temp
    mov t_high, factor
    .exitm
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

@ `mul_high` of the value and t, whose halves are apart already.
.macro dynorm_times_t
    uxth temp, value
    asrs value, #16
    mov factor, t_low
    movs shift, temp
    muls shift, factor
    lsrs shift, #16
    muls factor, value
    adds factor, shift
    mov shift, t_high
    muls value, shift
    muls temp, shift
    uxth shift, factor
    adds temp, shift
    asrs factor, #16
    asrs temp, #16
    adds value, factor
    adds value, temp
.endm

.macro dynorm_polynomial
    ldr value, [sp, #.Lcoefficients + 4 * {degree}]
  .set .Lpower, {degree} - 1
  .rept {degree} - 3
    dynorm_product 0
    dynorm_with adds, .Lcoefficients+4*.Lpower
    .set .Lpower, .Lpower - 1
  .endr
  .irp coefficient, quadratic, linear, constant
    .if {arithmetic} > .LMEDIUM
      dynorm_times_t
      dynorm_with adds, .Lcoefficients+4*.Lpower
    .else
      dynorm_product {wide_steps}
      add value, \coefficient
    .endif
    .set .Lpower, .Lpower - 1
  .endr
  .if {last_shift}
    lsls value, #{last_shift}
  .endif
.endm

.macro dynorm_newton
    asrs factor, value, #16
    mov value, sign
    dynorm_product 1
    lsls value, #10
    mov sign, value
    muls factor, factor
    mov t_low, factor
    movs factor, value
    dynorm_long_product
    add value, t_low
    lsls value, #3
    ldr temp, =1 << 31
    subs value, temp, value
    mov factor, sign
    asrs factor, #16
    dynorm_product 1
    add value, sign
.endm

.macro dynorm_function
    dynorm_enter
    sub sp, #4 * ({degree} + 2)
    add r3, sp, #4
    ldm r2!, {{r4-r6}}
    stm r3!, {{r4-r6}}
    mov constant, r4
    mov linear, r5
    mov quadratic, r6
  .rept {degree} / 2 - 1
    ldm r2!, {{r4, r5}}
    stm r3!, {{r4, r5}}
  .endr
  .if {degree} % 2
    ldr r4, [r2]
    str r4, [r3]
  .endif
    @ Loads the center, the input's shift, the slope and the offset.
    ldm r1!, {{r2-r4, r6}}
    subs r3, #16
    uxth r5, r4
    asrs r4, #16
    push {{r2-r6}}
    dynorm_read_row
    str shift, [sp, #.Lfinal_shift]
    dynorm_choose_biases
    b .Lelement\@

.Lflat\@:
    @ Where the difference saturates the curve is flat, so saturating equals clamping.
    dynorm_saturate 16, .Largument\@
.Lelement\@:
    dynorm_load
  .if {is_central} == 0
    dynorm_with subs, .Lcenter
  .endif
    dynorm_with lsls, .Linput_shift
    dynorm_unless_fits 16, .Lflat\@
.Largument\@:
  .if {arithmetic} != .LSHORT
    ldr factor, [sp, #.Llow]
    muls factor, value
    asrs factor, #16
  .endif
    dynorm_with muls, .Lhigh
  .if {arithmetic} != .LSHORT
    adds value, factor
  .endif
  .if {is_central} == 0
    dynorm_with adds, .Loffset
  .endif
    asrs factor, value, #31
  .if {is_seed}
    mov sign, value
  .else
    mov sign, factor
  .endif
    eors value, factor
    dynorm_t
    dynorm_polynomial
  .if {is_seed}
    dynorm_newton
  .else
    mov factor, sign
    eors value, factor
  .endif

    ldm weights!, {{factor}}
  .if {arithmetic} == .LMEDIUM
    ldr temp, =0x8000
    adds factor, temp
  .endif
    dynorm_write 1, .Lelement\@, .Ldone\@
.Ldone\@:
    dynorm_return (28+4*{degree})
    .ltorg
    dynorm_forget_stage
.endm

dynorm_assemble "sign, constant, linear, quadratic, t_low, t_high", "with, t, times_t, polynomial, newton"
