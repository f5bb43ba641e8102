@ The output stage: y = (value * weight + bias) >> shift, saturated.

x .req r0; y .req r1; weights .req r2; biases .req r3

.macro dynorm_load value
  .if {in_bits} == 16
    ldrsh \value, [x], #2
  .else
    ldrsb \value, [x], #1
  .endif
.endm

@ Overwrites the value, and a weight that is yet to be rounded. A known shift spares an instruction.
.macro dynorm_write value, weight, bias, shift, known_shift=0, is_rounded=0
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
  .if \known_shift
    ssat \value, #{out_bits}, \value, asr #\known_shift
  .else
    asr \value, \value, \shift
    ssat \value, #{out_bits}, \value
  .endif
  .if {out_bits} == 16
    strh \value, [y], #2
  .else
    strb \value, [y], #1
  .endif
.endm

.macro dynorm_forget_stage
    dynorm_forget "x, y, weights, biases", "load, write, forget_stage"
.endm
