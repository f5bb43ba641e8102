@ peak(x, count): the bits of the greatest magnitude, as an f32. Magnitudes compare as integers.

x .req r0; count .req r1; most .req r2; first .req r3; second .req r12
@ Shifts the sign out.
.set .Lshift, 1 + 16 * (({format} != .LF32) & 1)

.macro dynorm_take value
    cmp most, \value, lsl #.Lshift
    it lo
    lsllo most, \value, #.Lshift
.endm

.macro dynorm_load value
  .if {format} == .LF32
    ldr \value, [x], #4
  .else
    ldrh \value, [x], #2
  .endif
.endm

.macro dynorm_function
    movs most, #0
    b .Ltest\@
.Lfour\@:
  .rept 2
    dynorm_load first
    dynorm_load second
    dynorm_take first
    dynorm_take second
  .endr
.Ltest\@:
    subs count, #4
    bhs .Lfour\@
    adds count, #4
    beq .Ldone\@
.Lone\@:
    dynorm_load first
    dynorm_take first
    subs count, #1
    bne .Lone\@
.Ldone\@:
    lsrs r0, most, #1
  .if {format} == .LF16
    vmov s0, r0
    vcvtt.f32.f16 s0, s0
    vmov r0, s0
  .endif
    bx lr
.endm

dynorm_assemble "x, count, most, first, second", "take, load"
