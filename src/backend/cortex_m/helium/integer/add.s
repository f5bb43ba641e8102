@ add(x, sum, count, rescaling): the residual add, with the bits of `add.rs`.
@
@   sum = (x * input_factor + sum * residual_factor + offset) >> shift, saturated
@
@ The plain add has factors of 1 and no shift, and fits lanes of 16 bits.

x .req r0; sum .req r1; old .req r2; offset .req r12; minus_shift .req r3; residual_factor .req r4
input_factor .req q4; value .req q0; residual .req q1

.macro dynorm_load into, from
  .if {bits} == 16
    dynorm_on .LMEMORY, 1, vldrh.s32 \into, [\from], #8
  .else
    dynorm_on .LMEMORY, 1, vldrb.s32 \into, [\from], #4
  .endif
    @ The shift is one less than in `add.rs`, since the multiplies double.
    dynorm_on .LINTEGER, 2, vshl.i32 \into, \into, #15
.endm

.macro dynorm_vector
    dynorm_load value, x
    dynorm_on .LPRODUCT, 1, vqdmlash.s32 value, input_factor, offset
    dynorm_load residual, old
    dynorm_on .LPRODUCT, 2, vqdmlah.s32 value, residual, residual_factor
    dynorm_on .LINTEGER, 1, vshl.s32 value, minus_shift
    dynorm_on .LINTEGER, 3, vqmovnb.s32 value, value
  .if {bits} == 16
    dynorm_on .LMEMORY, 1, vstrh.32 value, [sum], #8
  .else
    dynorm_on .LINTEGER, 3, vqmovnb.s16 value, value
    dynorm_on .LMEMORY, 1, vstrb.32 value, [sum], #4
  .endif
.endm

.macro dynorm_registers vector
    dynorm_forget "value, residual"
  .if \vector == 0
    value .req q0; residual .req q1
  .else
    value .req q2; residual .req q3
  .endif
.endm

.macro dynorm_function
    push {{r4, lr}}
    lctp
    ldr offset, [r3, #8]
  .if {plain}
    wlstp.16 lr, r2, .Ldone\@
.Lvector\@:
    .if {bits} == 16
      vldrh.u16 value, [x], #16
      vldrh.u16 residual, [sum]
      vqadd.s16 value, value, residual
      vstrh.16 value, [sum], #16
    .else
      vldrb.s16 value, [x], #8
      vadd.i16 value, value, offset
      vldrb.s16 residual, [sum]
      vadd.i16 value, value, residual
      vqmovnb.s16 value, value
      vstrb.16 value, [sum], #8
    .endif
    letp lr, .Lvector\@
.Ldone\@:
  .else
    vpush {{d8-d9}}
    ldrd lr, residual_factor, [r3]
    vdup.32 input_factor, lr
    ldr minus_shift, [r3, #12]
    mov lr, r2
    mov old, sum
    rsb minus_shift, minus_shift, #0
    dynorm_interleave dynorm_vector, dynorm_registers
    wlstp.32 lr, lr, .Ldone\@
.Lvector\@:
    dynorm_vector
    letp lr, .Lvector\@
.Ldone\@:
    vpop {{d8-d9}}
  .endif
    pop {{r4, pc}}
    dynorm_forget_interleave
.endm

dynorm_assemble "x, sum, old, offset, minus_shift, input_factor, residual_factor, value, residual", "load, vector, registers"
