@ The output stage: y = weight * value + bias, rounded to the output's type.

x .req r0; y .req r1; weights .req r2; biases .req r3; count .req r12; temp .req lr
value .req s4; weight .req s8; bias .req s12

@ Leaves the result in the bias if there are both a weight and a bias, and in the value if not.
.macro dynorm_affine weighted, biased, value, weight, bias
  .if \weighted && \biased
    vfma.f32 \bias, \value, \weight
  .elseif \weighted
    vmul.f32 \value, \value, \weight
  .elseif \biased
    vadd.f32 \value, \value, \bias
  .endif
.endm

.macro dynorm_store result
  .if {format} == .LF32
    vstmia y!, {{\result}}
  .elseif {format} == .LF16
    vcvtb.f16.f32 \result, \result
    vmov temp, \result
    strh temp, [y], #2
  .else
    vmov temp, \result
    @ Adds half a last place, less one if the last bit is even.
    tst temp, temp, lsr #17
    sbc temp, temp, #0
    add temp, temp, #0x8000
    lsr temp, temp, #16
    .if {weight_format} == .LF32
      @ Only an f32 can bring a NaN whose low bits carry.
      vcmp.f32 \result, \result
      vmrs APSR_nzcv, fpscr
      it vs
      movwvs temp, #0x7fc0
    .endif
    strh temp, [y], #2
  .endif
.endm

.macro dynorm_write weighted, biased
  .if \weighted
    dynorm_load weight, weights, {weight_format}
  .endif
  .if \biased
    dynorm_load bias, biases, {weight_format}
  .endif
    dynorm_affine \weighted, \biased, value, weight, bias
  .if \weighted && \biased
    dynorm_store bias
  .else
    dynorm_store value
  .endif
.endm

@ Reads the `Row` at r0, and runs the copy of dynorm_loop that suits it. Each copy returns.
.macro dynorm_row
    ldm r0, {{x, y, weights, biases, count}}
    cmp weights, #0
    beq .Lunweighted\@
    cmp biases, #0
    bne .Lweighted_and_biased\@
    dynorm_loop 1, 0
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
    dynorm_forget "x, y, weights, biases, count, temp, value, weight, bias", "load, affine, store, write, loop, row, forget_stage"
.endm
