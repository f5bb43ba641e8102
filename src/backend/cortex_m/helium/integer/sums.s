@ sums(x, count) -> IntegerSums: the exact sums of a row's squares and, if asked for, of its values.

result .req r0; x .req r1; count .req r2
low .req r4; high .req r5; values .req r12

.macro dynorm_vector
  .if {in_bits} == 16
    vldrh.u16 q0, [x], #16
    vmlaldava.s16 low, high, q0, q0
  .else
    vldrb.u8 q0, [x], #16
    vmlava.s8 low, q0, q0
  .endif
  .if {with_values}
    vaddva.s{in_bits} values, q0
  .endif
.endm

.macro dynorm_function
    push {{r4, r5, lr}}
    lctp
    movs low, #0
    movs high, #0
    mov values, low
    lsr lr, count, #6
    wls lr, lr, .Lrest\@
.Lblock\@:
  .rept {in_bits} / 2
    dynorm_vector
  .endr
    le lr, .Lblock\@
.Lrest\@:
    and lr, count, #63
    wlstp.{in_bits} lr, lr, .Ldone\@
.Lvector\@:
    dynorm_vector
    letp lr, .Lvector\@
.Ldone\@:
    stm result, {{low, high, values}}
    pop {{r4, r5, pc}}
.endm

dynorm_assemble "result, x, count, low, high, values", "vector"
