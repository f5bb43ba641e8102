//! Lanes of 32-bit integers.

use super::Pair;
use crate::element::Whole;

/// Lanes of `i32`. Every operation wraps, and gives the same bits on every backend.
///
/// The three products share one scale, `a·b / 2^32`, rounded down. They differ in how many of
/// their factors are first cut to their top 16 bits, and each is one instruction on a Cortex-M4.
pub(crate) trait Words: Copy {
    const WIDTH: usize;
    /// The fewest elements that can be read or written.
    const FEWEST: usize = 1;

    fn splat(value: i32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// `bits` is below 32.
    fn shift_left(self, bits: u32) -> Self;
    /// Rounds down. `bits` is below 32.
    fn shift_right(self, bits: u32) -> Self;
    /// Each lane of `bits` is in `0..32`.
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

    /// 32 × 32 bits: `smmul`.
    fn mul_high(self, other: Self) -> Self;

    /// Reads and sign-extends `count` elements, and makes the other lanes zero.
    ///
    /// # Safety
    /// `count` is in `FEWEST..=WIDTH`, and that many elements at `from` are readable.
    unsafe fn read<T: Whole>(from: *const T, count: usize) -> Self;

    /// Writes the first `count` lanes, saturated to `T`.
    ///
    /// # Safety
    /// `count` is in `FEWEST..=WIDTH`, and that many elements at `to` are writable.
    unsafe fn write<T: Whole>(self, to: *mut T, count: usize);
}

impl<W: Words> Words for Pair<W> {
    const WIDTH: usize = 2 * W::WIDTH;
    const FEWEST: usize = Self::WIDTH;

    #[inline(always)]
    fn splat(value: i32) -> Self {
        Self(W::splat(value), W::splat(value))
    }

    super::pair::on_both_halves! {
        plus(other);
        minus(other);
        and(other);
        xor(other);
        shift_each_left(bits);
        at_most(limit);
        at_least(limit);
        magnitude();
        if_less(other, then, otherwise);
        negate_with(other);
        mul_tops(other);
        mul_top(other);
        mul_high(other);
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(self.0.shift_left(bits), self.1.shift_left(bits))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(self.0.shift_right(bits), self.1.shift_right(bits))
    }

    #[inline(always)]
    unsafe fn read<T: Whole>(from: *const T, _: usize) -> Self {
        // SAFETY: the count can only be the full width, which the caller vouches for.
        unsafe { Self(W::read(from, W::WIDTH), W::read(from.add(W::WIDTH), W::WIDTH)) }
    }

    #[inline(always)]
    unsafe fn write<T: Whole>(self, to: *mut T, _: usize) {
        // SAFETY: the count can only be the full width, which the caller vouches for.
        unsafe {
            self.0.write(to, W::WIDTH);
            self.1.write(to.add(W::WIDTH), W::WIDTH);
        }
    }
}

/// Implements methods of [`Words`] whose arguments are all `Self`, from an expression for each.
macro_rules! word_methods {
    ($($method:ident($this:ident $(, $argument:ident)*) => $body:expr;)*) => {$(
        #[inline(always)]
        fn $method(self $(, $argument: Self)*) -> Self {
            let $this = self;
            $body
        }
    )*};
}

pub(super) use word_methods;
