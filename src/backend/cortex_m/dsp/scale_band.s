@ scale_band(band, maps): the last pass of a centered norm, down each column with the map of its lane. It has the
@ bits of `row_scale.rs` as `scale.s` computes them, or on 16-bit lanes those of `i16_scale.rs`.
@
@ It takes two rows at a time, after one if their number is odd. The stack has the band and the maps.

value .req r2; next .req r3; factor .req r4; offset .req r5; weight .req r6; bias .req r7
scale_and_shift .req r8; start .req r9; stride .req r10; output_stride .req r11; column .req r12; count .req lr

.macro dynorm_read into, address:vararg
  .if {in_bits} == 16
    ldrsh \into, \address
  .else
    ldrsb \into, \address
  .endif
.endm

.macro dynorm_put value, address:vararg
  .if {out_bits} == 16
    strh \value, \address
  .else
    strb \value, \address
  .endif
.endm

@ The maps are at `next`.
.macro dynorm_read_map
  .if {i16_lanes}
    ldr scale_and_shift, [next, #48]
    add next, next, column, lsl #1
    ldrh value, [next]
    ldrsh factor, [next, #8]
    ldrh offset, [next, #16]
    ldrsh weight, [next, #32]
    ldrsh bias, [next, #40]
    add factor, factor, value, lsl #16
  .else
    ldr scale_and_shift, [next, #96]
    add next, next, column, lsl #2
    mov start, #1
    ldr value, [next, #16]
    ldr factor, [next, #32]
    ldr offset, [next, #48]
    ldr weight, [next, #64]
    ldr bias, [next, #80]
    ldr next, [next]
    lsl start, value
    add scale_and_shift, start
    subs value, #16
    negs next, next
    lsl start, next, value
    negs offset, offset
    .if {arithmetic} == .LMEDIUM
      add weight, #0x8000
    .endif
  .endif
.endm

@ Each step goes to all the values in turn, which suits a Cortex-M7.
.macro dynorm_compute values:vararg
  .irp each, \values
    .if {i16_lanes}
      smlawb \each, factor, \each, offset
    .else
      smlabt \each, \each, scale_and_shift, start
    .endif
  .endr
  .irp each, \values
    .if {i16_lanes}
      smlawb \each, weight, \each, bias
    .elseif {arithmetic} == .LSHORT
      smlabt \each, \each, factor, offset
    .else
      smlawb \each, factor, \each, offset
    .endif
  .endr
  .irp each, \values
    .if {i16_lanes} == 0
      dynorm_weigh \each, weight, bias, 1
    .endif
  .endr
  .irp each, \values
    asr \each, \each, scale_and_shift
  .endr
  .irp each, \values
    ssat \each, #{out_bits}, \each
  .endr
.endm

.macro dynorm_function
    push {{r0, r1, r4-r11, lr}}
    ldr column, [r0, #8]
    ldr stride, [r0, #16]
    lsl output_stride, stride, #{out_bits} / 16
    lsl stride, stride, #{in_bits} / 16
.Lcolumn\@:
    ldrd value, next, [sp]
    sub column, #1
    ldrd x, y, [value]
    ldr count, [value, #12]
    add x, x, column, lsl #{in_bits} / 16
    add y, y, column, lsl #{out_bits} / 16
    dynorm_read_map
    lsrs count, #1
    bcc .Lpair\@
    dynorm_read value, [x]
    add x, stride
    dynorm_compute value
    dynorm_put value, [y]
    add y, output_stride
    beq .Lwritten\@
.Lpair\@:
    dynorm_read value, [x]
    dynorm_read next, [x, stride]
    add x, x, stride, lsl #1
    dynorm_compute value, next
    dynorm_put value, [y]
    dynorm_put next, [y, output_stride]
    add y, y, output_stride, lsl #1
    subs count, #1
    bne .Lpair\@
.Lwritten\@:
    cmp column, #0
    bne .Lcolumn\@
    pop {{r0, r1, r4-r11, pc}}
    dynorm_forget_stage
.endm

dynorm_assemble "value, next, factor, offset, weight, bias, scale_and_shift, start, stride, output_stride, column, count", "read, put, read_map, compute"
