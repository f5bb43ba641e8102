@ sigmoid(row, argument, polynomial): DyT and Derf, with the bits of `math/fixed/sigmoid.rs`.
@
@   for each element q:
@       a = slope * saturate((q - center) << input_shift) + offset
@       t = (1 - min(|a|, limit))^(2^squarings) - 1/2
@       y = stage(polynomial(t), with the sign of a)

center .req r4; input_shift .req r5; offset .req r8; table .req r12
sign .req q1; sum .req q2; slope .req q4; limit .req q5; centering .req q6; highest .req q7
@ Four coefficients at a time, lowest power first.
first .req r6; second .req r7; third .req r10; fourth .req r11

@ One step of Horner's rule. `top` is t, and `value` is t/2, which the doubling instruction undoes.
.macro dynorm_horner power, coefficient
  .if \power >= {degree}
  .elseif \power < {wide_steps}
    .if \power + 1 == {degree}
      vmov sum, highest
    .endif
    vqdmlash.s32 sum, value, \coefficient
  .else
    .if \power + 1 == {degree}
      vmullt.s16 sum, highest, top
    .else
      vmullt.s16 sum, sum, top
    .endif
    vadd.i32 sum, sum, \coefficient
  .endif
.endm

.macro dynorm_curve
    @ A difference that saturates is on the flat, just as one that is clamped.
    vsub.i32 value, value, center
    vqshl.s32 value, input_shift
    dynorm_product value, value, slope
    vadd.i32 value, value, offset
    vshr.s32 sign, value, #31
    veor value, value, sign
  .if {arithmetic} == .LMEDIUM
    vmin.s32 value, value, limit
    .set .Lto_q31, 4
    .rept {squarings}
      vshl.i32 value, value, #.Lto_q31
      vshrnt.i32 top, value, #16
      vmulh.s32 sum, value, top
      vsub.i32 value, value, sum
      .set .Lto_q31, 1
    .endr
    vshl.i32 value, value, #2
    vadd.i32 value, value, centering
    vshrnt.i32 top, value, #16
  .else
    vqsub.u32 value, limit, value
    vshl.i32 value, value, #4
    .rept {squarings}
      dynorm_product value, value, value
    .endr
    vshl.i32 value, value, #1 << {squarings}
    vadd.i32 top, value, centering
  .endif
  .if {wide_steps}
    vshr.s32 value, top, #1
  .endif
  .if {degree} > 8
    ldrd first, second, [table, #16]
    dynorm_horner 9, second
    dynorm_horner 8, first
  .endif
  .if {degree} > 4
    ldm table, {{first, second, third, fourth}}
    dynorm_horner 7, fourth
    dynorm_horner 6, third
    dynorm_horner 5, second
    dynorm_horner 4, first
    ldmdb table, {{first, second, third, fourth}}
  .endif
    dynorm_horner 3, fourth
    dynorm_horner 2, third
    dynorm_horner 1, second
    dynorm_horner 0, first
  .if {last_shift}
    vshl.i32 sum, sum, #{last_shift}
  .endif
    veor value, sum, sign
.endm

.macro dynorm_return
    vpop {{d8-d15}}
    pop {{r4-r11, pc}}
.endm

.macro dynorm_function
    push {{r4-r11, lr}}
    vpush {{d8-d15}}
    lctp
    mov table, r2
    ldm r1, {{center, input_shift, r6, offset}}
    vdup.32 slope, r6
    ldm table!, {{r1-r3}}
    vdup.32 limit, r1
    vdup.32 centering, r2
    vdup.32 highest, r3
    dynorm_read_row
    ldm table!, {{first, second, third, fourth}}
  .if {arithmetic} == .LMEDIUM
    @ This is the longest loop, and a second copy would pass the limit on flash.
    vmov.i32 top, #0
    dynorm_loop either
  .else
    beq .Lcommon_bias\@
    dynorm_loop each
.Lcommon_bias\@:
    dynorm_loop common
  .endif
    dynorm_forget_stage
.endm

dynorm_assemble "center, input_shift, offset, table, sign, sum, slope, limit, centering, highest, first, second, third, fourth", "horner"
