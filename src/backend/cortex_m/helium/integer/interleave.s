@ Assembles two vectors' instructions in an order in which their pipes overlap.
@
@ A Cortex-M55 has three pipes, each of which an instruction holds for two cycles, while the next can
@ start after one. One vector's instructions depend on each other, and so seldom overlap.
@
@ A macro that marks each instruction with dynorm_on can be run as it is, or through dynorm_interleave.

.set .LMEMORY, 0
.set .LINTEGER, 1
.set .LPRODUCT, 2
.set .LCORE, 3
.set .Lwanted, -1
.set .Lplace, 0

@ The latency is the cycles until the same vector's next instruction can start.
.macro dynorm_on pipe, latency, instruction:vararg
  .if .Lwanted < 0
    \instruction
  .elseif .Lplace == .Lwanted
    .set .Lpipe, \pipe
    .set .Llatency, \latency
    .if .Lemits
      \instruction
    .endif
  .endif
    .set .Lplace, .Lplace + 1
.endm

@ Finds, and perhaps assembles, the instruction at this place. It leaves their number in .Lplace.
.macro dynorm_visit body, place, emits
    .set .Lwanted, \place
    .set .Lemits, \emits
    .set .Lplace, 0
    \body
.endm

@ Assembles the second half of one vector's instructions, and the first half of the other's. Each step
@ takes the one that can start first. The macro `registers` takes 0 or 1, and names that vector's.
.macro dynorm_halves body, registers, older, has_older=1, has_newer=1
    .set .Lnext0, .Lmiddle
    .set .Lend0, .Lnext0 + \has_older * (.Llength - .Lnext0)
    .set .Lnext1, 0
    .set .Lend1, \has_newer * .Lmiddle
    .set .Lready0, .Lready1
    .set .Lready1, 0
  .rept .Lend0 - .Lnext0 + .Lend1
    .irp half, 0, 1
      dynorm_visit "\body", .Lnext\half, 0
      .set .Lstart\half, .Lnow + ((.Lpipe == .Llast_pipe && .Lpipe != .LCORE) & 1)
      .if .Lready\half > .Lstart\half
        .set .Lstart\half, .Lready\half
      .endif
      .set .Lleft\half, .Lend\half - .Lnext\half
    .endr
    .set .Lchosen, (.Lleft0 == 0 || (.Lleft1 && (.Lstart1 < .Lstart0 + ((.Lleft1 > .Lleft0) & 1)))) & 1
    .irp half, 0, 1
      .if \half == .Lchosen
        \registers (\older^\half)
        dynorm_visit "\body", .Lnext\half, 1
        .set .Lnext\half, .Lnext\half + 1
        .set .Lready\half, .Lstart\half + .Llatency
        .set .Lnow, .Lstart\half + 1
        .set .Llast_pipe, .Lpipe
      .endif
    .endr
  .endr
.endm

@ Runs `body` over an odd number of the vectors that hold lr elements, each half a vector behind the
@ one before it. Leaves the number of the other elements in lr, and sets the Z flag by it.
@ The first half is shorter by `skew`, which decides what meets what: tune it on the cycle model.
.macro dynorm_interleave body, registers, skew=0
    dynorm_visit "\body", 0, 0
    .set .Llength, .Lplace
    .set .Lmiddle, .Llength / 2 - \skew
    .set .Llast_pipe, .LCORE
    .set .Lnow, 0
    .set .Lready1, 0
    cmp lr, #12
    blo .Lrest\@
    sub lr, #4
    push {{lr}}
    lsr lr, lr, #3
    dls lr, lr
    dynorm_halves "\body", \registers, 1, has_older=0
.Lpair\@:
    dynorm_halves "\body", \registers, 0
    dynorm_halves "\body", \registers, 1
    le lr, .Lpair\@
    dynorm_halves "\body", \registers, 0, has_newer=0
    pop {{lr}}
    and lr, #7
.Lrest\@:
    cmp lr, #0
    .set .Lwanted, -1
    \registers 0
.endm

.macro dynorm_forget_interleave
    dynorm_forget , "on, visit, halves, interleave, forget_interleave"
.endm
