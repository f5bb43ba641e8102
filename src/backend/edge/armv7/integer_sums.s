@ sums(x, count): the exact sums of a row's squares and of its values. r0 points to the result.
@
@ The squares of i8 add up in 32-bit lanes, and those of i16 in 64-bit lanes.

x .req r1; count .req r2
squares0 .req q12; squares1 .req q13; values .req q14

.macro dynorm_add
    vmull.s{bits} q8, d0, d0
    vmull.s{bits} q9, d1, d1
    vmull.s{bits} q10, d2, d2
    vmull.s{bits} q11, d3, d3
  .if {bits} == 8
    vpaddl.s8 q0, q0
    vpadal.u16 squares0, q8
    vpadal.u16 squares1, q9
    vpadal.s8 q0, q1
    vpadal.u16 squares0, q10
    vpadal.u16 squares1, q11
    vpadal.s16 values, q0
  .else
    vpadal.s16 values, q0
    vpadal.u32 squares0, q8
    vpadal.u32 squares1, q9
    vpadal.s16 values, q1
    vpadal.u32 squares0, q10
    vpadal.u32 squares1, q11
  .endif
.endm

.macro dynorm_function
    push {{r4, lr}}
  .irp sum, squares0, squares1, values
    vmov.i8 \sum, #0
  .endr
    subs count, count, #256 / {bits}
    blt .Lrest\@
.Lblock\@:
    vld1.{bits} {{q0, q1}}, [x]!
    subs count, count, #256 / {bits}
    dynorm_add
    bge .Lblock\@
.Lrest\@:
    tst count, #256 / {bits} - 1
    beq .Ladded\@
    dynorm_load_rest {bits}
    dynorm_add
.Ladded\@:
  .if {bits} == 8
    vpaddl.u32 squares0, squares0
    vpaddl.u32 squares1, squares1
  .endif
    vpaddl.s32 q1, values
    vadd.i64 q0, squares0, squares1
    vadd.i64 d0, d0, d1
    vadd.i64 d1, d2, d3
    vstm r0, {{d0-d1}}
    pop {{r4, pc}}
.endm

dynorm_assemble "x, count, squares0, squares1, values", "add"
