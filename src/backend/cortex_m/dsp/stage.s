@ The output stage: y = (value * weight + bias) >> shift, saturated.

x .req r0; y .req r1; weights .req r2; biases .req r3

.macro dynorm_load value
  .if {in_bits} == 16
    ldrsh \value, [x], #2
  .else
    ldrsb \value, [x], #1
  .endif
.endm

@ Overwrites a weight that is yet to be rounded.
.macro dynorm_weigh value, weight, bias, is_rounded=0
  .if {arithmetic} == .LSHORT
    smlatt \value, \value, \weight, \bias
  .elseif {arithmetic} == .LMEDIUM
    .if \is_rounded == 0
      add \weight, \weight, #0x8000
    .endif
    smlawt \value, \value, \weight, \bias
  .else
    smmla \value, \value, \weight, \bias
  .endif
.endm

@ Each step goes to all the values in turn, which suits a Cortex-M7. A known shift spares one.
.macro dynorm_store shift, known_shift, values:vararg
  .if \known_shift == 0
    .irp each, \values
      asr \each, \each, \shift
    .endr
  .endif
  .irp each, \values
    .if \known_shift
      ssat \each, #{out_bits}, \each, asr #\known_shift
    .else
      ssat \each, #{out_bits}, \each
    .endif
  .endr
  .irp each, \values
    .if {out_bits} == 16
      strh \each, [y], #2
    .else
      strb \each, [y], #1
    .endif
  .endr
.endm

.macro dynorm_write value, weight, bias, shift, is_rounded=0
    dynorm_weigh \value, \weight, \bias, \is_rounded
    dynorm_store \shift, 0, \value
.endm

.macro dynorm_forget_stage
    dynorm_forget "x, y, weights, biases", "load, weigh, store, write, forget_stage"
.endm
