//! The program on QEMU's `virt` board, where an access that is less aligned than its element faults.
#![allow(unsafe_code, reason = "start-up")]

use crate::kernels;
use semihosting::{println, process::exit};

// The start turns on NEON and the alignment check, and proves the check with a load that must fault.
core::arch::global_asm!(
    ".global _start",
    "_start:",
    "    mov x0, #0x44000000",
    "    mov sp, x0",
    "    mov x1, #3 << 20",
    "    msr cpacr_el1, x1",
    "    adr x1, 2f - 0x200",
    "    msr vbar_el1, x1",
    "    mrs x1, sctlr_el1",
    "    orr x1, x1, #2",
    "    msr sctlr_el1, x1",
    "    isb",
    "    add x0, x0, #2",
    "1:  ld1 {{v0.4s}}, [x0]",
    "    b {unchecked}",
    // A synchronous exception comes here.
    ".balign 0x800",
    ".skip 0x200",
    "2:  mrs x0, elr_el1",
    "    adr x1, 1b",
    "    cmp x0, x1",
    "    b.ne 3f",
    "    b {run}",
    "3:  b {fault}",
    run = sym run,
    fault = sym fault,
    unchecked = sym unchecked,
);

extern "C" fn run() -> ! {
    kernels::all(&mut |name, shape, repeat| {
        repeat(1);
        println!("{name} | {} | {}", shape.name, shape.values());
    });
    exit(0)
}

extern "C" fn fault(address: usize) -> ! {
    panic!("the instruction at {address:#x} faulted")
}

extern "C" fn unchecked() -> ! {
    panic!("this core lets a misaligned load pass")
}
