@ sums(x, count, rescale) -> (squares, values)
@
@   for each group of elements:
@       z = x * scale - pivot       only if rescaled
@       add up z^2, and if centered z, plainly
@       add the group's sums to the row's, and keep what the rounding lost
@
@ The first loop is unrolled, and the second takes what is left, in groups of 8. The inputs are in
@ s8 to s15.

x .req r0; count .req r1; temp .req r3
squares .req s0; lost_squares .req s1; values .req s2; lost_values .req s3
group_squares .req s4; group_values .req s5; scale .req s6; pivot .req s7

.macro dynorm_term z, is_first
  .if {rescaled}
    vmul.f32 \z, \z, scale
    .if {centered}
      vsub.f32 \z, \z, pivot
    .endif
  .endif
  .if \is_first
    vmul.f32 group_squares, \z, \z
    .if {centered}
      vmov.f32 group_values, \z
    .endif
  .else
    vfma.f32 group_squares, \z, \z
    .if {centered}
      vadd.f32 group_values, group_values, \z
    .endif
  .endif
.endm

.macro dynorm_compensated sum, lost, term
    vadd.f32 s8, \sum, \term
    vsub.f32 s9, \sum, s8
    vmov.f32 \sum, s8
    vadd.f32 s9, s9, \term
    vadd.f32 \lost, \lost, s9
.endm

.macro dynorm_end_group
    dynorm_compensated squares, lost_squares, group_squares
  .if {centered}
    dynorm_compensated values, lost_values, group_values
  .endif
.endm

.macro dynorm_function
  .if {rescaled}
    vldmia r2, {{scale, pivot}}
  .endif
    movs temp, #0
    vmov squares, lost_squares, temp, temp
  .if {centered}
    vmov values, lost_values, temp, temp
  .endif
  .if {unrolled}
    subs count, #{unrolled}
    blo .Lrest\@
.Lunrolled\@:
    .set .Lis_first, 1
    .rept {unrolled} / 8
      .if {format} == .LF32
        vldmia x!, {{s8-s15}}
      .endif
      .irp input, s8, s9, s10, s11, s12, s13, s14, s15
        .if {format} != .LF32
          dynorm_load \input, x, {format}
        .endif
        dynorm_term \input, .Lis_first
        .set .Lis_first, 0
      .endr
    .endr
    dynorm_end_group
    subs count, #{unrolled}
    bhs .Lunrolled\@
.Lrest\@:
    adds count, #{unrolled}
    beq .Ltotal\@
  .endif
.Lgroup\@:
    movs temp, #0
    vmov group_squares, group_values, temp, temp
.Lelement\@:
    dynorm_load s8, x, {format}
    dynorm_term s8, 0
    subs count, #1
    tst count, #7
    bne .Lelement\@
    dynorm_end_group
    cmp count, #0
    bne .Lgroup\@
.Ltotal\@:
    vadd.f32 s0, squares, lost_squares
  .if {centered}
    vadd.f32 s1, values, lost_values
  .endif
    vmov r0, r1, s0, s1
    bx lr
.endm

dynorm_assemble "x, count, temp, squares, lost_squares, values, lost_values, group_squares, group_values, scale, pivot", "load, term, compensated, end_group"
