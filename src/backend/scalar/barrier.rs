//! Empty assembly that keeps the compiler from spending a microcontroller's flash on speed.

/// Stops the compiler from merging what is on its two sides. In a loop that prevents unrolling,
/// which would make the loop four times its size. On a CPU it does nothing.
#[inline(always)]
pub(in crate::backend) fn compiler_barrier() {
    #[cfg(microcontroller)]
    // SAFETY: it is empty.
    unsafe {
        core::arch::asm!("", options(nomem, nostack, preserves_flags));
    }
}

/// A real branch. The compiler takes float arithmetic for cheap even where it is a call, and would
/// do it either way, or copy the loop for each case.
#[cfg(microcontroller)]
#[inline(always)]
pub(in crate::backend) fn only_if<V>(
    mut nonzero: u32,
    otherwise: V,
    work: impl FnOnce() -> V,
) -> V {
    // SAFETY: it is empty.
    unsafe {
        core::arch::asm!("/* {} */", inout(reg) nonzero, options(nomem, nostack, preserves_flags))
    }
    if nonzero == 0 {
        return otherwise;
    }
    let result = work();
    compiler_barrier();
    result
}
