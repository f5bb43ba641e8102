@ scale(row, curve): the last pass of a norm, over a row or over planes, with the bits of
@ `row_scale.rs`.
@
@   for each element q:
@       y = stage(((q - pivot) << input_shift) * factor - offset)

pivot .req r4; input_shift .req r5; offset .req r12; factor .req q2; rest .req r12
plane_biases .req r6; channels .req r7; positions .req r8

.macro dynorm_curve
  .if {centered} || {in_bits} == 8
    vsub.i32 value, value, pivot
  .endif
    vshl.s32 value, input_shift
    dynorm_product value, value, factor
  .if {centered}
    vsub.i32 value, value, offset
  .endif
.endm

.macro dynorm_return
    pop {{r4, r5, r9, pc}}
.endm

.macro dynorm_row
    dynorm_read_row
    beq .Lcommon_bias\@
    dynorm_loop each
.Lcommon_bias\@:
  .if {centered} || {arithmetic} == .LSHORT
    dynorm_loop common
  .else
    @ Doubling cannot saturate: RMSNorm's weighted value is at most 2^29, and loading holds the bias
    @ below that.
    lsls common_bias, #1
    sub minus_shift, #1
    .if {arithmetic} == .LMEDIUM && {out_bits} == 16
      cmn minus_shift, #{usual_shift} + 1
      bne .Lany_shift\@
      and rest, count, #31
      lsr count, count, #5
      wls count, count, .Lrest\@
.Lblock\@:
      .rept 8
        dynorm_vector doubled, ({usual_shift}+1)
      .endr
      le count, .Lblock\@
.Lrest\@:
      movs count, rest
      beq .Ldone\@
    .endif
.Lany_shift\@:
    dlstp.32 count, count
.Lvector\@:
    dynorm_vector doubled
    letp count, .Lvector\@
.Ldone\@:
    dynorm_return
  .endif
.endm

.macro dynorm_planes
    push {{plane_biases, channels, positions}}
    ldrd plane_biases, common_bias, [r0, #12]
    ldr minus_shift, [r0, #20]
    rsb minus_shift, minus_shift, #0
    ldrd channels, positions, [r0, #24]
    ldm r0, {{x, y, weights}}
.Lplane\@:
    ldr lr, [weights], #4
    vdup.32 weight, lr
  .if {arithmetic} == .LMEDIUM
    vrshrnt.i32 top, weight, #16
  .endif
    cbz plane_biases, .Lvalues\@
    ldr common_bias, [plane_biases], #4
.Lvalues\@:
    dlstp.32 count, positions
.Lvector\@:
    dynorm_vector common, in_plane=1
    letp count, .Lvector\@
    @ The last vector has stepped past the plane's end.
    rsb lr, positions, #0
    and lr, #3
    sub x, x, lr, lsl #{in_bits} / 16
    sub y, y, lr, lsl #{out_bits} / 16
    subs channels, #1
    bne .Lplane\@
    pop {{plane_biases, channels, positions}}
    dynorm_return
.endm

.macro dynorm_function
    push {{r4, r5, r9, lr}}
    lctp
    ldm r1, {{pivot, input_shift, r9, offset}}
    vdup.32 factor, r9
  .if {arithmetic} == .LMEDIUM
    vmov.i32 top, #0
  .endif
  .if {planes}
    dynorm_planes
  .else
    dynorm_row
  .endif
    dynorm_forget_stage
.endm

dynorm_assemble "pivot, input_shift, offset, factor, rest, plane_biases, channels, positions", "row, planes"
