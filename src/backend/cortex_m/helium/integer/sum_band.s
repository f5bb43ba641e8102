@ sum_band(band, sums): adds each of up to eight columns' values and squares to the sums of its lane.
@
@ Eight columns of i8 go at once, with the even and the odd ones' squares apart. Those of i16 go by fours, with the
@ three sums of `sums.rs`. The masked lanes add zeros.

x .req r0; sums .req r1; columns .req r2; stride .req r3; rows .req r4; start .req r12
value .req q0; square .req q1; values .req q4
even .req q5; odd .req q6; squares .req q5; high_halves .req q6

@ Adds to lanes of 64 bits, whose halves are in two vectors.
.macro dynorm_add_long low, high, term
    vadd.i32 \low, \low, \term
    vpt.u32 hi, \term, \low
    vaddt.i32 \high, \high, x
.endm

.macro dynorm_two transfer, first, second, address
    \transfer\()20.32 {{\first, \second}}, [\address]
    \transfer\()21.32 {{\first, \second}}, [\address]
.endm

.macro dynorm_four transfer
    \transfer\()40.32 {{q0, q1, q2, q3}}, [sums]
    \transfer\()41.32 {{q0, q1, q2, q3}}, [sums]
    \transfer\()42.32 {{q0, q1, q2, q3}}, [sums]
    \transfer\()43.32 {{q0, q1, q2, q3}}, [sums]
.endm

.macro dynorm_start
  .irp sum, q4, q5, q6
    vmov.i32 \sum, #0
  .endr
    mov x, start
    dls lr, rows
.endm

.macro dynorm_bytes
    vctp.16 columns
    dynorm_start
.Lrow\@:
    vpst
    vldrbt.s16 value, [x]
    vmullb.s16 square, value, value
    vadd.i16 values, values, value
    vmullt.s16 value, value, value
    vadd.i32 even, even, square
    add x, stride
    vadd.i32 odd, odd, value
    le lr, .Lrow\@
    movs x, #1
    dynorm_four vld
    dynorm_add_long q0, q1, even
    dynorm_add_long q2, q3, odd
    dynorm_four vst
    adds sums, #64
    dynorm_two vld, q0, q1, sums
    vmovlb.s16 even, values
    vmovlt.s16 odd, values
    vadd.i32 q0, q0, even
    vadd.i32 q1, q1, odd
    dynorm_two vst, q0, q1, sums
.endm

@ r5 points at the lanes' values.
.macro dynorm_halves
    add r5, sums, #64
.Lfour\@:
    vctp.32 columns
    dynorm_start
.Lrow\@:
    vpst
    vldrht.s32 value, [x]
    vmul.i32 square, value, value
    vadd.i32 values, values, value
    add x, x, stride, lsl #1
    vadd.i32 squares, squares, square
    vshr.s32 square, square, #16
    vadd.i32 high_halves, high_halves, square
    le lr, .Lrow\@
    movs x, #1
    dynorm_two vld, q0, q1, sums
    vshl.i32 q2, high_halves, #16
    vldrw.u32 q3, [r5]
    vshr.u32 high_halves, high_halves, #16
    vsub.i32 squares, squares, q2
    vadd.i32 q1, q1, high_halves
    dynorm_add_long q0, q1, q2
    dynorm_add_long q0, q1, squares
    vadd.i32 q3, q3, values
    dynorm_two vst, q0, q1, sums
    adds sums, #32
    vstrw.32 q3, [r5], #16
    add start, #8
    subs columns, #4
    bgt .Lfour\@
.endm

.macro dynorm_function
    push {{r4, r5, lr}}
    vpush {{d8-d13}}
    lctp
    ldr start, [r0]
    ldr columns, [r0, #8]
    ldrd rows, stride, [r0, #12]
  .if {in_bits} == 8
    dynorm_bytes
  .else
    dynorm_halves
  .endif
    vpop {{d8-d13}}
    pop {{r4, r5, pc}}
.endm

dynorm_assemble "x, sums, columns, stride, rows, start, value, square, values, even, odd, squares, high_halves", "add_long, two, four, start, bytes, halves"
