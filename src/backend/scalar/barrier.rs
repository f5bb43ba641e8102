//! Empty assembly that keeps the compiler from spending a microcontroller's flash on speed.

/// Stops the compiler from merging code across this point. In a loop that prevents unrolling, which
/// would make the loop four times its size. On a CPU it does nothing.
#[inline(always)]
pub(in crate::backend) fn compiler_barrier() {
    #[cfg(microcontroller)]
    // SAFETY: it is empty.
    unsafe {
        core::arch::asm!("", options(nomem, nostack, preserves_flags));
    }
}

/// The same value, of which the compiler knows nothing. A test of it stays inside its loop, which
/// would otherwise be copied for each outcome.
#[cfg(microcontroller)]
#[inline(always)]
pub(in crate::backend) fn opaque(mut value: usize) -> usize {
    // SAFETY: it is empty.
    unsafe {
        core::arch::asm!("/* {} */", inout(reg) value, options(nomem, nostack, preserves_flags))
    };
    value
}

/// [`opaque`] for a reference. Its target is then read again, and is not kept in a register.
#[cfg(microcontroller)]
#[inline(always)]
pub(in crate::backend) fn reread<T>(value: &T) -> &T {
    let address = opaque(core::ptr::from_ref(value).expose_provenance());
    // SAFETY: the address is unchanged.
    unsafe { &*core::ptr::with_exposed_provenance(address) }
}

/// Runs `work` behind a real branch. The compiler assumes that float arithmetic is cheap even where
/// it is a call, and would run it unconditionally.
#[cfg(microcontroller)]
#[inline(always)]
pub(in crate::backend) fn only_if<V>(nonzero: u32, otherwise: V, work: impl FnOnce() -> V) -> V {
    if opaque(nonzero as usize) == 0 {
        return otherwise;
    }
    let result = work();
    compiler_barrier();
    result
}
