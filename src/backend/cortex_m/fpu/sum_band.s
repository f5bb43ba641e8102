@ sum_band(band, state): adds each of up to four columns to the sums of its lane, as `bands.rs` does.
@
@   for each group of 8 rows:
@       group = lost + the sums of x * scale - pivot
@       sum, lost = sum + group, what that rounding lost

group_values .req s10; group_squares .req s11; values .req s12; squares .req s13

.macro dynorm_add_rows
    dynorm_load_rescaled
    dynorm_each vmul.f32, first, value, value
  .irp n, 0, 1, 2, 3
    .if \n < .Lelements
      vadd.f32 group_values, group_values, value\n
      vadd.f32 group_squares, group_squares, first\n
    .endif
  .endr
.endm

.macro dynorm_absorb
    vadd.f32 value0, values, group_values
    vadd.f32 value1, squares, group_squares
    vsub.f32 value2, values, value0
    vsub.f32 value3, squares, value1
    vadd.f32 group_values, group_values, value2
    vadd.f32 group_squares, group_squares, value3
    vmov.f32 values, value0
    vmov.f32 squares, value1
.endm

.macro dynorm_sums transfer
    \transfer values, [state, #96]
    \transfer squares, [state, #112]
    \transfer group_values, [state, #128]
    \transfer group_squares, [state, #144]
.endm

.macro dynorm_function
    push {{r4-r8, r10, lr}}
    dynorm_read_band
.Lcolumn\@:
    dynorm_start_column
    dynorm_sums vldr
    subs count, #8
    blo .Lrest\@
.Lgroup\@:
    .set .Lelements, 4
    dynorm_add_rows
    dynorm_add_rows
    dynorm_absorb
    subs count, #8
    bhs .Lgroup\@
.Lrest\@:
    and count, #7
    cbz count, .Lsummed\@
.Lrow\@:
    .set .Lelements, 1
    dynorm_add_rows
    subs count, #1
    bne .Lrow\@
    dynorm_absorb
.Lsummed\@:
    dynorm_sums vstr
    dynorm_end_column .Lcolumn\@
    pop {{r4-r8, r10, pc}}
    dynorm_forget_band
.endm

dynorm_assemble "group_values, group_squares, values, squares", "add_rows, absorb, sums"
