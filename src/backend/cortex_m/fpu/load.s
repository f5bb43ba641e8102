@ Loads the next element as an f32, by way of the core register `temp` if it is a half.
.macro dynorm_load value, from, format
  .if \format == .LF32
    vldmia \from!, {{\value}}
  .else
    ldrh temp, [\from], #2
    .if \format != .LF16
      lsls temp, temp, #16
    .endif
    vmov \value, temp
    .if \format == .LF16
      vcvtb.f32.f16 \value, \value
    .endif
  .endif
.endm
