//! What the x86 backends share.

use super::{Route, short};
#[cfg(target_arch = "x86")]
pub(super) use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
pub(super) use core::arch::x86_64::*;

/// The bound that Intel and AMD give for `rsqrtps`: 1.5 · 2^-12.
pub(super) const RSQRTPS_ERROR: f32 = 1.5 / 4096.0;

/// Writes the first `len` bytes of `bits`, or all 16.
///
/// # Safety
/// Those bytes are writable, and the rules of the [`Route`] hold.
#[inline(always)]
pub(super) unsafe fn write_128(bits: __m128i, to: *mut u8, len: usize, route: Route) {
    // SAFETY: passed on from the caller. The target has SSE2.
    unsafe {
        if route == Route::Streamed && len >= 16 {
            _mm_stream_si128(to.cast(), bits);
        } else {
            short::write(bits.into(), to, len);
        }
    }
}

/// Orders the streamed stores before whatever follows.
#[inline(always)]
pub(super) fn finish_streaming() {
    // SAFETY: the target has SSE2.
    unsafe { _mm_sfence() }
}

/// Starts loading the `len` bytes that lie 2 KiB past `start`.
#[inline(always)]
pub(super) fn prefetch_ahead(start: *const i8, len: usize) {
    for line in 0..len / 64 {
        // SAFETY: the target has SSE2, and a prefetch is a hint that never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(2048 + 64 * line)) }
    }
}
