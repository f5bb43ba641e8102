@ Calls r1 with the argument r0, with the callee-saved registers taken from the 24 words at r2,
@ and writes them back there. Bit 0 of r3 says that the FPU is on, and bit 1 spoils r9.
    push {{r4-r7}}
    mov r4, r8
    mov r5, r9
    mov r6, r10
    mov r7, r11
    push {{r4-r7}}
    lsrs r4, r3, #1
    bcc 2f
    .inst.w 0xed2d8b10 @ vpush d8 to d15
    movs r4, #32
    adds r4, r2
    .inst.w 0xec948b10 @ vldm r4, d8 to d15
2:  push {{r2, r3}}
    ldm r2!, {{r4-r7}}
    mov r8, r4
    mov r9, r5
    mov r10, r6
    mov r11, r7
    ldm r2!, {{r4-r7}}

    blx r1

    pop {{r2, r3}}
    lsrs r0, r3, #1
    add r9, r0
    adds r2, #16
    stm r2!, {{r4-r7}}
    lsrs r4, r3, #1
    bcc 2f
    .inst.w 0xec828b10 @ vstm r2, d8 to d15
    .inst.w 0xecbd8b10 @ vpop d8 to d15
2:  subs r2, #32
    mov r4, r8
    mov r5, r9
    mov r6, r10
    mov r7, r11
    stm r2!, {{r4-r7}}
    pop {{r4-r7}}
    mov r8, r4
    mov r9, r5
    mov r10, r6
    mov r11, r7
    pop {{r4-r7}}
