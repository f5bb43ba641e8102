@ The output stage: y = weight * value + bias, rounded to the output's type.

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req lr
value .req q0; weight .req q1; bias .req q2

.macro dynorm_store result
  .if {bits} == 16
    vstrh.16 \result, [y], #16
  .elseif {format} == .LF32
    vstrw.32 \result, [y], #16
  .else
    .if {format} == .LF16
      vcvtb.f16.f32 \result, \result
    .else
      @ Rounds half up, from one less if the last bit is even. Helium's NaN has no low bits to carry.
      vshl.i32 q1, \result, #15
      vshr.s32 q1, q1, #31
      vmvn q1, q1
      vadd.i32 \result, \result, q1
      vrshr.u32 \result, \result, #16
    .endif
    vstrh.32 \result, [y], #8
  .endif
.endm

@ One vector, from x through dynorm_curve to y.
.macro dynorm_vector weighted, biased
    dynorm_load value, x, {format}, {bits}
    dynorm_curve
  .if \weighted
    dynorm_load weight, weights, {weight_format}, {bits}
  .endif
  .if \biased
    dynorm_load bias, biases, {weight_format}, {bits}
    .if \weighted
      vfma.f{bits} bias, value, weight
    .else
      vadd.f{bits} bias, bias, value
    .endif
    dynorm_store bias
  .else
    .if \weighted
      vmul.f{bits} value, value, weight
    .endif
    dynorm_store value
  .endif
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

@ Reads the `Row` at r0, and runs the loop that suits it.
.macro dynorm_row unrolled=0
    ldm r0, {{x, y, weights, biases, count}}
    cmp weights, #0
    beq .Lunweighted\@
    cmp biases, #0
    bne .Lweighted_and_biased\@
    dynorm_loop 1, 0, \unrolled
.Lweighted_and_biased\@:
    dynorm_loop 1, 1
.Lunweighted\@:
    cmp biases, #0
    bne .Lbiased\@
    dynorm_loop 0, 0
.Lbiased\@:
    dynorm_loop 0, 1
.endm

.macro dynorm_forget_stage
    dynorm_forget "x, y, weights, biases, count, value, weight, bias", "load, store, vector, loop, row, curve, return, forget_stage"
.endm
