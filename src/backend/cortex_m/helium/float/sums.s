@ sums(x, count, rescale) -> (squares, values)
@
@   for each group of vectors:
@       z = x * scale - pivot       only if rescaled
@       add up z^2, and if centered z, plainly
@       add the group's sums to the row's, and keep what the rounding lost
@   add up the lanes

x .req r0; count .req r1; scale .req r2; pivot .req r3
z .req q0; group_squares .req q1; squares .req q2; lost_squares .req q3
group_values .req q4; values .req q5; lost_values .req q6

.macro dynorm_terms
    dynorm_load z, x, {format}, 32
  .if {rescaled}
    vmul.f32 z, z, scale
    .if {centered}
      vsub.f32 z, z, pivot
    .endif
  .endif
    vfma.f32 group_squares, z, z
  .if {centered}
    vadd.f32 group_values, group_values, z
  .endif
.endm

.macro dynorm_compensated term, sum, lost
    vmov z, \sum
    vadd.f32 \sum, \sum, \term
    vsub.f32 z, z, \sum
    vadd.f32 z, z, \term
    vadd.f32 \lost, \lost, z
    vmov.i32 \term, #0
.endm

.macro dynorm_end_group
    dynorm_compensated group_squares, squares, lost_squares
  .if {centered}
    dynorm_compensated group_values, values, lost_values
  .endif
.endm

.macro dynorm_function
    push {{lr}}
    lctp
  .if {rescaled}
    ldrd scale, pivot, [r2]
  .endif
  .if {centered}
    vpush {{d8-d13}}
    .irp sum, group_values, values, lost_values
      vmov.i32 \sum, #0
    .endr
  .endif
  .irp sum, group_squares, squares, lost_squares
    vmov.i32 \sum, #0
  .endr

    lsr lr, count, #{group_bits}
    wls lr, lr, .Lrest\@
.Lgroup\@:
  .rept (1 << {group_bits}) / 4
    dynorm_terms
  .endr
    dynorm_end_group
    le lr, .Lgroup\@
.Lrest\@:
    and lr, count, #(1 << {group_bits}) - 1
    wlstp.32 lr, lr, .Ltotal\@
.Lvector\@:
    dynorm_terms
    letp lr, .Lvector\@
    dynorm_end_group

.Ltotal\@:
    @ The lanes of q0 are s0 to s3, and those of q1 are s4 to s7.
    vadd.f32 q0, squares, lost_squares
    vadd.f32 s0, s0, s1
    vadd.f32 s2, s2, s3
    vadd.f32 s0, s0, s2
  .if {centered}
    vadd.f32 q1, values, lost_values
    vadd.f32 s4, s4, s5
    vadd.f32 s6, s6, s7
    vadd.f32 s1, s4, s6
    vpop {{d8-d13}}
  .endif
    vmov r0, r1, s0, s1
    pop {{pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "x, count, scale, pivot, z, group_squares, squares, lost_squares, group_values, values, lost_values", "terms, compensated, end_group"
