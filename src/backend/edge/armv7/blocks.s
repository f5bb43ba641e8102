@ What NEON's functions share. They use no fused multiply-add, which a Cortex-A9 lacks. Beside NEON they
@ keep to the oldest instructions, since the assembler knows not even `bx` for a target such as `arm-unknown-linux-*`.

@ A block has this many vectors, so that an in-order core need not wait for a result. It may also be 2.
.set .Ldynorm_vectors, 4

@ Repeats an instruction for each vector \v of a block.
.macro dynorm_each instruction:vararg
  .irp v, 0, 1, 2, 3
    .if \v < .Ldynorm_vectors
    \instruction
    .endif
  .endr
.endm

@ Gives four registers each of the names, followed by 0 to 3.
.macro dynorm_name first, second, third, fourth, name, more:vararg
    \name\()0 .req \first; \name\()1 .req \second; \name\()2 .req \third; \name\()3 .req \fourth
  .ifnb \more
    dynorm_name \first, \second, \third, \fourth, \more
  .endif
.endm

.macro dynorm_unname names:vararg
  .irp name, \names
    .irp v, 0, 1, 2, 3
    .unreq \name\v
    .endr
  .endr
.endm

@ Loads or stores a block's vectors.
.macro dynorm_move instruction, name, pointer
    \instruction {{\name\()0, \name\()1}}, [\pointer]!
  .if .Ldynorm_vectors > 2
    \instruction {{\name\()2, \name\()3}}, [\pointer]!
  .endif
.endm

@ Runs the macro dynorm_block, at the label `start`, while `count` has `lanes` elements. It leaves the rest minus `lanes`.
.macro dynorm_whole_blocks lanes, start
    subs count, count, #\lanes
    blt .Lrest\@
\start:
    dynorm_block
    subs count, count, #\lanes
    bge \start
.Lrest\@:
.endm

@ Runs blocks of 16 elements over a call's last `count`. The call has at least 16. The last block overlaps
@ what came before, and the macro dynorm_rewind moves the pointers back for it, by -count elements.
.macro dynorm_blocks
    dynorm_whole_blocks 16, .Lblock\@
    cmn count, #16
    beq .Ldone\@
    dynorm_rewind
    mov count, #0
    b .Lblock\@
.Ldone\@:
.endm

@ dynorm_blocks for floats. NEON takes a subnormal for zero and sets the flag IDC, which this returns. A flag
@ that was set before stays set. Writing FPSCR drains the pipeline, so only such a call does.
.macro dynorm_float_blocks
  .macro dynorm_rewind
    .irp pointer, x, y, weights, biases
    add \pointer, \pointer, count, lsl #2
    .endr
  .endm
    vmrs r4, fpscr
    ands lr, r4, #0x80
    beq .Lclear\@
    bic r4, r4, #0x80
    vmsr fpscr, r4
.Lclear\@:
    dynorm_blocks
    vmrs r4, fpscr
    cmp lr, #0
    beq .Lrestored\@
    orr lr, lr, r4
    vmsr fpscr, lr
.Lrestored\@:
    and r0, r4, #0x80
    lsr r0, r0, #7
.endm

@ Loads the last `count` elements, which are less than 32 bytes, into q0 and q1. Their other lanes are zero.
.macro dynorm_load_rest bits
    vmov.i8 q0, #0
    vmov.i8 q1, #0
    tst count, #128 / \bits
    beq .Lhalf\@
    vld1.\bits {{q0}}, [x]!
.Lhalf\@:
    tst count, #64 / \bits
    beq .Llanes\@
    vld1.\bits {{d2}}, [x]!
.Llanes\@:
    ands count, count, #64 / \bits - 1
  .irp lane, 0, 1, 2, 3, 4, 5, 6
    .if \lane < 64 / \bits - 1
    beq .Lloaded\@
    vld1.\bits {{d3[\lane]}}, [x]!
    subs count, count, #1
    .endif
  .endr
.Lloaded\@:
.endm

.macro dynorm_forget_blocks
  .irp name, each, name, unname, move, whole_blocks, blocks, float_blocks, load_rest, forget_blocks
    .purgem dynorm_\name
  .endr
.endm
