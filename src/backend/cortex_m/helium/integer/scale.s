@ scale(row, curve): the last pass of a norm, with the bits of `row_scale.rs`.
@
@   for each element q:
@       y = stage(((q - pivot) << input_shift) * factor - offset)

pivot .req r4; input_shift .req r5; offset .req r12; factor .req q2; rest .req r12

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

.macro dynorm_function
    push {{r4, r5, r9, lr}}
    lctp
    ldm r1, {{pivot, input_shift, r9, offset}}
    vdup.32 factor, r9
  .if {arithmetic} == .LMEDIUM
    vmov.i32 top, #0
  .endif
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
    dynorm_forget_stage
.endm

dynorm_assemble "pivot, input_shift, offset, factor, rest"
