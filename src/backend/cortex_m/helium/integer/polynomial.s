@ The curve of `math/fixed/sigmoid.rs`, from the magnitude of its argument in `value` to `sum`.
@
@   t = (1 - min(value, limit))^(2^squarings) - 1/2
@   sum = polynomial(t)

sum .req q2; limit .req q6; table .req r12
@ These registers take two coefficients at a time.
lower .req r6; higher .req r7

.macro dynorm_set_limit scratch
    movw \scratch, #{limit} & 0xffff
    movt \scratch, #{limit} >> 16
    vdup.32 limit, \scratch
.endm

@ One step of Horner's rule. In the wide steps `value` is t/2, which the doubling instruction undoes.
.macro dynorm_horner power, t
  .if \power >= {degree}
    .exitm
  .endif
  .if \power + 1 == {wide_steps} || \power + 1 == {degree} && \power < {wide_steps}
    dynorm_on .LINTEGER, 1, vshr.s32 value, \t, #1
  .endif
  .if ({degree} - \power) % 2
    dynorm_on .LCORE, 1, ldrd lower, higher, [table, #4 * (\power - 1)]
    dynorm_step \power, \t, higher
  .else
    dynorm_step \power, \t, lower
  .endif
.endm

.macro dynorm_step power, t, coefficient
  .if \power < {wide_steps}
    dynorm_on .LPRODUCT, 2, vqdmlash.s32 sum, value, \coefficient
  .else
    dynorm_on .LPRODUCT, 2, vmullt.s16 sum, sum, \t
    dynorm_on .LINTEGER, 1, vadd.i32 sum, sum, \coefficient
  .endif
.endm

.macro dynorm_all_steps t
    dynorm_on .LMEMORY, 1, vldrw.u32 sum, [table, #4 * {degree}]
  .irp power, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
    dynorm_horner \power, \t
  .endr
  .if {last_shift}
    dynorm_on .LINTEGER, 1, vshl.i32 sum, sum, #{last_shift}
  .endif
.endm

.macro dynorm_polynomial
  .if {arithmetic} == .LMEDIUM
    vmin.s32 value, value, limit
    .set .Lto_q31, 4
    .rept {squarings}
      vshl.i32 value, value, #.Lto_q31
      vshrnt.i32 top, value, #16
      vmulh.s32 sum, value, top
      vsub.i32 value, value, sum
      .set .Lto_q31, 1
    .endr
    vshl.i32 value, value, #2
    mov higher, #0x80008000
    vadd.i32 value, value, higher
    vshrnt.i32 top, value, #16
    dynorm_all_steps top
  .else
    dynorm_on .LINTEGER, 1, vqsub.u32 value, limit, value
    dynorm_on .LINTEGER, 1, vshl.i32 value, value, #4
    .rept {squarings} - 1
      dynorm_product value, value, value
    .endr
    dynorm_product value, value, value, 1
    dynorm_on .LCORE, 1, mov higher, #1 << 31
    dynorm_on .LINTEGER, 1, vshl.i32 value, value, #1 << {squarings}
    dynorm_on .LINTEGER, 1, vadd.i32 value, value, higher
    dynorm_all_steps value
  .endif
.endm

@ Names the registers of one of two vectors, for a loop that interleaves them and keeps a `sign`.
.macro dynorm_registers vector
    dynorm_forget "value, sign, weight, bias, sum, lower, higher"
  .if \vector == 0
    value .req q0; sign .req q1; weight .req q1; bias .req q2; sum .req q2; lower .req r6; higher .req r7
  .else
    value .req q3; sign .req q4; weight .req q4; bias .req q5; sum .req q5; lower .req r10; higher .req r11
  .endif
.endm

.macro dynorm_forget_polynomial
    dynorm_forget "sum, limit, table, lower, higher", "set_limit, horner, step, all_steps, polynomial, registers, forget_polynomial"
.endm
