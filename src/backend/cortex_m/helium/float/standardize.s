@ standardize(row, curve) and scale_f16(row, factor): the last pass of a norm, over a row or over planes.
@
@   for each element x:
@       x = x * scale - pivot           only for the curve Rescaled
@       y = stage(x * factor - offset)  the curve Scale has no offset

factor .req r4; offset .req r5; scale .req r6; pivot .req r12; gain .req r7; plane_bias .req r8
weight .req q1; bias .req q2

.macro dynorm_curve
  .if {curve} == .LRESCALED
    vmul.f32 value, value, scale
    vsub.f32 value, value, pivot
  .endif
    vmul.f{bits} value, value, factor
    dynorm_fetch_weight
  .if {curve} != .LSCALE
    vsub.f32 value, value, offset
  .endif
    dynorm_fetch_bias
.endm

.macro dynorm_return
  .if {planes}
    pop {{r4-r8, pc}}
  .else
    pop {{r4-r6, pc}}
  .endif
.endm

.macro dynorm_function
  .if {planes}
    push {{r4-r8, lr}}
  .else
    push {{r4-r6, lr}}
  .endif
    lctp
  .if {bits} == 16
    mov factor, r1
  .elseif {curve} == .LRESCALED
    ldm r1, {{factor, offset, scale, pivot}}
  .else
    ldrd factor, offset, [r1]
  .endif
    dynorm_run unrolled=({bits}==16)
.endm

dynorm_assemble "factor, offset, scale, pivot"
