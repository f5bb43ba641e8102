# Calls `work`, and keeps the FPU's status and the registers of it that a call may change.
.macro each_float move
    .set place, 0
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29, 30, 31
        \move f\number, place(sp)
        .set place, place + 4
    .endr
.endm
    addi sp, sp, -96
    each_float fsw
    frcsr t0
    sw t0, 80(sp)
    call {work}
    lw t0, 80(sp)
    fscsr t0
    each_float flw
    addi sp, sp, 96
.purgem each_float
