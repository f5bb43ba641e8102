@ peak(x, count): the bits of the greatest magnitude, as an f32. Magnitudes compare as integers.

x .req r0; count .req r1; most .req r2

.macro dynorm_of_lanes bits, load
    vmov.i32 q1, #0
    wlstp.\bits lr, count, .Ldone\@
.Lvector\@:
    \load q0, [x], #16
    vabs.f\bits q0, q0
    vmax.u\bits q1, q1, q0
    letp lr, .Lvector\@
.Ldone\@:
    movs most, #0
    vmaxv.u\bits most, q1
.endm

.macro dynorm_function
    push {{lr}}
    lctp
  .if {format} == .LF32
    dynorm_of_lanes 32, vldrw.u32
    mov r0, most
  .else
    dynorm_of_lanes 16, vldrh.u16
    lsls r0, most, #16
  .endif
  .if {format} == .LF16
    vmov s0, r0
    vcvtt.f32.f16 s0, s0
    vmov r0, s0
  .endif
    pop {{pc}}
.endm

dynorm_assemble "x, count, most", "of_lanes"
