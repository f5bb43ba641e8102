@ scale(row, curve): the last pass of a norm, over a row or over planes, with the bits of
@ `row_scale.rs`.
@
@   for each element q:
@       y = stage(((q - pivot) << input_shift) * factor - offset)

pivot .req r4; input_shift .req r5; offset .req r12; factor .req q2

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

@ One turn of the usual RMSNorm on i16, in 8 cycles: it ends the vector before, and starts the next.
@ The factor is in r4, and the input's shift is one less, since the products double.
.macro dynorm_turn before, this, next, has_before=1, has_next=1
  .if \has_next
    vldrh.s32 \next, [x], #8
  .endif
    vrshrnt.i32 top, weight, #16
    vqdmulh.s32 \this, \this, r4
  .if \has_before
    vstrh.32 \before, [y], #8
  .endif
  .if \has_next
    vshl.s32 \next, input_shift
  .endif
    vqdmlash.s32 \this, top, common_bias
  .if \has_next
    vldrw.u32 weight, [weights], #16
  .endif
    vqshrnb.s32 \this, \this, #{usual_shift} + 1
.endm

@ Takes 32 elements at a time, and keeps the number of the others in r12.
.macro dynorm_usual_rms_norm
    and r12, count, #31
    vmov r4, s8
    lsr count, count, #5
    vpush {{d8-d9}}
    subs input_shift, #1
    wls count, count, .Lrest\@
.Lblock\@:
    vldrh.s32 q0, [x], #8
    vshl.s32 q0, input_shift
    vldrw.u32 weight, [weights], #16
    dynorm_turn q4, q0, q2, has_before=0
  .rept 2
    dynorm_turn q0, q2, q4
    dynorm_turn q2, q4, q0
    dynorm_turn q4, q0, q2
  .endr
    dynorm_turn q0, q2, q4, has_next=0
    vstrh.32 q2, [y], #8
    le count, .Lblock\@
.Lrest\@:
    vpop {{d8-d9}}
    movs count, r12
    it eq
    popeq {{r4, r5, r9, pc}}
    adds input_shift, #1
    vdup.32 factor, r4
.endm

.macro dynorm_row
    beq .Lcommon_bias\@
    dynorm_loop each
    dynorm_return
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
      dynorm_usual_rms_norm
    .endif
.Lany_shift\@:
    dynorm_loop doubled
  .endif
.endm

.macro dynorm_return
    pop {{r4, r5, r9, pc}}
.endm

.macro dynorm_function
    push {{r4, r5, r9, lr}}
    lctp
    ldm r1, {{pivot, input_shift, r9, offset}}
  .if {arithmetic} == .LMEDIUM
    vmov.i32 top, #0
  .endif
    vdup.32 factor, r9
    dynorm_run
.endm

dynorm_assemble "pivot, input_shift, offset, factor", "turn, usual_rms_norm"
