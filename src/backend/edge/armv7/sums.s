@ sums(x, count): the sums of a row's squares and, if centered, of its values.
@
@   for each group of 2^term_bits blocks, or what is left:
@       add each block's 16 elements to 16 lanes
@       total += the lanes, added in pairs          in f64

x .req r0; left .req r1; count .req r2
all_squares .req d8; all_values .req d9
dynorm_name q8, q9, q10, q11, squares
dynorm_name q12, q13, q14, q15, values

.macro dynorm_add vectors:vararg
  .irp v, \vectors
    vmla.f32 squares\v, q\v, q\v
    .if {centered}
    vadd.f32 values\v, values\v, q\v
    .endif
  .endr
.endm

.macro dynorm_add_lanes total, sums
    vadd.f32 q0, \sums\()0, \sums\()1
    vadd.f32 q1, \sums\()2, \sums\()3
    vadd.f32 q0, q0, q1
    vadd.f32 d0, d0, d1
    vpadd.f32 d0, d0, d0
    vcvt.f64.f32 d0, s0
    vadd.f64 \total, \total, d0
.endm

.macro dynorm_function
    push {{r4, lr}}
    vpush {{d8-d9}}
    vmov.i8 q4, #0
.Lgroup\@:
    mov count, #16 << {term_bits}
    subs left, left, count
    bge .Lwhole\@
    add count, count, left
.Lwhole\@:
    dynorm_each vmov.i8 squares\v, #0
  .if {centered}
    dynorm_each vmov.i8 values\v, #0
  .endif
    subs count, count, #16
    blt .Lrest\@
.Lblock\@:
    vld1.32 {{q0, q1}}, [x]!
    vld1.32 {{q2, q3}}, [x]!
    subs count, count, #16
    dynorm_add 0, 1, 2, 3
    bge .Lblock\@
.Lrest\@:
    tst count, #8
    beq .Lshort\@
    vld1.32 {{q2, q3}}, [x]!
    dynorm_add 2, 3
.Lshort\@:
    tst count, #7
    beq .Ladded\@
    dynorm_load_rest 32
    dynorm_add 0, 1
.Ladded\@:
    dynorm_add_lanes all_squares, squares
  .if {centered}
    dynorm_add_lanes all_values, values
  .endif
    cmp left, #0
    bgt .Lgroup\@
    vcvt.f32.f64 s0, all_squares
    vcvt.f32.f64 s1, all_values
    vmov r0, r1, d0
    vpop {{d8-d9}}
    pop {{r4, pc}}
.endm

dynorm_assemble "x, left, count, all_squares, all_values", "add, add_lanes"
dynorm_unname squares, values
