/* Suits QEMU's MPS2 and MPS3 boards, and its micro:bit for a program of up to 256K. The AN505 and AN521
   start at 0x10000000, so link with `--defsym=flash_start=0x10000000` for them. */
MEMORY {
    FLASH (rx) : ORIGIN = DEFINED(flash_start) ? flash_start : 0, LENGTH = 512K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH
    .data : ALIGN(8) { data_start = .; *(.data*) data_end = .; } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss*) *(COMMON) bss_end = .; } > RAM
    data_in_flash = LOADADDR(.data);
    end = ALIGN(8); /* newlib's heap starts here */
    stack_top = ORIGIN(RAM) + LENGTH(RAM);
}
