@ The output stage: y = (value * weight + bias) >> shift, saturated.

x .req r0; y .req r1; weights .req r2; biases .req r3; minus_shift .req r9; count .req lr
plane_weight .req r2; common_bias .req r3
value .req q0; weight .req q1; bias .req q1
@ `top` holds a 16-bit factor in each lane's high half. The low halves stay zero, where that matters.
top .req q3

@ The arithmetic's product, for a second factor that is already cut as the arithmetic does it.
.macro dynorm_product into, first, second, latency=2
  .if {arithmetic} == .LSHORT
    dynorm_on .LPRODUCT, \latency, vmullt.s16 \into, \first, \second
  .else
    dynorm_on .LPRODUCT, \latency, vmulh.s32 \into, \first, \second
  .endif
.endm

@ The kind is "each" for a bias in each channel, "common" for one in all, and "either" to let the Z
@ flag choose. With "doubled", one doubling instruction applies the weight and twice the common bias.
.macro dynorm_weighted factor, kind
  .ifc \kind, doubled
    vqdmlash.s32 value, \factor, common_bias
    .exitm
  .endif
    dynorm_product value, value, \factor, 1
  .ifc \kind, common
    vadd.i32 value, value, common_bias
    .exitm
  .endif
  .ifc \kind, either
    vdup.32 bias, common_bias
    beq .Ladd\@
    vldrw.u32 bias, [biases], #16
.Ladd\@:
  .else
    dynorm_on .LMEMORY, 1, vldrw.u32 bias, [biases], #16
  .endif
    dynorm_on .LINTEGER, 1, vadd.i32 value, value, bias
.endm

.macro dynorm_load
  .if {in_bits} == 16
    dynorm_on .LMEMORY, 1, vldrh.s32 value, [x], #8
  .else
    dynorm_on .LMEMORY, 1, vldrb.s32 value, [x], #4
  .endif
.endm

.macro dynorm_store
    dynorm_on .LINTEGER, 3, vqmovnb.s32 value, value
  .if {out_bits} == 16
    dynorm_on .LMEMORY, 1, vstrh.32 value, [y], #8
  .else
    dynorm_on .LINTEGER, 3, vqmovnb.s16 value, value
    dynorm_on .LMEMORY, 1, vstrb.32 value, [y], #4
  .endif
.endm

@ One vector, from x through dynorm_curve to y.
.macro dynorm_vector kind
    dynorm_load
    dynorm_curve
  .if {planes}
    vdup.32 weight, plane_weight
  .else
    dynorm_on .LMEMORY, 1, vldrw.u32 weight, [weights], #16
  .endif
  .if {arithmetic} == .LMEDIUM
    vrshrnt.i32 top, weight, #16
    dynorm_weighted top, \kind
  .else
    dynorm_weighted weight, \kind
  .endif
    dynorm_on .LINTEGER, 1, vshl.s32 value, minus_shift
    dynorm_store
.endm

.macro dynorm_loop kind
    dlstp.32 count, count
.Lvector\@:
    dynorm_vector \kind
    letp count, .Lvector\@
.endm

@ Reads the `Row` at r0. Sets the Z flag if there is only the common bias.
.macro dynorm_read_row
    ldrd minus_shift, count, [r0, #20]
    ldrd r2, r3, [r0, #12]
    rsb minus_shift, minus_shift, #0
    cmp r2, #0
    it ne
    movne biases, r2
    ldm r0, {{x, y, weights}}
.endm

.macro dynorm_plane
    dynorm_loop common
.endm

@ Ends a function, whose dynorm_row runs over the row that dynorm_read_row has read.
.macro dynorm_run
  .if {planes}
    dynorm_planes ldr, 4, {out_bits}
  .else
    dynorm_read_row
    dynorm_row
  .endif
    dynorm_return
    dynorm_forget_stage
    dynorm_forget , "row, curve, return"
.endm

.macro dynorm_forget_stage
    dynorm_forget_interleave
    dynorm_forget "x, y, weights, biases, plane_weight, common_bias, minus_shift, count, value, weight, bias, top", "product, weighted, load, store, vector, loop, read_row, plane, planes, run, forget_stage"
.endm
