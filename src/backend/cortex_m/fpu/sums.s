@ sums(x, count, rescale) -> (squares, values)
@
@   for each group of elements:
@       z = x * scale - pivot       only if rescaled
@       add up z^2, and if centered z, plainly
@       add the group's sums to the row's, and keep what the rounding lost
@
@ The first loop adds groups of 16 in pairs, and the second takes what is left, in groups of 8.

x .req r0; count .req r1
squares .req s0; lost_squares .req s1; values .req s2; lost_values .req s3
group_squares .req s4; group_values .req s5; scale .req s6; pivot .req s7

@ Eight inputs, in s8 to s15. Their squares are left as two sums, in s8 and s12.
.macro dynorm_eight is_first
  .if {format} == .LF32
    vldmia x!, {{s8-s15}}
  .else
    dynorm_load second, x, {format}
    dynorm_load square, x, {format}
  .endif
  .if {centered}
    vadd.f32 s6, s8, s9
    vadd.f32 s7, s10, s11
    dynorm_each vmul.f32, second, second, second
    .if \is_first
      vadd.f32 group_values, s6, s7
    .else
      vadd.f32 s6, s6, s7
    .endif
    vadd.f32 s7, s12, s13
    vmul.f32 s12, s12, s12
    .if \is_first == 0
      vadd.f32 group_values, group_values, s6
    .endif
    vadd.f32 s6, s14, s15
    .irp input, s13, s14, s15
      vmul.f32 \input, \input, \input
    .endr
    vadd.f32 s6, s6, s7
  .else
    dynorm_each vmul.f32, second, second, second
    dynorm_each vmul.f32, square, square, square
  .endif
    vadd.f32 s8, s8, s9
    vadd.f32 s10, s10, s11
    vadd.f32 s12, s12, s13
    vadd.f32 s14, s14, s15
  .if {centered}
    vadd.f32 group_values, group_values, s6
  .endif
.endm

.macro dynorm_compensated
    vadd.f32 s8, squares, group_squares
  .if {centered}
    vadd.f32 s9, values, group_values
  .endif
    vsub.f32 s10, squares, s8
  .if {centered}
    vsub.f32 s11, values, s9
    vmov.f32 values, s9
  .endif
    vmov.f32 squares, s8
    vadd.f32 s10, s10, group_squares
  .if {centered}
    vadd.f32 s11, s11, group_values
    vadd.f32 lost_values, lost_values, s11
  .endif
    vadd.f32 lost_squares, lost_squares, s10
.endm

.macro dynorm_function
  .if {format} != .LF32
    push {{r4, lr}}
  .endif
    movs r3, #0
    vmov squares, lost_squares, r3, r3
  .if {centered}
    vmov values, lost_values, r3, r3
  .endif
  .if {rescaled}
    vldmia r2, {{scale, pivot}}
  .else
    subs count, #16
    blo .Lrest\@
.Lsixteen\@:
    dynorm_eight 1
    .if {centered}
      vadd.f32 s8, s8, s10
      vadd.f32 s12, s12, s14
      vadd.f32 group_squares, s8, s12
    .else
      vadd.f32 group_squares, s8, s10
      vadd.f32 s5, s12, s14
    .endif
    dynorm_eight 0
    .if {centered} == 0
      vadd.f32 group_squares, group_squares, s5
    .endif
    vadd.f32 s8, s8, s10
    vadd.f32 s12, s12, s14
    vadd.f32 group_squares, group_squares, s8
    subs count, #16
    vadd.f32 group_squares, group_squares, s12
    dynorm_compensated
    bhs .Lsixteen\@
.Lrest\@:
    adds count, #16
    beq .Ltotal\@
  .endif
.Lgroup\@:
    vmov group_squares, group_values, r3, r3
.Lelement\@:
    dynorm_load_one s8, x, {format}
  .if {rescaled}
    vmul.f32 s8, s8, scale
    .if {centered}
      vsub.f32 s8, s8, pivot
    .endif
  .endif
    vmul.f32 s9, s8, s8
  .if {centered}
    vadd.f32 group_values, group_values, s8
  .endif
    subs count, #1
    vadd.f32 group_squares, group_squares, s9
    tst count, #7
    bne .Lelement\@
    dynorm_compensated
    cmp count, #0
    bne .Lgroup\@
.Ltotal\@:
    vadd.f32 s0, squares, lost_squares
  .if {centered}
    vadd.f32 s1, values, lost_values
  .endif
    vmov r0, r1, s0, s1
  .if {format} == .LF32
    bx lr
  .else
    pop {{r4, pc}}
  .endif
    dynorm_forget_elements
.endm

dynorm_assemble "x, count, squares, lost_squares, values, lost_values, group_squares, group_values, scale, pivot", "eight, compensated"
