@ add(x, sum, count): the residual add. An f16 sum is rounded once on its own lanes.

x .req r0; sum .req r1; count .req r2; old .req r3

.macro dynorm_function
    push {{lr}}
    lctp
    mov old, sum
  .if {format} == .LF16
    wlstp.16 lr, count, .Ldone\@
.Lvector\@:
    vldrh.u16 q0, [x], #16
    vldrh.u16 q2, [old], #16
    vadd.f16 q0, q0, q2
    vstrh.16 q0, [sum], #16
  .else
    wlstp.32 lr, count, .Ldone\@
.Lvector\@:
    dynorm_load q0, x, {format}
    dynorm_load q2, old, {format}
    vadd.f32 q0, q0, q2
    dynorm_store q0, sum, {format}
  .endif
    letp lr, .Lvector\@
.Ldone\@:
    pop {{pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "x, sum, count, old"
