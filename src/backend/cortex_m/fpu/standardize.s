@ standardize(row, curve): the last pass of a norm, over a row or over planes.
@
@   for each element x:
@       x = x * scale - pivot           only for the curve Rescaled
@       y = stage(x * factor - offset)  the curve Scale has no offset

factor .req s0; offset .req s1; scale .req s2; pivot .req s3
channels .req r4; positions .req r5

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

@ A plane keeps its weight in s13, and its bias in s12.
.macro dynorm_in_plane values:vararg
  .irp element, \values
    dynorm_curve \element
  .endr
  .irp element, \values
    vmul.f32 \element, \element, s13
  .endr
  .irp element, \values
    vadd.f32 \element, \element, bias
  .endr
.endm

.macro dynorm_planes
    push {{channels, positions, lr}}
    ldm r0, {{x, y, weights, biases, channels, positions}}
    @ Adding -0 changes nothing.
    mov temp, #0x80000000
    vmov bias, temp
    vmov.f32 s13, #1.0
.Lplane\@:
    cbz weights, .Lbias\@
    dynorm_load s13, weights, {weight_format}
.Lbias\@:
    cbz biases, .Lvalues\@
    dynorm_load bias, biases, {weight_format}
.Lvalues\@:
  .if {format} == .LF32 && {curve} != .LRESCALED
    subs count, positions, #4
    blo .Lrest\@
.Lblock\@:
    vldmia x!, {{s4-s7}}
    dynorm_in_plane s4, s5, s6, s7
    vstmia y!, {{s4-s7}}
    subs count, #4
    bhs .Lblock\@
.Lrest\@:
    adds count, #4
    beq .Lnext\@
  .else
    mov count, positions
  .endif
.Lelement\@:
    dynorm_load value, x, {format}
    dynorm_in_plane value
    dynorm_store value
    subs count, #1
    bne .Lelement\@
.Lnext\@:
    subs channels, #1
    bne .Lplane\@
    pop {{channels, positions, pc}}
.endm

.macro dynorm_function
  .if {curve} == .LRESCALED
    vldmia r1, {{factor, offset, scale, pivot}}
  .else
    vldmia r1, {{factor, offset}}
  .endif
  .if {planes}
    dynorm_planes
  .else
    .if {format} != .LF32
      push {{lr}}
    .endif
    dynorm_row
  .endif
    dynorm_forget_stage
.endm

dynorm_assemble "factor, offset, scale, pivot, channels, positions", "curve, four, in_plane, planes"
