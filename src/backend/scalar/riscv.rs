//! What RISC-V's F extension has beyond `core`'s arithmetic. The scalar lane uses it.

/// One of the instructions that multiply and add with one rounding.
macro_rules! fused {
    ($instruction:literal, $a:expr, $b:expr, $c:expr) => {{
        let result: f32;
        // SAFETY: the target has the F extension, and the instruction touches only these registers.
        unsafe {
            core::arch::asm!(
                concat!($instruction, " {}, {}, {}, {}"),
                lateout(freg) result, in(freg) $a, in(freg) $b, in(freg) $c,
                options(pure, nomem, nostack),
            );
        }
        result
    }};
}

pub(in crate::backend) use fused;

#[inline(always)]
pub(in crate::backend) fn sqrt(mut x: f32) -> f32 {
    // SAFETY: the target has the F extension, and the instruction touches only this register.
    unsafe { core::arch::asm!("fsqrt.s {0}, {0}", inout(freg) x, options(pure, nomem, nostack)) };
    x
}
