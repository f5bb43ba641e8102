# curve(x, y, weights, biases, count, constants): an element-wise layer or an activation.
#
#   for each element x:
#       z = slope * x                           Derf adds its shift, and GELU's tanh form cubic * x^3
#       n = z * (constant + P(z^2) / Q(z^2))    or for DyISRU, of degree 0, z / sqrt(1 + z^2)
#       n = 1 with the sign of z, if |z| > limit
#       y = (gain * n) * weight + bias          an activation's gain is 1/2, and y = (gain * n + gain) * x
#
# fa0 to fa4 hold Q, and ft0 to ft4 P times the gain. A scalar can be a factor and not an addend, so the
# polynomials are sums of powers. An instruction works on four registers, so an in-order core need not wait
# for the one before it.

.macro dynorm_function x=a0, y=a1, weights=a2, biases=a3, count=a4, table=a5, length=t0, slope=ft5, gain=ft6, other=ft7, squared_limit=ft8, two=ft9, half=ft9, least=ft10, z=v4, square=v8, estimate=v8, weight=v8, power=v12, step=v12, bias=v12, top=v16, bottom=v20, constants=v24, ones=v24, gains=v28
    flw \slope, 0(a5)
    flw \gain, 4(a5)
    flw \other, 8(a5)
    ld \table, 16(a5)
    vsetvli zero, \count, e32, m4, ta, ma
    flw \squared_limit, 0(\table)
    vfmv.v.f \gains, \gain
    fmul.s \squared_limit, \squared_limit, \squared_limit
  .if {degree} == 0
    lui t1, 0x3f800
    vmv.v.x \ones, t1
    lui t1, 0x3f000
    fmv.w.x \half, t1
  .else
    .irp term, 0, 1, 2, 3, 4
      .if \term < {degree}
    flw ft\term, 4 * (2 * {degree} - \term)(\table)
    flw fa\term, 4 * ({degree} - \term)(\table)
    fmul.s ft\term, ft\term, \gain
      .endif
    .endr
    flw \two, 8 * {degree} + 4(\table)
    vfmul.vf \constants, \gains, \two
    lui t1, 0x40000
    fmv.w.x \two, t1
  .endif
  .if {gated}
    # A closed gate gives 0 for any finite x. These bits are -1.7e38.
    lui t1, 0xff000
    fmv.w.x \least, t1
  .endif

.Lstrip\@:
    vsetvli \length, \count, e32, m4, ta, mu
    vle32.v \z, (\x)
    sub \count, \count, \length
    slli \length, \length, 2
  .if {cubic}
    vfmul.vf \square, \z, \other
    vfmv.v.f \top, \slope
    vfmacc.vv \top, \square, \z
    vfmul.vv \z, \z, \top
  .elseif {shifted}
    vfmv.v.f \top, \other
    vfmadd.vf \z, \slope, \top
  .else
    vfmul.vf \z, \z, \slope
  .endif
    vfmul.vv \square, \z, \z
    # NaN is not past the limit.
    vmfgt.vf v0, \square, \squared_limit

  .if {degree} == 0
    # Each of Newton's steps is estimate += estimate/2 * (1 - radicand * estimate^2).
    vfadd.vv \bottom, \square, \ones
    vfrsqrt7.v \estimate, \bottom
    .rept 2 - {fast}
    vfmul.vv \step, \bottom, \estimate
    vfmul.vf \top, \estimate, \half
    vfnmsub.vv \step, \estimate, \ones
    vfmacc.vv \estimate, \top, \step
    .endr
    vfmul.vf \top, \estimate, \gain
  .else
    vfmv.v.f \bottom, fa0
    vfmv.v.f \top, ft0
    vfmacc.vf \bottom, fa1, \square
    vfmacc.vf \top, ft1, \square
    .if {degree} == 2
    vfmacc.vv \bottom, \square, \square
    .else
    vfmul.vv \power, \square, \square
      .irp term, 2, 3, 4
        .if \term < {degree}
          .if \term > 2
    vfmul.vv \power, \power, \square
          .endif
    vfmacc.vf \bottom, fa\term, \power
    vfmacc.vf \top, ft\term, \power
        .endif
      .endr
    vfmacc.vv \bottom, \power, \square
    .endif
    vfrec7.v \estimate, \bottom
    vfmul.vv \step, \bottom, \estimate
    vfrsub.vf \step, \step, \two
    vfmul.vv \estimate, \estimate, \step
    .if {fast} == 0
    vfmul.vv \step, \top, \estimate
    vfnmsac.vv \top, \step, \bottom
    .endif
    vfmadd.vv \top, \estimate, \constants
  .endif

  .if {gated}
    vle32.v \weight, (\x)
  .else
    vle32.v \weight, (\weights)
    add \weights, \weights, \length
  .endif
    vfmul.vv \top, \top, \z
  .if {degree} > 0 && {fast} == 0
    vfmacc.vv \top, \step, \z
  .endif
  .if {gated}
    vfmax.vf \weight, \weight, \least
    vfsgnjx.vv \top, \gains, \z, v0.t
    vfadd.vf \top, \top, \gain
    vfmul.vv \top, \top, \weight
  .else
    vle32.v \bias, (\biases)
    vfsgnjx.vv \top, \gains, \z, v0.t
    add \biases, \biases, \length
    vfmadd.vv \top, \weight, \bias
  .endif
    add \x, \x, \length
    vse32.v \top, (\y)
    add \y, \y, \length
    bnez \count, .Lstrip\@
    li a0, 0
    ret
.endm
