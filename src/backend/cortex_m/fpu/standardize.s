@ standardize(row, curve): the last pass of a norm.
@
@   for each element x:
@       x = x * scale - pivot           only for the curve Rescaled
@       y = stage(x * factor - offset)  the curve Scale has no offset

factor .req s0; offset .req s1; scale .req s2; pivot .req s3

.macro dynorm_curve value
  .if {curve} == .LRESCALED
    vmul.f32 \value, \value, scale
    vsub.f32 \value, \value, pivot
  .endif
    vmul.f32 \value, \value, factor
  .if {curve} != .LSCALE
    vsub.f32 \value, \value, offset
  .endif
.endm

@ Four elements of f32, whose values, weights and biases start at s4, s8 and s12.
.macro dynorm_four biased
    vldmia x!, {{s4-s7}}
    vldmia weights!, {{s8-s11}}
  .if \biased
    vldmia biases!, {{s12-s15}}
  .endif
  .irp element, s4, s5, s6, s7
    dynorm_curve \element
  .endr
    dynorm_affine 1, \biased, s4, s8, s12
    dynorm_affine 1, \biased, s5, s9, s13
    dynorm_affine 1, \biased, s6, s10, s14
    dynorm_affine 1, \biased, s7, s11, s15
  .if \biased
    vstmia y!, {{s12-s15}}
  .else
    vstmia y!, {{s4-s7}}
  .endif
.endm

.macro dynorm_loop weighted, biased
  @ Only the usual call in f32 is worth the flash of an unrolled loop.
  .if \weighted && {format} == .LF32 && {curve} != .LRESCALED
    .set .Lblock, 4
    .if {curve} == .LSCALE && \biased == 0
      .set .Lblock, 8
    .endif
    subs count, #.Lblock
    blo .Lrest\@
.Lblocks\@:
    .rept .Lblock / 4
      dynorm_four \biased
    .endr
    subs count, #.Lblock
    bhs .Lblocks\@
.Lrest\@:
    adds count, #.Lblock
    beq .Ldone\@
  .endif
.Lelement\@:
    dynorm_load value, x, {format}
    dynorm_curve value
    dynorm_write \weighted, \biased
    subs count, #1
    bne .Lelement\@
.Ldone\@:
  .if {format} == .LF32
    bx lr
  .else
    pop {{pc}}
  .endif
.endm

.macro dynorm_function
  .if {format} != .LF32
    push {{lr}}
  .endif
  .if {curve} == .LRESCALED
    vldmia r1, {{factor, offset, scale, pivot}}
  .else
    vldmia r1, {{factor, offset}}
  .endif
    dynorm_row
.endm

dynorm_assemble "factor, offset, scale, pivot", "curve, four"
