@ The output stage: y = (value * weight + bias) >> shift, saturated.

x .req r0; y .req r1; weights .req r2; biases .req r3; common_bias .req r3; minus_shift .req r9; count .req lr
value .req q0; weight .req q1; bias .req q1
@ A factor of 16 bits. Its low halves stay zero, where that matters.
top .req q3

@ The arithmetic's product, for a second factor that is already cut as the arithmetic does it.
.macro dynorm_product into, first, second
  .if {arithmetic} == .LSHORT
    vmullt.s16 \into, \first, \second
  .else
    vmulh.s32 \into, \first, \second
  .endif
.endm

@ The kind is "each" for a bias in each channel, "common" for one in all, and "either" to let the Z
@ flag choose. With "doubled", one doubling instruction applies the weight and twice the common bias.
.macro dynorm_weighted factor, kind
  .ifc \kind, doubled
    vqdmlash.s32 value, \factor, common_bias
    .exitm
  .endif
    dynorm_product value, value, \factor
  .ifc \kind, common
    vadd.i32 value, value, common_bias
    .exitm
  .endif
  .ifc \kind, either
    vdup.32 bias, common_bias
    beq .Ladd\@
  .endif
    vldrw.u32 bias, [biases], #16
.Ladd\@:
    vadd.i32 value, value, bias
.endm

@ One vector, from x through dynorm_curve to y. In a plane the weight is loaded already.
.macro dynorm_vector kind, known_shift=0, in_plane=0
  .if {in_bits} == 16
    vldrh.s32 value, [x], #8
  .else
    vldrb.s32 value, [x], #4
  .endif
    dynorm_curve
  .if \in_plane == 0
    vldrw.u32 weight, [weights], #16
    .if {arithmetic} == .LMEDIUM
      vrshrnt.i32 top, weight, #16
    .endif
  .endif
  .if {arithmetic} == .LMEDIUM
    dynorm_weighted top, \kind
  .else
    dynorm_weighted weight, \kind
  .endif
  .if \known_shift
    vqshrnb.s32 value, value, #\known_shift
  .else
    vshl.s32 value, minus_shift
    vqmovnb.s32 value, value
  .endif
  .if {out_bits} == 16
    vstrh.32 value, [y], #8
  .else
    vqmovnb.s16 value, value
    vstrb.32 value, [y], #4
  .endif
.endm

.macro dynorm_loop kind
    dlstp.32 count, count
.Lvector\@:
    dynorm_vector \kind
    letp count, .Lvector\@
    dynorm_return
.endm

@ Reads the `Row` at r0. Sets the Z flag if there is only the common bias.
.macro dynorm_read_row
    ldrd minus_shift, count, [r0, #20]
    rsb minus_shift, minus_shift, #0
    ldrd r2, r3, [r0, #12]
    cmp r2, #0
    it ne
    movne biases, r2
    ldm r0, {{x, y, weights}}
.endm

.macro dynorm_forget_stage
    dynorm_forget "x, y, weights, biases, common_bias, minus_shift, count, value, weight, bias, top", "product, weighted, vector, loop, read_row, curve, return, forget_stage"
.endm
