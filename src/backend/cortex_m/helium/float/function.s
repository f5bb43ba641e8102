@ function(row, table): `rsqrt`, and the `Precise` `tanh`. `tables.rs` lists their constants.
@
@ rsqrt:  the seed, and the steps of `math/rsqrt.rs`
@ tanh:   `reduced_tanh` of `math/tanh.rs`. Its quotient comes from a reciprocal that two of Newton's
@         steps bring within 6.4e-6, and one correction by the remainder, which leaves 5e-11.
@
@ An element that they cannot serve raises a flag in FPSCR: a subnormal by itself, and for rsqrt any
@ other that is not positive and finite by becoming one.

x .req r0; y .req r1; count .req lr
value .req q0; seed .req q7
root .req q1; residual .req q2; correction .req q3
r .req q1; power .req q2; a .req q3; numerator .req q4; denominator .req q3; reciprocal .req q2
magnitude .req q5; temp .req q6

.macro dynorm_rsqrt
    dynorm_with_next vsub.i32, residual, value
    vpt.u32 cs, residual, r2
    vmovt.i32 value, #1
    vhsub.u32 root, seed, value
    vmul.f32 residual, value, root
    dynorm_with_next vdup.32, correction
    dynorm_with_next vfmas.f32, residual, root
    dynorm_with_next vfma.f32, correction, residual
    vmul.f32 correction, correction, residual
    vfma.f32 root, root, correction
  .if {fast} == 0
    vmul.f32 residual, value, root
    dynorm_with_next vfmas.f32, residual, root
    dynorm_with_next vmul.f32, correction, root
    vfma.f32 root, residual, correction
  .endif
    vstrw.32 root, [y], #16
.endm

.macro dynorm_newton
    vmov temp, denominator
    dynorm_with_next vfmas.f32, temp, reciprocal
    vfma.f32 reciprocal, reciprocal, temp
.endm

.macro dynorm_tanh
    vabs.f32 magnitude, value
    dynorm_with_next vdup.32, power
    dynorm_with_next vfma.f32, power, magnitude
    dynorm_with_next vsub.f32, temp, power
    vmov r, magnitude
    dynorm_with_next vfma.f32, r, temp
    vshl.i32 power, power, #23
    vmul.f32 temp, r, r
    dynorm_with_next vdup.32, a
    dynorm_with_next vfma.f32, a, temp
    dynorm_with_next vfmas.f32, a, r
    dynorm_with_next vfmas.f32, a, r
    dynorm_with_next vsub.f32, power, power
    vmov numerator, r
    vfma.f32 numerator, power, a
    vsub.f32 temp, a, r
    vmov denominator, numerator
    dynorm_with_next vfma.f32, denominator, temp
    @ The reciprocal, and so the quotient, is negative.
    vsub.i32 reciprocal, seed, denominator
    dynorm_newton
    dynorm_newton
    vmul.f32 temp, numerator, reciprocal
    vfma.f32 numerator, temp, denominator
    vfma.f32 temp, numerator, reciprocal
    @ Past the limit it is 1. NaN is not past it.
    vpt.f32 gt, magnitude, r2
    vmovt.f32 temp, #1.0
    vshl.i32 temp, temp, #1
    vsri.32 value, temp, #1
    vstrw.32 value, [y], #16
.endm

.macro dynorm_function
    push {{r6, r7, lr}}
    vpush {{d8-d15}}
    lctp
    add table, r1, #8
    ldrd r2, r3, [r1]
    vdup.32 seed, r3
    dynorm_first_constants {constants}
    ldr count, [r0, #16]
    ldrd x, y, [r0]
    dlstp.32 count, count
.Lvector\@:
    vldrw.u32 value, [x], #16
  .if {curve} == .LRSQRT
    dynorm_rsqrt
  .else
    dynorm_tanh
  .endif
    letp count, .Lvector\@
    vpop {{d8-d15}}
    pop {{r6, r7, pc}}
    dynorm_forget_constants
.endm

dynorm_assemble "x, y, count, value, seed, root, residual, correction, r, power, a, numerator, denominator, reciprocal, magnitude, temp", "rsqrt, newton, tanh"
