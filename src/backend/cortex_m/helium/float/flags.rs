//! Helium flushes subnormals to zero, and sets a flag in FPSCR when it does. So a loop that must
//! not lose one runs unchecked, and the scalar FPU redoes the work if the flag is set.

use core::arch::asm;

pub(super) const INVALID_OPERATION: u32 = 1 << 0;
pub(super) const UNDERFLOW: u32 = 1 << 3;
pub(super) const SUBNORMAL_INPUT: u32 = 1 << 7;

/// Whether `work` raised any of these flags. Those that were set before stay set.
#[inline(always)]
pub(super) fn raises(flags: u32, work: impl FnOnce()) -> bool {
    let before = status();
    set_status(before & !flags);
    work();
    let after = status();
    set_status(after | before & flags);
    after & flags != 0
}

#[inline(always)]
fn status() -> u32 {
    let status;
    // SAFETY: the core has an FPU, and this only reads.
    unsafe {
        asm!(env!("DYNORM_ASM_BEGIN"), "vmrs {}, fpscr", env!("DYNORM_ASM_END"), out(reg) status, options(nostack));
    }
    status
}

#[inline(always)]
fn set_status(status: u32) {
    // SAFETY: the core has an FPU, and the callers change only flags.
    unsafe {
        asm!(env!("DYNORM_ASM_BEGIN"), "vmsr fpscr, {}", env!("DYNORM_ASM_END"), in(reg) status, options(nostack));
    }
}
