# i16_map(x, y, weights, biases, count, curve, scalars): a layer or an activation on 16-bit lanes, with the
# bits of `i16_scale.rs`, `i16_polynomial.rs` and `I16Gate`.
#
#   for each element q:
#       n = curve(q)                        an activation adds `one`, and its weight is q * factor + start
#       y = ((n * weight >> 16) + bias) >> shift, saturated
#
# A scalar operand gives its low half. s0 to s6 hold a polynomial's coefficients.

.macro dynorm_function x=a0, y=a1, weights=a2, biases=a3, count=a4, curve=a5, scalars=a6, length=a7, center=t0, gain=t1, refinement=t2, low=t0, high=t1, offset=t2, plane_weight=t3, common_bias=t4, shift=t5, rounding=t6, greatest=a5, bytes=v2, value=v4, t=v8, sum=v12, weight=v16, bias=v20, starts=v20, limit=v24
  .if {is_scale}
    lw \low, 0(\curve)
    lw \offset, 4(\curve)
    lui \high, 8
    add \high, \high, \low
    srli \high, \high, 16
  .else
    addi sp, sp, -64
    .irp term, 0, 1, 2, 3, 4, 5, 6
      .if \term <= 4 + 2 * {is_long}
    sd s\term, 8 * \term(sp)
    lh s\term, 8 + 2 * \term(\curve)
      .endif
    .endr
    lh \center, 2(\curve)
    vsetvli zero, \count, e16, m4, ta, ma
    vmv.v.x \limit, \center
    lh \center, 0(\curve)
    lh \gain, 4(\curve)
    lh \refinement, 6(\curve)
    li \greatest, 32767
  .endif
    lh \plane_weight, 0(\scalars)
    lh \common_bias, 2(\scalars)
    lw \shift, 8(\scalars)
  .if {gated}
    lh \biases, 4(\scalars)
    vmv.v.x \starts, \biases
    lh \biases, 6(\scalars)
  .endif
    # The last shift rounds down.
    csrrwi \rounding, vxrm, 2

.Lstrip\@:
    vsetvli \length, \count, e16, m4, ta, mu
  .if {bits} == 8
    vle8.v \bytes, (\x)
    vsext.vf2 \value, \bytes
  .else
    vle16.v \value, (\x)
    add \x, \x, \length
  .endif
    add \x, \x, \length
    sub \count, \count, \length
  .if {arrays} > 0
    slli \scalars, \length, 1
    vle16.v \weight, (\weights)
    add \weights, \weights, \scalars
  .endif

  .if {is_scale}
    vmulh.vx \sum, \value, \low
    vmacc.vx \sum, \high, \value
    vadd.vx \sum, \sum, \offset
  .else
    .if {gated}
    vmul.vx \weight, \value, \plane_weight
    vadd.vv \weight, \weight, \starts
    .endif
    .if {bits} == 8
    vmul.vx \value, \value, \refinement
    .endif
    vmslt.vx v0, \value, \center
    vsub.vx \t, \value, \center
    vrsub.vi \t, \t, 0, v0.t
    vssubu.vv \value, \limit, \t
    .if {bits} == 8
    vmul.vx \t, \value, \gain
    .else
    vmulhu.vx \t, \value, \refinement
    vmacc.vx \t, \gain, \value
    .endif
    .rept 1 + 2 * {is_long}
    vmulhu.vv \t, \t, \t
    .endr
    vrsub.vx \t, \t, \greatest
    .irp term, 6, 5, 4, 3, 2, 1, 0
      .if \term == 4 + 2 * {is_long}
    vmulh.vx \sum, \t, s\term
      .elseif \term < 4 + 2 * {is_long}
    vadd.vx \sum, \sum, s\term
        .if \term > 0
    vmulh.vv \sum, \sum, \t
        .endif
      .endif
    .endr
    vnot.v \sum, \sum, v0.t
  .endif

  .if {arrays} == 2
    vle16.v \bias, (\biases)
    add \biases, \biases, \scalars
  .endif
  .if {gated}
    # `biases` holds the gate's `one`.
    vadd.vx \sum, \sum, \biases
  .endif
  .if {gated} || {arrays} > 0
    vmulh.vv \sum, \sum, \weight
  .else
    vmulh.vx \sum, \sum, \plane_weight
  .endif
  .if {arrays} == 2
    vsadd.vv \sum, \sum, \bias
  .else
    vsadd.vx \sum, \sum, \common_bias
  .endif
    vsetvli zero, zero, e8, m2, ta, ma
    vnclip.wx \bytes, \sum, \shift
    vse8.v \bytes, (\y)
    add \y, \y, \length
    bnez \count, .Lstrip\@

    csrw vxrm, \rounding
  .if {is_scale} == 0
    .irp term, 0, 1, 2, 3, 4, 5, 6
      .if \term <= 4 + 2 * {is_long}
    ld s\term, 8 * \term(sp)
      .endif
    .endr
    addi sp, sp, 64
  .endif
    ret
.endm
