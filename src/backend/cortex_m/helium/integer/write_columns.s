@ write_columns(planes, first, curves): the last pass of a norm over up to four columns, each with a
@ curve of its own. It has the bits of `row_scale.rs`, or on 16-bit lanes those of `i16_scale.rs`.

x .req r0; y .req r1; weights .req r2; biases .req r3; minus_shift .req r9; count .req lr
bias .req r4; weight_of_channel .req r5; stride .req r12
value .req q0; weight .req q1
.if {i16_lanes}
  factor .req q2; offset .req q3; pivot .req q4; input_shift .req q5
.else
  pivot .req q2; input_shift .req q3; factor .req q4; offset .req q5
.endif

.macro dynorm_product factor
  .if {arithmetic} == .LSHORT
    vmullt.s16 value, value, \factor
  .else
    vmulh.s32 value, value, \factor
  .endif
.endm

@ The top half of q * factor is what an i16 lane would hold, and wraps as that does.
.macro dynorm_weighted_half
    vmul.i32 value, value, factor
    ldrsh weight_of_channel, [weights], #2
    vadd.i16 value, value, offset
    vshr.s32 value, value, #16
    vmul.i32 value, value, weight_of_channel
    add x, x, stride, lsl #{in_bits} / 16
    vshr.s32 value, value, #16
.endm

.macro dynorm_weighted
    vsub.i32 value, value, pivot
    ldr weight_of_channel, [weights], #4
    vshl.s32 value, value, input_shift
    dynorm_product factor
  .if {arithmetic} == .LMEDIUM
    add weight_of_channel, #0x8000
    bfc weight_of_channel, #0, #16
  .endif
    vdup.32 weight, weight_of_channel
  .if {centered}
    vsub.i32 value, value, offset
  .endif
    dynorm_product weight
    add x, x, stride, lsl #{in_bits} / 16
.endm

.macro dynorm_function
    push {{r4, r5, r9, lr}}
    vpush {{d8-d11}}
    lctp
  .irp load, vld40.32, vld41.32, vld42.32, vld43.32
    \load {{q2, q3, q4, q5}}, [r2]
  .endr
  .if {i16_lanes}
    vshl.i32 offset, offset, #16
  .endif
    mov r5, r1
    ldrd count, stride, [r0, #24]
    ldm r0, {{x, y, weights, biases, bias, minus_shift}}
    add x, x, r5, lsl #{in_bits} / 16
    add y, y, r5, lsl #{out_bits} / 16
    sub r5, stride, r5
    vctp.32 r5
    rsb minus_shift, minus_shift, #0
    dls count, count
.Lchannel\@:
    cbz biases, .Lbiased\@
  .if {i16_lanes}
    ldrsh bias, [biases], #2
  .else
    ldr bias, [biases], #4
  .endif
.Lbiased\@:
    vpst
  .if {in_bits} == 16
    vldrht.s32 value, [x]
  .else
    vldrbt.s32 value, [x]
  .endif
  .if {i16_lanes}
    dynorm_weighted_half
  .else
    dynorm_weighted
  .endif
    vadd.i32 value, value, bias
    vshl.s32 value, minus_shift
  .if {i16_lanes} == 0
    vqmovnb.s32 value, value
  .endif
  .if {out_bits} == 16
    vpst
    vstrht.32 value, [y]
  .else
    vqmovnb.s16 value, value
    vpst
    vstrbt.32 value, [y]
  .endif
    add y, y, stride, lsl #{out_bits} / 16
    le count, .Lchannel\@
    vpop {{d8-d11}}
    pop {{r4, r5, r9, pc}}
.endm

dynorm_assemble "x, y, weights, biases, minus_shift, count, bias, weight_of_channel, stride, value, weight, pivot, input_shift, factor, offset", "product, weighted_half, weighted"
