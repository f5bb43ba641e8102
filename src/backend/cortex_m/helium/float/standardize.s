@ standardize(row, curve) and scale_f16(row, factor): the last pass of a norm, over a row or over planes.
@
@   for each element x:
@       x = x * scale - pivot           only for the curve Rescaled
@       y = stage(x * factor - offset)  the curve Scale has no offset

factor .req r4; offset .req r5; scale .req r6; pivot .req r12
plane_weight .req q3; plane_bias .req r7; channels .req r8; positions .req r10; scalar .req r11

.macro dynorm_curve
  .if {curve} == .LRESCALED
    vmul.f32 value, value, scale
    vsub.f32 value, value, pivot
  .endif
    vmul.f{bits} value, value, factor
  .if {curve} != .LSCALE
    vsub.f32 value, value, offset
  .endif
.endm

.macro dynorm_return
    pop {{r4-r6, pc}}
.endm

@ Loads the next weight or bias as an f32, if there are any.
.macro dynorm_load_scalar into, from
    cbz \from, .Lloaded\@
  .if {weight_format} == .LF32
    ldr \into, [\from], #4
  .else
    ldrh \into, [\from], #2
    .if {weight_format} == .LF16
      vmov s0, \into
      vcvtb.f32.f16 s0, s0
      vmov \into, s0
    .else
      lsl \into, \into, #16
    .endif
  .endif
.Lloaded\@:
.endm

.macro dynorm_planes
    push {{plane_bias, channels, positions, scalar}}
    ldm r0, {{x, y, weights, biases, channels, positions}}
    @ A weight of 1, and a bias of -0, which changes nothing.
    mov scalar, #0x3f800000
    mov plane_bias, #0x80000000
.Lplane\@:
    dynorm_load_scalar scalar, weights
    dynorm_load_scalar plane_bias, biases
    vdup.32 plane_weight, scalar
    dlstp.32 count, positions
.Lvector\@:
    dynorm_load value, x, {format}, 32
    dynorm_curve
    vfmas.f32 value, plane_weight, plane_bias
    dynorm_store value
    letp count, .Lvector\@
    @ The last vector has stepped past the plane's end.
    rsb lr, positions, #0
    and lr, #3
    sub x, x, lr, lsl #1 + (({format} == .LF32) & 1)
    sub y, y, lr, lsl #1 + (({format} == .LF32) & 1)
    subs channels, #1
    bne .Lplane\@
    pop {{plane_bias, channels, positions, scalar}}
    dynorm_return
.endm

.macro dynorm_function
    push {{r4-r6, lr}}
    lctp
  .if {bits} == 16
    mov factor, r1
  .elseif {curve} == .LRESCALED
    ldm r1, {{factor, offset, scale, pivot}}
  .else
    ldrd factor, offset, [r1]
  .endif
  .if {planes}
    dynorm_planes
  .else
    dynorm_row unrolled=({bits}==16)
  .endif
    dynorm_forget_stage
.endm

dynorm_assemble "factor, offset, scale, pivot, plane_weight, plane_bias, channels, positions, scalar", "load_scalar, planes"
