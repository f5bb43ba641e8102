@ isru(row, curve, table): DyISRU, over a row or over planes, with the bits
@ of `math/fixed/isru.rs` and `rsqrt.rs`.
@
@   for each element q:
@       size = min(|q - zero_point|, clamp) << net_shift
@       the size takes as much of the headroom as it can, and beta the rest
@       radicand = size^2 + beta
@       seed = a polynomial of the radicand, near 1/sqrt(radicand)
@       residual = 1 - radicand * seed^2
@       y = stage(size * seed * (a series in the residual), with the sign of q - zero_point)

net_shift .req r4; clamp .req r5; zero_point .req r8; table .req r12
difference .req q1; radicand .req q2; residual .req q4; temp .req q5; headroom .req q6; beta .req q7
@ These registers take four constants of the table at a time.
first .req r6; second .req r7; third .req r10; fourth .req r11

.macro dynorm_horner coefficient
    vmullt.s16 temp, temp, residual
    vadd.i32 temp, temp, \coefficient
.endm

.macro dynorm_curve
    vsub.i32 difference, value, zero_point
    vabs.s32 value, difference
    vdup.32 temp, clamp
    vmin.s32 value, value, temp
    vshl.s32 value, net_shift
    vcls.s32 temp, value
    vmin.s32 temp, temp, headroom
    vshl.s32 value, value, temp
    vsub.i32 temp, temp, headroom
    vshl.s32 residual, beta, temp
    vshl.s32 residual, residual, temp
    dynorm_product radicand, value, value
    vadd.i32 radicand, radicand, residual

    ldmdb table, {{first, second, third, fourth}}
    vsub.i32 residual, radicand, first
    vshl.i32 residual, residual, #1
    vdup.32 temp, second
    dynorm_horner third
    dynorm_horner fourth
    ldm table, {{first, second, third, fourth}}
    dynorm_horner first
    dynorm_horner second
    dynorm_horner third
    vshrnt.i32 top, temp, #14

    vmullt.s16 residual, top, top
    vshl.i32 residual, residual, #2
    dynorm_product residual, radicand, residual
    vdup.32 temp, fourth
    vsub.i32 residual, temp, residual
    vshl.i32 residual, residual, #11
  .if {arithmetic} != .LSHORT
    vmullt.s16 temp, residual, residual
    vshr.s32 temp, temp, #6
    vadd.i32 residual, residual, temp
    vshr.s32 temp, temp, #1
    vadd.i32 residual, residual, temp
  .endif
    dynorm_product value, value, top
    vshl.i32 value, value, #2
    dynorm_product residual, value, residual
    vshr.s32 residual, residual, #6
    vadd.i32 value, value, residual
    vpt.s32 lt, difference, zr
    vnegt.s32 value, value
.endm

.macro dynorm_row
    beq .Lcommon_bias\@
    dynorm_loop each
    dynorm_return
.Lcommon_bias\@:
    dynorm_loop common
.endm

.macro dynorm_return
    vpop {{d8-d15}}
    pop {{r4-r11, pc}}
.endm

.macro dynorm_function
    push {{r4-r11, lr}}
    vpush {{d8-d15}}
    lctp
    add table, r2, #16
    @ Loads the left shift, the right shift, the headroom and beta.
    ldm r1, {{r1-r3, r6, zero_point}}
    subs net_shift, r1, r2
    mvn clamp, #0x80000000
    lsrs clamp, r1
    vdup.32 headroom, r3
    vdup.32 beta, r6
    vmov.i32 top, #0
    dynorm_run
.endm

dynorm_assemble "net_shift, clamp, zero_point, table, difference, radicand, residual, temp, headroom, beta, first, second, third, fourth", "horner"
