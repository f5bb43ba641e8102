@ sigmoid(row, argument, coefficients): DyT and Derf, over a row or over planes, with the bits of
@ `math/fixed/sigmoid.rs`.
@
@   for each element q:
@       a = slope * saturate((q - center) << input_shift) + offset
@       y = stage(polynomial(|a|), with the sign of a)

center .req r4; input_shift .req r5; offset .req r8; sign .req q1; slope .req q7

@ With `loads`, the weights and biases go to q4 and q5 where the integer pipe is busy.
.macro dynorm_curve loads=0
    @ Where the difference saturates the curve is flat, so saturating equals clamping.
  .if .Lwanted < 0 || {usually_has_center}
    dynorm_on .LINTEGER, 1, vsub.i32 value, value, center
  .endif
    dynorm_on .LINTEGER, 2, vqshl.s32 value, input_shift
  .if {arithmetic} == .LSHORT
    dynorm_product value, value, slope
    dynorm_on .LINTEGER, 1, vadd.i32 value, value, offset
  .else
    @ This product doubles, so the shift was one less.
    dynorm_on .LPRODUCT, 2, vqdmlash.s32 value, slope, offset
  .endif
    dynorm_on .LINTEGER, 1, vshr.s32 sign, value, #31
  .if \loads
    vldrw.u32 q4, [weights], #16
  .endif
    dynorm_on .LINTEGER, 1, veor value, value, sign
  .if \loads
    vldrw.u32 q5, [biases], #16
  .endif
    dynorm_polynomial
    dynorm_on .LINTEGER, 1, veor value, sum, sign
.endm

.macro dynorm_biased_vector
    dynorm_vector each
.endm

.macro dynorm_row
  .if {arithmetic} != .LMEDIUM && {arithmetic} != .LFULL && {out_bits} == 16
    @ The usual calls take two vectors at a time. Those to i8 do not: for speed they have the 16-bit
    @ lanes.
    beq .Lrest\@
    .if {usually_has_center} == 0
      cmp center, #0
      bne .Lrest\@
    .endif
    dynorm_interleave dynorm_biased_vector, dynorm_registers, skew=(2+{usually_has_center})
    beq .Ldone\@
  .elseif {arithmetic} == .LSHORT
    beq .Lrest\@
    dlstp.32 count, count
.Lvector\@:
    dynorm_load
    dynorm_curve loads=1
    dynorm_product value, value, q4
    vadd.i32 value, value, q5
    vshl.s32 value, minus_shift
    dynorm_store
    letp count, .Lvector\@
    b .Ldone\@
  .endif
.Lrest\@:
    dynorm_loop either
.Ldone\@:
.endm

.macro dynorm_return
    vpop {{d8-d15}}
    pop {{r4-r11, pc}}
.endm

.macro dynorm_function
    push {{r4-r11, lr}}
    vpush {{d8-d15}}
    lctp
    ldm r1, {{center, input_shift, r6, offset}}
    vdup.32 slope, r6
    mov table, r2
    dynorm_set_limit r1
  .if {arithmetic} != .LSHORT
    subs input_shift, #1
  .endif
  .if {arithmetic} == .LMEDIUM
    vmov.i32 top, #0
  .endif
    dynorm_run
    dynorm_forget_polynomial
.endm

dynorm_assemble "center, input_shift, offset, sign, slope", "biased_vector"
