# sums(x, count): the exact sums of a row's squares and of its values.
#
# The squares of i8 add up in 32-bit lanes, and those of i16 in 64-bit lanes.

.macro dynorm_function x=a0, count=a1, length=t0, lanes=t1, all_squares=v0, all_values=v1, loaded=v2, value=v4, square=v8, squares=v16, values=v24
    vsetivli zero, 1, e64, m1, ta, ma
    vmv.s.x \all_squares, zero
    vmv.s.x \all_values, zero
    # No later strip is longer than the first.
  .if {bits} == 8
    vsetvli \lanes, \count, e32, m8, ta, ma
    vmv.v.i \values, 0
  .else
    vsetvli \lanes, \count, e32, m4, ta, ma
    vmv.v.i \values, 0
    vsetvli zero, zero, e64, m8, ta, ma
  .endif
    vmv.v.i \squares, 0
.Lstrip\@:
  .if {bits} == 8
    vsetvli \length, \count, e16, m4, tu, ma
    vle8.v \loaded, (\x)
    sub \count, \count, \length
    vsext.vf2 \value, \loaded
    vwmacc.vv \squares, \value, \value
    vwadd.wv \values, \values, \value
  .else
    vsetvli \length, \count, e16, m2, tu, ma
    vle16.v \value, (\x)
    sub \count, \count, \length
    slli \length, \length, 1
    vwmul.vv \square, \value, \value
    vwadd.wv \values, \values, \value
    vsetvli zero, zero, e32, m4, tu, ma
    vwaddu.wv \squares, \squares, \square
  .endif
    add \x, \x, \length
    bnez \count, .Lstrip\@

  .if {bits} == 8
    vsetvli zero, \lanes, e32, m8, ta, ma
    vwredsumu.vs \all_squares, \squares, \all_squares
  .else
    vsetvli zero, \lanes, e64, m8, ta, ma
    vredsum.vs \all_squares, \squares, \all_squares
    vsetvli zero, zero, e32, m4, ta, ma
  .endif
    vwredsum.vs \all_values, \values, \all_values
    vsetivli zero, 1, e64, m1, ta, ma
    vmv.x.s a0, \all_squares
    vmv.x.s a1, \all_values
    ret
.endm
