@ write_band(band, state): the last pass of a norm over up to four columns, each with the constants of its lane.
@
@   y = weight * ((x * scale - pivot) * factor - offset) + bias

y .req r11; next_y .req r12; to_output .req r9
factor .req s10; offset .req s11; weight .req s12; bias .req s13

.macro dynorm_store_row n, to
  .if {format} == .LF32
    vstr value\n, [\to]
  .else
    .if \n > 0
      vmov.f32 value0, value\n
    .endif
    mov other_temp, \to
    .set .Lall_elements, .Lelements
    .set .Lelements, 1
    dynorm_store other_temp, {format}, 1
    .set .Lelements, .Lall_elements
  .endif
.endm

.macro dynorm_write_rows label
    dynorm_load_rescaled
    dynorm_with vmul.f32, value, value, factor
    dynorm_with vsub.f32, value, value, offset
    dynorm_with vmul.f32, value, value, weight
    dynorm_with vadd.f32, value, value, bias
    dynorm_rows dynorm_store_row, y, next_y
.endm

.macro dynorm_function
    push {{r4-r11, lr}}
    dynorm_read_band
    ldr to_output, [r0, #4]
    sub to_output, first_x
.Lcolumn\@:
    dynorm_start_column
    add y, x, to_output
    add next_y, y, stride
    vldr factor, [state]
    vldr offset, [state, #16]
    vldr weight, [state, #64]
    vldr bias, [state, #80]
    dynorm_by_fours count, dynorm_write_rows, unused
    dynorm_end_column .Lcolumn\@
    pop {{r4-r11, pc}}
    dynorm_forget_band
.endm

dynorm_assemble "y, next_y, to_output, factor, offset, weight, bias", "store_row, write_rows"
