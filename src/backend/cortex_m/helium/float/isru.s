@ isru(row, curve, table): DyISRU, by the steps of `math/rsqrt.rs`.
@
@   for each element x:
@       z = slope * x,  radicand = 1 + z^2
@       root = 1/sqrt(radicand), roughly, from its bits
@       residual = radicand * root^2 - 1
@       root += root * residual * (3/8 * residual - 1/2)
@       root *= 3/2 - radicand * root^2 / 2     not in the Fast tier
@       n = z * root, or 1 with the sign of z if radicand > limit
@       y = stage(gain * n)

slope .req r4; gain .req r5; plane_bias .req r11
radicand .req q1; root .req q2; residual .req q3; correction .req q4; weight .req q4; bias .req q3
@ The table, in its order. `seed` and `shifted_one`, which has the bits of 1.0, are shifted left by one.
seed .req q5; shifted_one .req q6; minus_half .req q7
minus_one .req r6; three_eighths .req r7; one .req r8; three_halves .req r10; limit .req r12

.macro dynorm_curve
    vmul.f32 value, value, slope
    vdup.32 radicand, one
    vfma.f32 radicand, value, value
    vhsub.u32 root, seed, radicand
    vmul.f32 residual, radicand, root
    vmov correction, minus_half
    vfmas.f32 residual, root, minus_one
    vfma.f32 correction, residual, three_eighths
    vmul.f32 correction, correction, residual
    dynorm_fetch_bias
    vfma.f32 root, root, correction
  .if {fast} == 0
    vmul.f32 correction, radicand, root
    vmul.f32 correction, correction, root
    vfmas.f32 correction, minus_half, three_halves
    vmul.f32 root, root, correction
  .endif
    dynorm_fetch_weight
    @ Past the limit, 1 goes in under the sign bit. NaN is not past it.
    vpte.f32 gt, radicand, limit
    vsrit.32 value, shifted_one, #1
    vmule.f32 value, value, root
.endm

.macro dynorm_return
    vpop {{d8-d15}}
    pop {{r4-r8, r10, r11, pc}}
.endm

.macro dynorm_function
    push {{r4-r8, r10, r11, lr}}
    vpush {{d8-d15}}
    lctp
    ldm r2!, {{r3-r5}}
    vdup.32 seed, r3
    vdup.32 shifted_one, r4
    vdup.32 minus_half, r5
    ldm r2, {{minus_one, three_eighths, one, three_halves, limit}}
    ldrd slope, gain, [r1]
    dynorm_run has_gain=1
.endm

dynorm_assemble "slope, radicand, root, residual, correction, seed, shifted_one, minus_half, minus_one, three_eighths, one, three_halves, limit"
