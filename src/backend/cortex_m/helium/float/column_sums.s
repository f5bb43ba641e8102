@ column_sums(x, stride, channels, sums): the sums of four columns, as `sums.s` takes those of a row.
@
@ The groups have 8 channels. The sums and what they lost stay in memory: four values, four squares,
@ and then what each of those lost.

x .req r0; gap .req r1; count .req r2; sums .req r3
z .req q0; group_values .req q1; group_squares .req q2; next .req q3

.macro dynorm_compensated group, offset
    vldrw.u32 z, [sums, #\offset]
    vadd.f32 next, z, \group
    vstrw.32 next, [sums, #\offset]
    vsub.f32 z, z, next
    vldrw.u32 next, [sums, #\offset + 32]
    vadd.f32 z, z, \group
    vadd.f32 z, z, next
    vstrw.32 z, [sums, #\offset + 32]
.endm

.macro dynorm_function
    push {{lr}}
    lctp
    dynorm_size_bits {format}
    subs gap, #4 << .Lsize_bits
.Lgroup\@:
    vmov.i32 group_squares, #0
    sub lr, count, #1
    and lr, #7
  .if {centered}
    vmov.i32 group_values, #0
  .endif
    add lr, #1
    subs count, lr
    dls lr, lr
.Lchannel\@:
    dynorm_load z, x, {format}
    vfma.f32 group_squares, z, z
    add x, gap
  .if {centered}
    vadd.f32 group_values, group_values, z
  .endif
    le lr, .Lchannel\@
    dynorm_compensated group_squares, 16
  .if {centered}
    dynorm_compensated group_values, 0
  .endif
    bne .Lgroup\@
    pop {{pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "x, gap, count, sums, z, group_values, group_squares, next", "compensated"
