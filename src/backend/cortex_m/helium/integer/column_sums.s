@ column_sums(planes, first, sums): the sums of up to four columns, as `sums.rs` keeps them: the values,
@ the squares, and the squares' high halves. Each column gets four words, of which the last is unused.

x .req r0; first .req r1; sums .req r2; stride .req r3; count .req r12
values .req q0; squares .req q1; high_halves .req q2; value .req q3

.macro dynorm_function
    push {{lr}}
    lctp
    ldrd count, stride, [x, #24]
    ldr x, [x]
    add x, x, first, lsl #{in_bits} / 16
    subs first, stride, first
    vctp.32 first
    lsls stride, #{in_bits} / 16
  .irp sum, values, squares, high_halves
    vmov.i32 \sum, #0
  .endr
    dls lr, count
.Lchannel\@:
    vpst
  .if {in_bits} == 16
    vldrht.s32 value, [x]
  .else
    vldrbt.s32 value, [x]
  .endif
    vadd.i32 values, values, value
    vmul.i32 value, value, value
    add x, stride
    vadd.i32 squares, squares, value
  .if {in_bits} == 16
    vshr.s32 value, value, #16
    vadd.i32 high_halves, high_halves, value
  .endif
    le lr, .Lchannel\@
  .irp store, vst40.32, vst41.32, vst42.32, vst43.32
    \store {{q0, q1, q2, q3}}, [sums]
  .endr
    pop {{pc}}
.endm

dynorm_assemble "x, first, stride, count, sums, value, values, squares, high_halves"
