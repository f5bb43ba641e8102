@ sigmoid(row, argument, coefficients): DyT and Derf, over a row or over planes, with the bits of
@ `math/fixed/sigmoid.rs`.
@
@   for each element q:
@       a = slope * saturate((q - center) << input_shift) + offset
@       y = stage(polynomial(|a|), with the sign of a)
@
@ If the polynomial is a seed, Newton's step takes the place of the sign, and `sign` holds all of a.

center .req r4; input_shift .req r5; offset .req r8; sign .req q1; slope .req q7

.macro dynorm_seeded_curve
    dynorm_on .LINTEGER, 1, vshl.i32 value, value, #15
    dynorm_on .LPRODUCT, 2, vqdmulh.s32 sign, value, slope
    dynorm_on .LINTEGER, 1, vshr.s32 value, sign, #31
    dynorm_on .LINTEGER, 1, veor value, value, sign
    dynorm_polynomial
    dynorm_on .LINTEGER, 1, vshllt.s16 value, sum, #16
    dynorm_on .LPRODUCT, 2, vmulh.s32 sign, sign, value
    dynorm_on .LPRODUCT, 1, vmullt.s16 sum, sum, sum
    dynorm_on .LINTEGER, 1, vshl.i32 sign, sign, #10
    dynorm_on .LPRODUCT, 2, vmulh.s32 value, sign, sign
    dynorm_on .LINTEGER, 1, vadd.i32 sum, sum, value
    dynorm_on .LCORE, 1, mvn lower, #7
    dynorm_on .LCORE, 1, mov higher, #1 << 31
    dynorm_on .LPRODUCT, 1, vmul.i32 sum, sum, lower
    dynorm_on .LINTEGER, 1, vshllt.s16 value, sign, #16
    dynorm_on .LINTEGER, 1, vadd.i32 sum, sum, higher
    dynorm_on .LPRODUCT, 2, vmulh.s32 value, sum, value
    dynorm_on .LINTEGER, 1, vadd.i32 value, value, sign
.endm

@ With `loads`, the weights and biases go to q4 and q5 where the integer pipe is busy.
.macro dynorm_curve loads=0
  .if {is_seed}
    dynorm_seeded_curve
    .exitm
  .endif
    @ Where the difference saturates the curve is flat, so saturating equals clamping.
  .if {has_center}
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
    dynorm_interleave dynorm_biased_vector, dynorm_registers, skew=(2+{has_center})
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

dynorm_assemble "center, input_shift, offset, sign, slope", "seeded_curve, biased_vector"
