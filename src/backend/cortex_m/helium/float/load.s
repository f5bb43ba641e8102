@ Loads the next elements into lanes of this many bits.
.macro dynorm_load value, from, format, bits
  .if \bits == 16
    vldrh.u16 \value, [\from], #16
  .elseif \format == .LF32
    vldrw.u32 \value, [\from], #16
  .else
    vldrh.u32 \value, [\from], #8
    .if \format == .LF16
      vcvtb.f32.f16 \value, \value
    .else
      vshl.i32 \value, \value, #16
    .endif
  .endif
.endm
