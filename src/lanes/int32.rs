//! Lanes of 32-bit integers.

use super::features::{Features, MAX_WIDTH};
use crate::element::StoredInteger;

/// Lanes of `i32`. Every operation wraps, and gives the same bits on every backend.
///
/// The three products share one scale, `a·b / 2^32`, rounded down. They differ in how many of
/// their factors are first cut to their top 16 bits, and each is one instruction on a Cortex-M4.
pub(crate) trait I32Lanes: Copy + Features {
    const WIDTH: usize;
    /// The fewest elements that can be read or written.
    const MIN_COUNT: usize = 1;

    fn splat(value: i32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Shifts every lane by `bits`, which is below 32.
    fn shift_left(self, bits: u32) -> Self;
    /// An arithmetic shift, which rounds down. `bits` is below 32.
    fn shift_right(self, bits: u32) -> Self;
    /// Shifts each lane by its own count, which is in `0..32`.
    fn shift_each_left(self, bits: Self) -> Self;
    fn at_most(self, limit: Self) -> Self;
    fn at_least(self, limit: Self) -> Self;
    fn magnitude(self) -> Self;
    /// `if self < other { then } else { otherwise }`
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self;

    /// Negates the lanes in which `other` is negative.
    #[inline(always)]
    fn negate_with(self, other: Self) -> Self {
        let sign = other.shift_right(31);
        self.xor(sign).minus(sign)
    }

    /// Clears the low 16 bits.
    #[inline(always)]
    fn top(self) -> Self {
        self.and(Self::splat(-1 << 16))
    }

    /// 16 × 16 bits: `smultt`.
    fn mul_tops(self, other: Self) -> Self;

    /// 32 × 16 bits: `smulwt`.
    #[inline(always)]
    fn mul_top(self, other: Self) -> Self {
        self.mul_high(other.top())
    }

    /// [`mul_top`](Self::mul_top), with `other` rounded to nearest.
    #[inline(always)]
    fn mul_rounded_top(self, other: Self) -> Self {
        self.mul_top(other.plus(Self::splat(1 << 15)))
    }

    /// [`mul_top`](Self::mul_top) of `other << bits`, for 16 to 31 bits.
    #[inline(always)]
    fn mul_shifted(self, other: Self, bits: u32) -> Self {
        // `bits` already has bit 4 set. Telling the compiler so saves clearing the low 16 bits.
        self.mul_top(other.shift_left(bits | 16))
    }

    /// [`mul_shifted`](Self::mul_shifted) on two vectors, whose 16-bit factors one register can hold.
    #[inline(always)]
    fn mul_two_shifted(two: [Self; 2], others: [Self; 2], bits: u32) -> [Self; 2] {
        let ([a, b], [c, d]) = (two, others);
        [a.mul_shifted(c, bits), b.mul_shifted(d, bits)]
    }

    /// 32 × 32 bits: `smmul`.
    fn mul_high(self, other: Self) -> Self;

    /// Counts the leading zeros of a nonzero value, for a norm's scalar work on each row.
    #[inline(always)]
    fn leading_zeros(value: u64) -> u32 {
        value.leading_zeros()
    }

    /// The lanes as an array, padded with zeros.
    #[inline(always)]
    fn to_lanes(self) -> [i32; MAX_WIDTH] {
        let mut lanes = [0; MAX_WIDTH];
        const { assert!(Self::WIDTH <= MAX_WIDTH) };
        // SAFETY: the array holds all the lanes.
        unsafe { self.write(lanes.as_mut_ptr(), Self::WIDTH) };
        lanes
    }

    /// Reads and sign-extends `count` elements, and makes the other lanes zero.
    ///
    /// # Safety
    /// `count` is in `MIN_COUNT..=WIDTH`, and that many elements at `from` are readable.
    unsafe fn read<T: StoredInteger>(from: *const T, count: usize) -> Self;

    /// Reads two full vectors, which one load can often serve.
    ///
    /// # Safety
    /// `2 · WIDTH` elements at `from` are readable.
    #[inline(always)]
    unsafe fn read_two<T: StoredInteger>(from: *const T) -> (Self, Self) {
        // SAFETY: each half lies inside what the caller vouches for.
        unsafe { (Self::read(from, Self::WIDTH), Self::read(from.add(Self::WIDTH), Self::WIDTH)) }
    }

    /// Reads four full vectors, in the order of two calls of `read_two`.
    ///
    /// # Safety
    /// `4 · WIDTH` elements at `from` are readable.
    #[inline(always)]
    unsafe fn read_four<T: StoredInteger>(from: *const T) -> [(Self, Self); 2] {
        // SAFETY: each half lies inside what the caller vouches for.
        unsafe { [Self::read_two::<T>(from), Self::read_two::<T>(from.add(2 * Self::WIDTH))] }
    }

    /// Writes the first `count` lanes, saturated to `T`.
    ///
    /// # Safety
    /// `count` is in `MIN_COUNT..=WIDTH`, and that many elements at `to` are writable.
    unsafe fn write<T: StoredInteger>(self, to: *mut T, count: usize);

    /// Writes two full vectors, which one instruction can often narrow together.
    ///
    /// # Safety
    /// `2 · WIDTH` elements at `to` are writable.
    #[inline(always)]
    unsafe fn write_two<T: StoredInteger>(self, second: Self, to: *mut T) {
        // SAFETY: each half lies inside what the caller vouches for.
        unsafe {
            self.write(to, Self::WIDTH);
            second.write(to.add(Self::WIDTH), Self::WIDTH);
        }
    }
}
