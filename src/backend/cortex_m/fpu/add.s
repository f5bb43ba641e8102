@ add(x, sum, count): the residual add.

x .req r0; sum .req r1; count .req r2; old .req r3

.macro dynorm_add label
    dynorm_load value, x, {format}
    dynorm_load first, old, {format}
    dynorm_each vadd.f32, value, value, first
    dynorm_store sum, {format}
.endm

.macro dynorm_function
  .if {format} == .LF32
    subs count, #16
    blo .Lrest\@
.Lblock\@:
    .rept 2
      vldmia x!, {{value0-first3}}
      vldmia sum, {{second0-square3}}
      dynorm_each vadd.f32, value, value, second
      dynorm_each vadd.f32, first, first, square
      vstmia sum!, {{value0-first3}}
    .endr
    subs count, #16
    bhs .Lblock\@
.Lrest\@:
    adds count, #16
    it eq
    bxeq lr
  .endif
    push {{r4, lr}}
    mov old, sum
    dynorm_by_fours count, dynorm_add
    pop {{r4, pc}}
    dynorm_forget_elements
.endm

dynorm_assemble "x, sum, count, old", "add"
