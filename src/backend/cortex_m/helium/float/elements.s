@ Loading and storing one vector.

@ The bytes of an element, as a power of two.
.macro dynorm_size_bits format
    .set .Lsize_bits, 1 + ((\format == .LF32) & 1)
.endm

@ Loads the next elements into lanes of this many bits. With "t", the predicate masks those of 32.
.macro dynorm_load value, from, format, bits=32, masked
  .ifnb \masked
    vpst
  .endif
  .if \bits == 16
    vldrh.u16 \value, [\from], #16
  .elseif \format == .LF32
    vldrw\masked\().u32 \value, [\from], #16
  .else
    vldrh\masked\().u32 \value, [\from], #8
    .if \format == .LF16
      vcvtb.f32.f16 \value, \value
    .else
      vshl.i32 \value, \value, #16
    .endif
  .endif
.endm

@ Loads one element as an f32 into a core register, by way of s0.
.macro dynorm_load_one into, from, format
  .if \format == .LF32
    ldr \into, [\from], #4
  .else
    ldrh \into, [\from], #2
    .if \format == .LF16
      vmov s0, \into
      vcvtb.f32.f16 s0, s0
      vmov \into, s0
    .else
      lsl \into, \into, #16
    .endif
  .endif
.endm

@ Stores one vector. It may overwrite q1.
.macro dynorm_store result, to, format, bits=32, masked
  .if \bits == 16
    vstrh.16 \result, [\to], #16
  .elseif \format == .LF32
    .ifnb \masked
    vpst
    .endif
    vstrw\masked\().32 \result, [\to], #16
  .else
    .if \format == .LF16
      vcvtb.f16.f32 \result, \result
    .else
      @ Rounds half up, from one less if the last bit is even. Helium's NaN has no low bits to carry.
      vshl.i32 q1, \result, #15
      vshr.s32 q1, q1, #31
      vmvn q1, q1
      vadd.i32 \result, \result, q1
      vrshr.u32 \result, \result, #16
    .endif
    .ifnb \masked
    vpst
    .endif
    vstrh\masked\().32 \result, [\to], #8
  .endif
.endm

.macro dynorm_forget_elements
    dynorm_forget , "size_bits, load, load_one, store, forget_elements"
.endm
