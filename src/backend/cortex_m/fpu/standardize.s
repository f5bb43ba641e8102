@ standardize(row, curve): the last pass of a norm, over a row or over planes.
@
@   for each element x:
@       x = x * scale - pivot           only for the curve Rescaled
@       y = stage(x * factor - offset)  the curve Scale has no offset

factor .req s12; offset .req s13; scale .req s14; pivot .req s15; gain .req s4; plane_bias .req s5
.set .Lhas_gain, 0

.macro dynorm_curve label, bank=value
  .if {curve} == .LRESCALED
    dynorm_with vmul.f32, \bank, \bank, scale
    dynorm_with vsub.f32, \bank, \bank, pivot
  .endif
    dynorm_with vmul.f32, \bank, \bank, factor
  .if {curve} != .LSCALE
    dynorm_with vsub.f32, \bank, \bank, offset
  .endif
.endm

@ The usual call in f32 has weights, and biases for LayerNorm alone. It goes by 16.
.macro dynorm_usual_row
    cmp weights, #0
    beq .Lunusual\@
    cmp biases, #0
  .if {curve} == .LSCALE
    bne .Lunusual\@
  .else
    beq .Lunusual\@
  .endif
    subs count, #16
    blo .Lrest\@
.Lblock\@:
  .rept 2
    vldmia x!, {{value0-first3}}
    .irp bank, value, first
      dynorm_curve , \bank
    .endr
    .irp bank, value, first
      dynorm_load second, weights, .LF32
      dynorm_each vmul.f32, \bank, \bank, second
      .if {curve} != .LSCALE
        dynorm_load second, biases, .LF32
        dynorm_each vadd.f32, \bank, \bank, second
      .endif
    .endr
    vstmia y!, {{value0-first3}}
  .endr
    subs count, #16
    bhs .Lblock\@
.Lrest\@:
    adds count, #16
    it eq
    bxeq lr
.Lunusual\@:
.endm

.macro dynorm_function
  .if {curve} == .LRESCALED
    vldmia r1, {{factor, offset, scale, pivot}}
  .else
    vldmia r1, {{factor, offset}}
  .endif
  .if {planes}
    push {{r4-r6, lr}}
    dynorm_planes
    pop {{r4-r6, pc}}
  .else
    ldm r0, {{x, y, weights, biases, count}}
    .if {format} == .LF32 && {curve} != .LRESCALED
      dynorm_usual_row
    .endif
    push {{r4, lr}}
    dynorm_by_fours count, dynorm_in_row
    pop {{r4, pc}}
  .endif
    dynorm_forget_stage
.endm

dynorm_assemble "factor, offset, scale, pivot", "usual_row"
