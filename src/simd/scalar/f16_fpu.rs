//! f16 conversion by the FPU of a Cortex-M, which stable Rust reaches only through assembly.
//!
//! Values pass through core registers, since `asm!` refuses `sreg` operands on these targets.

use core::arch::asm;

#[inline(always)]
pub(super) fn widen(bits: u16) -> f32 {
    let mut word = u32::from(bits);
    // SAFETY: the target has an FPU, and the one register that changes is declared.
    unsafe {
        asm!(
            "vmov s15, {word}",
            "vcvtb.f32.f16 s15, s15",
            "vmov {word}, s15",
            word = inout(reg) word,
            out("s15") _,
            options(pure, nomem, nostack),
        );
    }
    f32::from_bits(word)
}

#[inline(always)]
pub(super) fn narrow(value: f32) -> u16 {
    let mut word = value.to_bits();
    // SAFETY: the target has an FPU, and the one register that changes is declared.
    unsafe {
        asm!(
            "vmov s15, {word}",
            "vcvtb.f16.f32 s15, s15",
            "vmov {word}, s15",
            word = inout(reg) word,
            out("s15") _,
            options(pure, nomem, nostack),
        );
    }
    word as u16
}
