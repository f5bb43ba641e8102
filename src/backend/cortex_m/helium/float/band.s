@ Going down the rows of a `Band` of up to four columns, with the constants of `LaneState`.

x .req r0; y .req r2; state .req r1; rows .req r12; gap .req r3
z .req q0; value .req q1; scale .req q2; minus_pivot .req q3

.macro dynorm_read_band
    vpush {{d8-d15}}
    lctp
    dynorm_size_bits {format}
    ldr r2, [r0, #8]
    vctp.32 r2
    ldrd rows, gap, [r0, #12]
    ldrd x, y, [r0]
    subs gap, #4
    lsls gap, #.Lsize_bits
.endm

@ z = x * scale - pivot
.macro dynorm_load_rescaled is_rescaled
  .if \is_rescaled
    vmov z, minus_pivot
    dynorm_load value, x, {format}, masked=t
    vfma.f32 z, value, scale
  .else
    dynorm_load z, x, {format}, masked=t
  .endif
    add x, gap
.endm

@ Runs the copy of dynorm_rows that the lanes need. Each copy returns.
.macro dynorm_run
    ldrb lr, [state, #160]
    cmp lr, #0
    bne .Lrescaled\@
    dynorm_rows 0
.Lrescaled\@:
    vldrw.u32 minus_pivot, [state, #48]
    vneg.f32 minus_pivot, minus_pivot
    vldrw.u32 scale, [state, #32]
    dynorm_rows 1
.endm

.macro dynorm_forget_band
    dynorm_forget_elements
    dynorm_forget "x, y, state, rows, gap, z, value, scale, minus_pivot", "read_band, load_rescaled, run, rows, forget_band"
.endm
