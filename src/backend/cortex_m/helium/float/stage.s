@ The output stage: y = weight * gain * value + bias, rounded to the output's type.
@
@ The float pipe takes an instruction every second cycle, and any other kind can start in between. So
@ a function's dynorm_curve places dynorm_fetch_weight and dynorm_fetch_bias itself, where it has a
@ cycle and a register to spare. It also names `weight`, `bias`, `gain` and `plane_bias`.

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req lr
value .req q0
.set .Lamplified, 0

@ In a plane, the gain holds the weight too.
.macro dynorm_fetch_weight
  .if {planes}
    vdup.32 weight, gain
  .elseif .Lweighted
    dynorm_load weight, weights, {weight_format}, {bits}
  .endif
.endm

.macro dynorm_fetch_bias
  .if {planes} == 0 && .Lbiased
    dynorm_load bias, biases, {weight_format}, {bits}
  .endif
.endm

@ One vector, from x through dynorm_curve to y.
.macro dynorm_vector weighted, biased
    .set .Lweighted, \weighted
    .set .Lbiased, \biased
    dynorm_load value, x, {format}, {bits}
    dynorm_curve
  .if .Lamplified
    vmul.f32 value, value, gain
  .endif
  .if {planes}
    vfmas.f32 value, weight, plane_bias
  .elseif \weighted && \biased
    vfma.f{bits} bias, value, weight
    dynorm_store bias, y, {format}, {bits}
    .exitm
  .elseif \biased
    vadd.f{bits} value, value, bias
  .elseif \weighted
    vmul.f{bits} value, value, weight
  .endif
    dynorm_store value, y, {format}, {bits}
.endm

@ An unrolled loop takes 64 elements at a time, and keeps the number of the others in r12.
.macro dynorm_loop weighted, biased, unrolled=0
  .if \unrolled
    and r12, count, #63
    lsr count, count, #6
    wls count, count, .Lrest\@
.Lblock\@:
    .rept {bits} / 2
      dynorm_vector \weighted, \biased
    .endr
    le count, .Lblock\@
.Lrest\@:
    wlstp.{bits} count, r12, .Ldone\@
  .else
    dlstp.{bits} count, count
  .endif
.Lvector\@:
    dynorm_vector \weighted, \biased
    letp count, .Lvector\@
.Ldone\@:
    dynorm_return
.endm

@ Reads the `Row` at r0, and runs the loop that suits it. Where the gain is usually 1, the usual call
@ has a loop without it.
.macro dynorm_row has_gain, gain_is_usually_1, unrolled
    ldm r0, {{x, y, weights, biases, count}}
    .set .Lamplified, \has_gain
    cmp weights, #0
    beq .Lunweighted\@
    cmp biases, #0
    bne .Lweighted_and_biased\@
    dynorm_loop 1, 0, \unrolled
.Lunweighted\@:
    cmp biases, #0
    bne .Lbiased\@
    dynorm_loop 0, 0
.Lbiased\@:
    dynorm_loop 0, 1
.Lweighted_and_biased\@:
  .if \has_gain && \gain_is_usually_1
    cmp gain, #0x3f800000
    bne .Lany_gain\@
    .set .Lamplified, 0
    dynorm_loop 1, 1
    .set .Lamplified, 1
.Lany_gain\@:
  .endif
    dynorm_loop 1, 1
.endm

@ Runs over the `Planes` at r0. The stack has the layer's gain, the channels and the positions.
.macro dynorm_planes has_gain
    ldrd r2, r3, [r0, #16]
    push {{r1-r3}}
  .if \has_gain
    str gain, [sp]
  .else
    mov gain, #0x3f800000
  .endif
    @ Adding -0 changes nothing.
    mov plane_bias, #0x80000000
    ldm r0, {{x, y, weights, biases}}
    dynorm_size_bits {format}
.Lplane\@:
    cbz weights, .Lweighted\@
    dynorm_load_one gain, weights, {weight_format}
  .if \has_gain
    vldr s1, [sp]
    vmov s0, gain
    vmul.f32 s0, s0, s1
    vmov gain, s0
  .endif
.Lweighted\@:
    cbz biases, .Lbiased\@
    dynorm_load_one plane_bias, biases, {weight_format}
.Lbiased\@:
    ldr count, [sp, #8]
    dlstp.32 count, count
.Lvector\@:
    dynorm_vector 1, 1
    letp count, .Lvector\@
    @ The last vector has stepped past the plane's end.
    ldr lr, [sp, #8]
    rsb lr, lr, #0
    and lr, #3
    sub x, x, lr, lsl #.Lsize_bits
    sub y, y, lr, lsl #.Lsize_bits
    ldr lr, [sp, #4]
    subs lr, #1
    str lr, [sp, #4]
    bne .Lplane\@
    add sp, #12
    dynorm_return
.endm

@ Ends a function.
.macro dynorm_run has_gain=0, gain_is_usually_1=0, unrolled=0
  .if {planes}
    dynorm_planes \has_gain
  .else
    dynorm_row \has_gain, \gain_is_usually_1, \unrolled
  .endif
    dynorm_forget_stage
.endm

.macro dynorm_forget_stage
    dynorm_forget_elements
    dynorm_forget "x, y, weights, biases, count, value, weight, bias, gain, plane_bias", "fetch_weight, fetch_bias, vector, loop, row, planes, run, curve, return, forget_stage"
.endm
