@ scale_band(band, maps): the last pass of a centered norm over one vector of columns, each with the map of its
@ lane. It has the bits of `row_scale.rs`, or on 16-bit lanes those of `i16_scale.rs`.

x .req r0; maps .req r1; y .req r2; stride .req r3; minus_shift .req r12
value .req q0; weight .req q1; bias .req q2; offset .req q3
@ The first names are for 32-bit lanes, and the second for 16-bit ones.
pivot .req q4; input_shift .req q5; factor .req q6
high .req q4; low .req q5; sum .req q6

.macro dynorm_product factor
  .if {arithmetic} == .LSHORT
    vmullt.s16 value, value, \factor
  .else
    vmulh.s32 value, value, \factor
  .endif
.endm

.macro dynorm_i16_row
  .if {in_bits} == 16
    vldrht.u16 value, [x]
  .else
    vldrbt.s16 value, [x]
  .endif
    vmulh.s16 sum, value, low
    add x, x, stride, lsl #{in_bits} / 16
    vmul.i16 value, value, high
    vadd.i16 sum, sum, offset
    vadd.i16 value, value, sum
    vmulh.s16 value, value, weight
    vqadd.s16 value, value, bias
    vshl.s16 value, minus_shift
    vqmovnb.s16 value, value
    vpst
    vstrbt.16 value, [y]
.endm

.macro dynorm_i32_row
  .if {in_bits} == 16
    vldrht.s32 value, [x]
  .else
    vldrbt.s32 value, [x]
  .endif
    vsub.i32 value, value, pivot
    add x, x, stride, lsl #{in_bits} / 16
    vshl.s32 value, value, input_shift
    dynorm_product factor
    vsub.i32 value, value, offset
    dynorm_product weight
    vadd.i32 value, value, bias
    vshl.s32 value, minus_shift
    vqmovnb.s32 value, value
  .if {out_bits} == 16
    vpst
    vstrht.32 value, [y]
  .else
    vqmovnb.s16 value, value
    vpst
    vstrbt.32 value, [y]
  .endif
.endm

.macro dynorm_function
    push {{lr}}
    vpush {{d8-d13}}
    lctp
    ldr r2, [r0, #8]
    vldrw.u32 pivot, [maps]
    ldrd lr, stride, [r0, #12]
    vldrw.u32 input_shift, [maps, #16]
    ldr minus_shift, [maps, #96]
    vldrw.u32 weight, [maps, #64]
    rsb minus_shift, minus_shift, #0
    vldrw.u32 bias, [maps, #80]
  .if {i16_lanes}
    vctp.16 r2
    vldrw.u32 offset, [maps, #32]
  .else
    vctp.32 r2
    vldrw.u32 factor, [maps, #32]
    vldrw.u32 offset, [maps, #48]
    .if {arithmetic} == .LMEDIUM
      vrshr.s32 weight, weight, #16
      vshl.i32 weight, weight, #16
    .endif
  .endif
    ldrd x, y, [r0]
    dls lr, lr
.Lrow\@:
    vpst
  .if {i16_lanes}
    dynorm_i16_row
  .else
    dynorm_i32_row
  .endif
    add y, y, stride, lsl #{out_bits} / 16
    le lr, .Lrow\@
    vpop {{d8-d13}}
    pop {{pc}}
.endm

dynorm_assemble "x, maps, y, stride, minus_shift, value, weight, bias, offset, pivot, input_shift, factor, high, low, sum", "product, i16_row, i32_row"
