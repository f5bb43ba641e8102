//! One register, with its lanes of each type.

use super::float::Lanes;
use super::int16::I16Lanes;
use super::int32::I32Lanes;
use crate::element::StoredInteger;

/// The lanes of one register.
pub(crate) trait Vector: Lanes {
    /// Whether a loop that runs out of registers should rather work on two at a time.
    const SPILLS_ARE_SLOW: bool = false;
    /// As many registers as a loop should work on at a time.
    type Block: Lanes;
    const BLOCK: usize = <Self::Block as Lanes>::WIDTH;

    /// The same register, as integers.
    type I32: I32Lanes;
    /// As many of those as a loop should work on at a time.
    type I32Block: I32Lanes;
    const I32_BLOCK: usize = <Self::I32Block as I32Lanes>::WIDTH;

    /// The same register, as integers of half the size.
    type I16: I16Lanes;
    type I16Block: I16Lanes;
    const I16_WIDTH: usize = <Self::I16 as I16Lanes>::WIDTH;
    const I16_BLOCK: usize = <Self::I16Block as I16Lanes>::WIDTH;

    /// The lanes' products, each in some word, with at most two in one.
    fn dot(a: Self::I16, b: Self::I16) -> Self::I32;

    /// Adds `4 · I16_WIDTH` elements of i8 to some lanes of the first sums, and their squares to the second.
    ///
    /// # Safety
    /// Those elements are readable.
    #[inline(always)]
    unsafe fn add_bytes<T: StoredInteger>(
        from: *const T,
        [mut values, mut squares]: [Self::I32; 2],
    ) -> [Self::I32; 2] {
        // SAFETY: passed on from the caller.
        let [(a, b), (c, d)] = unsafe { Self::I16::read_four(from) };
        for q in [a, b, c, d] {
            (values, squares) =
                (values.plus(Self::dot(q, I16Lanes::splat(1))), squares.plus(Self::dot(q, q)));
        }
        [values, squares]
    }

    /// `1/count`
    #[inline(always)]
    fn reciprocal_of(count: usize) -> Self {
        Self::splat(1.0 / count as f32)
    }
    /// Rounds to nearest.
    fn from_i32(words: Self::I32) -> Self;
    /// Rounds toward zero. The lanes must be in the range of `i32`.
    fn to_i32(self) -> Self::I32;
    fn first(self) -> f32;
    /// The sum of the lanes, in every lane.
    fn sum_lanes(self) -> Self;
    /// Makes the lanes from `count` on zero.
    fn keep_first(self, count: usize) -> Self;
    /// Whether `self <= limit` in every lane. NaN is not.
    fn all_at_most(self, limit: Self) -> bool;
}
