//! Lanes of 16-bit integers.

use super::features::{Features, MAX_WIDTH};
use crate::element::StoredInteger;

/// Lanes of `i16`, twice as many in a register as [`I32Lanes`](super::I32Lanes). Every operation
/// gives the same bits on every backend, and wraps unless it says otherwise.
pub(crate) trait I16Lanes: Copy + Features {
    const WIDTH: usize;
    /// The fewest elements that can be read or written.
    const MIN_COUNT: usize = 1;

    fn splat(value: i16) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn saturating_plus(self, other: Self) -> Self;
    /// Unsigned saturating subtraction.
    fn minus_or_zero(self, other: Self) -> Self;
    /// `|self − other|`, unsigned.
    fn distance_to(self, other: Self) -> Self;
    /// Flips every bit of the lanes in which `a < b`.
    fn flip_if_less(self, a: Self, b: Self) -> Self;
    /// An arithmetic shift, which rounds down. `bits` is below 16.
    fn shift_right(self, bits: u32) -> Self;
    fn mul_low(self, other: Self) -> Self;
    /// `a·b / 2^16`, rounded down.
    fn mul_high(self, other: Self) -> Self;
    fn mul_high_unsigned(self, other: Self) -> Self;

    /// A step of Horner's rule. The factor is never `i16::MIN`.
    #[inline(always)]
    fn mul_high_add(self, factor: Self, addend: Self) -> Self {
        self.mul_high(factor).plus(addend)
    }

    /// `(self·factor >> 16) + addend`, where the factor is `high·2^16 + low`.
    #[inline(always)]
    fn mul_i32_add(self, high: Self, low: Self, addend: Self) -> Self {
        self.mul_low(high).plus(addend).plus(self.mul_high(low))
    }

    /// [`mul_i32_add`](Self::mul_i32_add), for lanes whose values fit an i8.
    #[inline(always)]
    fn byte_mul_i32_add(self, high: Self, low: Self, addend: Self) -> Self {
        self.mul_i32_add(high, low, addend)
    }

    /// `((self·weight >> 16) + bias) >> bits`, for 2 to 6 bits. The sum may saturate, where the result is
    /// beyond i8 anyway. The result is only for [`write`](Self::write), and a backend may keep it elsewhere
    /// in its lane.
    #[inline(always)]
    fn requantize(self, weight: Self, bias: Self, bits: u32) -> Self {
        self.mul_high(weight).saturating_plus(bias).shift_right(bits)
    }

    /// The lanes of one register as an array, padded with zeros.
    #[inline(always)]
    fn to_lanes(self) -> [i16; 2 * MAX_WIDTH] {
        const { assert!(size_of::<Self>() == 2 * Self::WIDTH && Self::WIDTH <= 2 * MAX_WIDTH) };
        let mut lanes = [0; 2 * MAX_WIDTH];
        // SAFETY: the array has room for the register, which is nothing but its lanes, in order.
        unsafe { lanes.as_mut_ptr().cast::<Self>().write_unaligned(self) };
        lanes
    }

    /// Reads and sign-extends `count` elements of i8 or i16, and makes the other lanes zero.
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

    /// Writes the first `count` results of [`requantize`](Self::requantize), saturated.
    ///
    /// # Safety
    /// `count` is in `MIN_COUNT..=WIDTH`, and that many bytes at `to` are writable.
    unsafe fn write(self, to: *mut i8, count: usize);

    /// Writes two full vectors, which one instruction can often narrow together.
    ///
    /// # Safety
    /// `2 · WIDTH` bytes at `to` are writable.
    #[inline(always)]
    unsafe fn write_two(self, second: Self, to: *mut i8) {
        // SAFETY: each half lies inside what the caller vouches for.
        unsafe {
            self.write(to, Self::WIDTH);
            second.write(to.add(Self::WIDTH), Self::WIDTH);
        }
    }

    /// # Safety
    /// `4 · WIDTH` bytes at `to` are writable.
    #[inline(always)]
    unsafe fn write_four([(a, b), (c, d)]: [(Self, Self); 2], to: *mut i8) {
        // SAFETY: each half lies inside what the caller vouches for.
        unsafe {
            a.write_two(b, to);
            c.write_two(d, to.add(2 * Self::WIDTH));
        }
    }
}
