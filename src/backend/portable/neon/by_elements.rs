//! Loads and stores on NEON, where no access may be less aligned than its size.
//!
//! Bare-metal targets require that, so the compiler moves a vector byte by byte. `ld1` and `st1`
//! need only the alignment of an element, but stable Rust cannot ask for them. They take no offset,
//! so each block first finds all its addresses, and an in-order core waits once.

use crate::backend::simd::partial;
use crate::lanes::CachePolicy;
use core::arch::{aarch64::uint32x4_t, asm};
use wide::u32x4;

/// Loads or stores each register at its address, in the arrangement that suits the element's size.
macro_rules! transfer {
    ($instruction:literal [$element:ty: $lanes_32:literal $lanes_16:literal $lanes_8:literal] $($rest:tt)*) => {
        match size_of::<$element>() {
            4 => transfer!($instruction $lanes_32 $($rest)*),
            2 => transfer!($instruction $lanes_16 $($rest)*),
            _ => transfer!($instruction $lanes_8 $($rest)*),
        }
    };
    ($instruction:literal $lanes:literal [$first:ident at $start:ident $(, $next:ident at $address:ident + $offset:literal)*] $way:tt $options:tt) => {
        asm!(
            $(concat!("add {", stringify!($address), "}, {start}, #", $offset),)*
            concat!($instruction, " {{{", stringify!($first), ":v}.", $lanes, "}}, [{start}]"),
            $(concat!($instruction, " {{{", stringify!($next), ":v}.", $lanes, "}}, [{", stringify!($address), "}]"),)*
            start = in(reg) $start,
            $first = $way(vreg) $first,
            $($next = $way(vreg) $next, $address = out(reg) _,)*
            options $options
        )
    };
}

macro_rules! load {
    ($lanes:tt $registers:tt) => { transfer!("ld1" $lanes $registers out (pure, readonly, nostack, preserves_flags)) };
}

macro_rules! store {
    ($lanes:tt $registers:tt) => { transfer!("st1" $lanes $registers in (nostack, preserves_flags)) };
}

/// `count` elements, or 16 bytes of them, padded with zeros.
///
/// # Safety
/// Those elements are readable.
#[inline(always)]
pub(in crate::backend::portable) unsafe fn read<T>(from: *const T, count: usize) -> u32x4 {
    let bits: uint32x4_t;
    // SAFETY: each arm reads only what the caller vouches for, at the alignment of its elements.
    unsafe {
        match count * size_of::<T>() {
            16.. => load!([T: "4s" "8h" "16b"] [bits at from]),
            8 => load!([T: "2s" "4h" "8b"] [bits at from]),
            bytes => return partial::read(from.cast(), bytes),
        }
    }
    bits.into()
}

/// Writes the first `count` elements of `bits`, or all. Arm cores notice a long run of stores and stream
/// it themselves.
///
/// # Safety
/// Those elements are writable.
#[inline(always)]
pub(in crate::backend::portable) unsafe fn write<T>(
    bits: u32x4,
    to: *mut T,
    count: usize,
    _: CachePolicy,
) {
    let vector = uint32x4_t::from(bits);
    // SAFETY: each arm writes only what the caller vouches for, at the alignment of its elements.
    unsafe {
        match count * size_of::<T>() {
            16.. => store!([T: "4s" "8h" "16b"] [vector at to]),
            8 => store!([T: "2s" "4h" "8b"] [vector at to]),
            bytes => partial::write(bits, to.cast(), bytes),
        }
    }
}

/// # Safety
/// 32 bytes at `from` are readable.
#[inline(always)]
pub(in crate::backend::portable) unsafe fn read_two<T>(from: *const T) -> [u32x4; 2] {
    let (a, b): (uint32x4_t, uint32x4_t);
    // SAFETY: passed on from the caller.
    unsafe { load!([T: "4s" "8h" "16b"] [a at from, b at second + 16]) };
    [a.into(), b.into()]
}

/// # Safety
/// 64 bytes at `from` are readable.
#[inline(always)]
pub(in crate::backend::portable) unsafe fn read_four<T>(from: *const T) -> [u32x4; 4] {
    let (a, b, c, d): (uint32x4_t, uint32x4_t, uint32x4_t, uint32x4_t);
    // SAFETY: passed on from the caller.
    unsafe {
        load!([T: "4s" "8h" "16b"] [a at from, b at second + 16, c at third + 32, d at fourth + 48])
    };
    [a.into(), b.into(), c.into(), d.into()]
}

/// # Safety
/// 32 bytes at `to` are writable.
#[inline(always)]
pub(in crate::backend::portable) unsafe fn write_two([a, b]: [u32x4; 2], to: *mut i8) {
    let [a, b]: [uint32x4_t; 2] = [a.into(), b.into()];
    // SAFETY: passed on from the caller.
    unsafe { transfer!("st1" "16b" [a at to, b at second + 16] in (nostack, preserves_flags)) };
}

/// # Safety
/// 64 bytes at `to` are writable.
#[inline(always)]
pub(in crate::backend::portable) unsafe fn write_four<T>([a, b, c, d]: [u32x4; 4], to: *mut T) {
    let [a, b, c, d]: [uint32x4_t; 4] = [a.into(), b.into(), c.into(), d.into()];
    // SAFETY: passed on from the caller.
    unsafe {
        store!([T: "4s" "8h" "16b"] [a at to, b at second + 16, c at third + 32, d at fourth + 48])
    };
}
