# sums(x, count): the sums of a row's squares and, if centered, of its values.
#
#   for each group of 2^term_bits strips, or what is left:
#       add each strip's elements to their lanes
#       total += the lanes                  in f64, so that their number and order do not matter

.macro dynorm_function x=a0, count=a1, length=t0, lanes=t1, after=t2, all_squares=v0, all_values=v1, value=v8, squares=v16, values=v24
    vsetivli zero, 1, e64, m1, ta, ma
    vmv.s.x \all_squares, zero
    vmv.s.x \all_values, zero
    beqz \count, .Ldone\@
.Lgroup\@:
    # No later strip is longer than a group's first.
    vsetvli \lanes, \count, e32, m8, ta, ma
    vmv.v.i \squares, 0
  .if {centered}
    vmv.v.i \values, 0
  .endif
    # The group ends when this many elements are left.
    slli \after, \lanes, {term_bits}
    sub \after, \count, \after
    bgez \after, .Lstrip\@
    li \after, 0
.Lstrip\@:
    vsetvli \length, \count, e32, m8, tu, ma
    vle32.v \value, (\x)
    sub \count, \count, \length
    slli \length, \length, 2
    vfmacc.vv \squares, \value, \value
  .if {centered}
    vfadd.vv \values, \values, \value
  .endif
    add \x, \x, \length
    bgt \count, \after, .Lstrip\@
    vsetvli zero, \lanes, e32, m8, ta, ma
    vfwredusum.vs \all_squares, \squares, \all_squares
  .if {centered}
    vfwredusum.vs \all_values, \values, \all_values
  .endif
    bnez \count, .Lgroup\@
    vsetivli zero, 1, e64, m1, ta, ma
.Ldone\@:
    vfmv.f.s ft0, \all_squares
    vfmv.f.s ft1, \all_values
    fcvt.s.d ft0, ft0
    fcvt.s.d ft1, ft1
    # A sum of squares has no sign bit to extend.
    fmv.x.w a0, ft0
    fmv.x.w a1, ft1
    slli a1, a1, 32
    or a0, a0, a1
    ret
.endm
