@ sums(x, count) -> IntegerSums: the exact sums of a row's squares and, if asked for, of its values.
@
@ It goes singly up to a word boundary, then by 8 words, then singly again. The inputs are in r3, r4,
@ r5 and r12.

result .req r0; x .req r1; count .req r2
low .req r6; high .req r7; values .req r8; ones .req r10; odd_bytes .req lr

.macro dynorm_single
  .if {in_bits} == 16
    ldrsh r3, [x], #2
  .else
    ldrsb r3, [x], #1
  .endif
    smlalbb low, high, r3, r3
  .if {with_values}
    add values, r3
  .endif
    subs count, #1
.endm

.macro dynorm_halves halves
    smlald low, high, \halves, \halves
  .if {with_values}
    smlad values, \halves, ones, values
  .endif
.endm

.macro dynorm_function
    push {{r4-r8, r10, lr}}
    movs low, #0
    movs high, #0
    mov values, low
  .if {with_values}
    mov ones, #0x10001
  .endif
.Lhead\@:
    tst x, #3
    beq .Laligned\@
    dynorm_single
    bne .Lhead\@
.Laligned\@:
    subs count, #256 / {in_bits}
    blo .Lrest\@
.Lblock\@:
  .rept 2
    ldm x!, {{r3-r5, r12}}
    .irp word, r3, r4, r5, r12
      .if {in_bits} == 8
        sxtb16 odd_bytes, \word, ror #8
        sxtb16 \word, \word
        dynorm_halves odd_bytes
      .endif
      dynorm_halves \word
    .endr
  .endr
    subs count, #256 / {in_bits}
    bhs .Lblock\@
.Lrest\@:
    adds count, #256 / {in_bits}
    beq .Ldone\@
.Ltail\@:
    dynorm_single
    bne .Ltail\@
.Ldone\@:
    stm result, {{low, high, values}}
    pop {{r4-r8, r10, pc}}
.endm

dynorm_assemble "result, x, count, low, high, values, ones, odd_bytes", "single, halves"
