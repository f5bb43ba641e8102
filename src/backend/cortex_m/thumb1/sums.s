@ sums(x, count) -> IntegerSums: the exact sums of a row's squares and, if asked for, of its values.

result .req r0; end .req r1; index .req r2; value .req r3; low .req r4; high .req r5; values .req r6

.macro dynorm_function
    push {{r4-r6, lr}}
    movs low, #0
    movs high, #0
    movs values, #0
    @ The index runs up to 0.
  .if {in_bits} == 16
    lsls index, #1
  .endif
    adds end, index
    negs index, index
.Lelement\@:
  .if {in_bits} == 16
    ldrsh value, [end, index]
  .else
    ldrsb value, [end, index]
  .endif
  .if {with_values}
    adds values, value
  .endif
    muls value, value
    adds low, value
  .if {in_bits} == 16
    bcc .Lnext\@
    adds high, #1
  .endif
.Lnext\@:
    adds index, #{in_bits} / 8
    bne .Lelement\@
    stm result!, {{low, high, values}}
    pop {{r4-r6, pc}}
.endm

dynorm_assemble "result, end, index, value, low, high, values"
