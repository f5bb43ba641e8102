@ Going down each column of a `Band`, four rows at a time. Two pointers take the rows in turn, so that no
@ transfer waits for its address.

x .req r0; state .req r1; next_x .req r2; stride .req r3; is_rescaled .req r5; count .req r6
columns .req r7; rows .req r8; first_x .req r10
scale .req s8; pivot .req s9

.set .Lsize_bits, 1 + (({format} == .LF32) & 1)

.macro dynorm_read_band
    ldr first_x, [r0]
    ldrd columns, rows, [r0, #8]
    ldr stride, [r0, #16]
    ldrb is_rescaled, [state, #160]
    lsls stride, #.Lsize_bits
.endm

.macro dynorm_start_column
    mov x, first_x
    add next_x, x, stride
    mov count, rows
    vldr scale, [state, #32]
    vldr pivot, [state, #48]
.endm

.macro dynorm_end_column label
    add first_x, #1 << .Lsize_bits
    adds state, #4
    subs columns, #1
    bne \label
.endm

.macro dynorm_load_row n, from
  .if {format} == .LF32
    vldr value\n, [\from]
  .else
    mov other_temp, \from
    dynorm_load_one value\n, other_temp, {format}
  .endif
.endm

@ Runs a transfer on each of the next rows.
.macro dynorm_rows transfer, even, odd
  .if .Lelements == 1
    \transfer 0, \even
    add \even, stride
  .else
    .irp pair, "0, 1", "2, 3"
      dynorm_pair \transfer, \even, \odd, \pair
    .endr
  .endif
.endm

.macro dynorm_pair transfer, even, odd, first, second
    \transfer \first, \even
    \transfer \second, \odd
    add \even, \even, stride, lsl #1
    add \odd, \odd, stride, lsl #1
.endm

.macro dynorm_load_rescaled
    dynorm_rows dynorm_load_row, x, next_x
    cbz is_rescaled, .Lrescaled\@
    dynorm_with vmul.f32, value, value, scale
    dynorm_with vsub.f32, value, value, pivot
.Lrescaled\@:
.endm

.macro dynorm_forget_band
    dynorm_forget_elements
    dynorm_forget "x, state, next_x, stride, is_rescaled, count, columns, rows, first_x, scale, pivot", "read_band, start_column, end_column, load_row, rows, pair, load_rescaled, forget_band"
.endm
