# standardize(x, y, weights, biases, count, curve): the last pass of a norm.
#
#   for each element x:
#       y = (x * factor - offset) * weight + bias

.macro dynorm_function x=a0, y=a1, weights=a2, biases=a3, count=a4, length=t0, factor=ft0, value=v0, weight=v8, bias=v16, offset=v24
    flw \factor, 0(a5)
  .if {centered}
    flw ft1, 4(a5)
    vsetvli zero, \count, e32, m8, ta, ma
    vfmv.v.f \offset, ft1
  .endif
.Lstrip\@:
    vsetvli \length, \count, e32, m8, ta, ma
    vle32.v \value, (\x)
    sub \count, \count, \length
    slli \length, \length, 2
    vle32.v \weight, (\weights)
    add \x, \x, \length
  .if {centered}
    vfmsub.vf \value, \factor, \offset
  .else
    vfmul.vf \value, \value, \factor
  .endif
    add \weights, \weights, \length
  .if {biased}
    vle32.v \bias, (\biases)
    add \biases, \biases, \length
    vfmadd.vv \value, \weight, \bias
  .else
    vfmul.vv \value, \value, \weight
  .endif
    vse32.v \value, (\y)
    add \y, \y, \length
    bnez \count, .Lstrip\@
    li a0, 0
    ret
.endm
