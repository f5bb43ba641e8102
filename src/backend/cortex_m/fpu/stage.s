@ The output stage: y = weight * gain * value + bias, rounded to the output's type.
@
@ The including file defines dynorm_curve, the registers `gain` and `plane_bias`, and .Lhas_gain.

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req r12
channels .req r5; positions .req r6; layer_gain .req r10

.macro dynorm_in_row label
    dynorm_load value, x, {format}
    dynorm_curve \label
  .if .Lhas_gain
    dynorm_with vmul.f32, value, value, gain
  .endif
    cbz weights, .Lweighted\@
    dynorm_load first, weights, {weight_format}
    dynorm_each vmul.f32, value, value, first
.Lweighted\@:
    cbz biases, .Lbiased\@
    dynorm_load second, biases, {weight_format}
    dynorm_each vadd.f32, value, value, second
.Lbiased\@:
    dynorm_store y, {format}, ({weight_format}==.LF32)
.endm

@ The gain holds the plane's weight too.
.macro dynorm_in_plane label
    dynorm_load value, x, {format}
    dynorm_curve \label
    dynorm_with vmul.f32, value, value, gain
    dynorm_with vadd.f32, value, value, plane_bias
    dynorm_store y, {format}, ({weight_format}==.LF32)
.endm

@ Runs over the `Planes` at r0.
.macro dynorm_planes label
    ldm r0, {{x, y, weights, biases, channels, positions}}
  .if .Lhas_gain
    vmov layer_gain, gain
  .else
    vmov.f32 gain, #1.0
  .endif
    @ Adding -0 changes nothing.
    mov temp, #0x80000000
    vmov plane_bias, temp
.Lplane\@:
    cbz weights, .Lweighted\@
    dynorm_load_one gain, weights, {weight_format}
  .if .Lhas_gain
    vmov value0, layer_gain
    vmul.f32 gain, gain, value0
  .endif
.Lweighted\@:
    cbz biases, .Lbiased\@
    dynorm_load_one plane_bias, biases, {weight_format}
.Lbiased\@:
    mov count, positions
    dynorm_by_fours count, dynorm_in_plane, \label
    subs channels, #1
    bne .Lplane\@
.endm

.macro dynorm_forget_stage
    dynorm_forget_elements
    dynorm_forget "x, y, weights, biases, count, channels, positions, layer_gain, gain, plane_bias", "curve, in_row, in_plane, planes, forget_stage"
.endm
