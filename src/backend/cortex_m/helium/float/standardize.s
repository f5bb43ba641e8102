@ standardize(row, curve) and scale_f16(row, factor): the last pass of a norm.
@
@   for each element x:
@       x = x * scale - pivot           only for the curve Rescaled
@       y = stage(x * factor - offset)  the curve Scale has no offset

factor .req r4; offset .req r5; scale .req r6; pivot .req r12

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
    dynorm_row unrolled=({bits}==16)
.endm

dynorm_assemble "factor, offset, scale, pivot"
