@ write_columns(planes, first, curves): `scale.s` over four columns, each with a curve of its own.

pivot .req q2; input_shift .req q3; factor .req q4; offset .req q5
bias_of_channel .req r4; weight_of_channel .req r5; gap .req r12

.macro dynorm_function
    push {{r4, r5, r9, lr}}
    vpush {{d8-d11}}
    lctp
  .irp load, vld40.32, vld41.32, vld42.32, vld43.32
    \load {{q2, q3, q4, q5}}, [r2]
  .endr
    mov r5, r1
    ldrd count, gap, [r0, #24]
    ldm r0, {{x, y, weights, biases, bias_of_channel, minus_shift}}
    add x, x, r5, lsl #{in_bits} / 16
    add y, y, r5, lsl #{out_bits} / 16
    rsb minus_shift, minus_shift, #0
    sub gap, #4
.Lchannel\@:
    cbz biases, .Lbiased\@
    ldr bias_of_channel, [biases], #4
.Lbiased\@:
    dynorm_load
    vsub.i32 value, value, pivot
    ldr weight_of_channel, [weights], #4
    vshl.s32 value, value, input_shift
    dynorm_product value, value, factor
  .if {arithmetic} == .LMEDIUM
    add weight_of_channel, #0x8000
    bfc weight_of_channel, #0, #16
  .endif
    vdup.32 weight, weight_of_channel
  .if {centered}
    vsub.i32 value, value, offset
  .endif
    dynorm_product value, value, weight
    add x, x, gap, lsl #{in_bits} / 16
    vadd.i32 value, value, bias_of_channel
    subs count, #1
    vshl.s32 value, minus_shift
    dynorm_store
    add y, y, gap, lsl #{out_bits} / 16
    bne .Lchannel\@
    vpop {{d8-d11}}
    pop {{r4, r5, r9, pc}}
    dynorm_forget_stage
.endm

dynorm_assemble "pivot, input_shift, factor, offset, bias_of_channel, weight_of_channel, gap"
