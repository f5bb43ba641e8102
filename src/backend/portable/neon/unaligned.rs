//! Loads and stores on NEON, where an access may have any alignment. The functions are those of
//! `by_elements.rs`, and so are their conditions.
#![allow(clippy::missing_safety_doc, reason = "as in `by_elements.rs`")]

use crate::backend::simd::partial::{self, piece};
use crate::lanes::CachePolicy;
use core::arch::aarch64::*;
use wide::u32x4;

#[inline(always)]
pub(in crate::backend::portable) unsafe fn read<T>(from: *const T, count: usize) -> u32x4 {
    // SAFETY: each arm reads only what the caller vouches for.
    unsafe {
        match count * size_of::<T>() {
            8 => vcombine_u32(from.cast::<uint32x2_t>().read_unaligned(), vdup_n_u32(0)).into(),
            bytes => partial::read(from.cast(), bytes),
        }
    }
}

#[inline(always)]
pub(in crate::backend::portable) unsafe fn write<T>(
    bits: u32x4,
    to: *mut T,
    count: usize,
    _: CachePolicy,
) {
    // SAFETY: each arm writes only what the caller vouches for.
    unsafe {
        match count * size_of::<T>() {
            8 => to.cast::<uint32x2_t>().write_unaligned(vget_low_u32(bits.into())),
            bytes => partial::write(bits, to.cast(), bytes),
        }
    }
}

/// Volatile loads are not merged into an `ldp`, beside which an in-order core can do nothing else.
#[inline(always)]
pub(in crate::backend::portable) unsafe fn read_two<T>(from: *const T) -> [u32x4; 2] {
    // SAFETY: passed on from the caller.
    unsafe {
        [
            piece::<uint32x4_t>(from.cast()).into(),
            piece::<uint32x4_t>(from.byte_add(16).cast()).into(),
        ]
    }
}

#[inline(always)]
pub(in crate::backend::portable) unsafe fn read_four<T>(from: *const T) -> [u32x4; 4] {
    // SAFETY: passed on from the caller.
    let ([a, b], [c, d]) = unsafe { (read_two(from), read_two(from.byte_add(32))) };
    [a, b, c, d]
}

#[inline(always)]
pub(in crate::backend::portable) unsafe fn write_two(vectors: [u32x4; 2], to: *mut i8) {
    // SAFETY: passed on from the caller.
    unsafe { to.cast::<[u32x4; 2]>().write_unaligned(vectors) }
}

#[inline(always)]
pub(in crate::backend::portable) unsafe fn write_four<T>(vectors: [u32x4; 4], to: *mut T) {
    for (place, bits) in vectors.into_iter().enumerate() {
        // SAFETY: passed on from the caller.
        unsafe { to.cast::<u32x4>().add(place).write_unaligned(bits) }
    }
}
