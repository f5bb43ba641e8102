@ map_i16(operands, curve): a layer on 16-bit lanes, over a row or over planes.
@
@   for each element q:
@       y = ((curve(q) * weight >> 16) + bias) >> shift, saturated

x .req r0; y .req r1; weights .req r2; biases .req r3; minus_shift .req r12; count .req lr
common_bias .req r3; weight .req q2; bias .req q0

.macro dynorm_loop biased
    dlstp.16 count, count
.Lvector\@:
  .if {in_bits} == 16
    vldrh.u16 value, [x], #16
  .else
    vldrb.s16 value, [x], #8
  .endif
  .if {layout} == 0
    dynorm_curve vldrh.u16 weight, [weights], #16
  .else
    dynorm_curve
  .endif
    vmulh.s16 sum, sum, weight
  .if \biased
    vldrh.u16 bias, [biases], #16
    vqadd.s16 sum, sum, bias
  .else
    vqadd.s16 sum, sum, common_bias
  .endif
    vshl.s16 sum, minus_shift
    vqmovnb.s16 sum, sum
    vstrb.16 sum, [y], #8
    letp count, .Lvector\@
.endm

.macro dynorm_row
    ldrd minus_shift, count, [r0, #20]
    ldrd r2, r3, [r0, #12]
    rsb minus_shift, minus_shift, #0
    cmp r2, #0
    beq .Lcommon_bias\@
    ldm r0, {{x, y, weights, biases}}
    dynorm_loop 1
    dynorm_return
.Lcommon_bias\@:
    ldm r0, {{x, y, weights}}
    dynorm_loop 0
.endm

.macro dynorm_plane
    vdup.16 weight, r2
    dynorm_loop 0
.endm

.macro dynorm_function
    dynorm_enter
  .if {layout} == 0
    dynorm_row
  .else
    dynorm_planes ldrh, 2, 8
  .endif
    dynorm_return
    dynorm_forget_curve
.endm

dynorm_assemble "x, y, weights, biases, minus_shift, count, common_bias, weight, bias, value, sum", "loop, row, plane, planes"
