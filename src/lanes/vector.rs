//! One register, with its lanes of each type.

use super::float::Lanes;
use super::halves::Halves;
use super::words::Words;
use crate::element::StoredInteger;

/// The lanes of one register.
pub(crate) trait Vector: Lanes {
    /// Whether a loop that runs out of registers should rather work on two at a time.
    const SPILLS_ARE_SLOW: bool = false;
    /// As many registers as a loop should work on at a time.
    type Block: Lanes;
    const BLOCK: usize = <Self::Block as Lanes>::WIDTH;

    /// The same register, as integers.
    type Words: Words;
    /// As many of those as a loop should work on at a time.
    type WordBlock: Words;
    const WORD_BLOCK: usize = <Self::WordBlock as Words>::WIDTH;

    /// The same register, as integers of half the size.
    type Halves: Halves;
    type HalfBlock: Halves;
    const HALVES: usize = <Self::Halves as Halves>::WIDTH;
    const HALF_BLOCK: usize = <Self::HalfBlock as Halves>::WIDTH;

    /// The lanes' products, each in some word, with at most two in one.
    fn dot(a: Self::Halves, b: Self::Halves) -> Self::Words;

    /// Adds `4 · HALVES` elements of i8 to some lanes of the first sums, and their squares to the second.
    ///
    /// # Safety
    /// Those elements are readable.
    #[inline(always)]
    unsafe fn add_bytes<T: StoredInteger>(
        from: *const T,
        [mut values, mut squares]: [Self::Words; 2],
    ) -> [Self::Words; 2] {
        // SAFETY: passed on from the caller.
        let [(a, b), (c, d)] = unsafe { Self::Halves::read_four(from) };
        for q in [a, b, c, d] {
            (values, squares) =
                (values.plus(Self::dot(q, Halves::splat(1))), squares.plus(Self::dot(q, q)));
        }
        [values, squares]
    }

    /// `1/count`
    #[inline(always)]
    fn reciprocal_of(count: usize) -> Self {
        Self::splat(1.0 / count as f32)
    }
    /// Rounds to nearest.
    fn from_words(words: Self::Words) -> Self;
    /// Rounds toward zero. The lanes must be in the range of `i32`.
    fn to_words(self) -> Self::Words;
    fn first(self) -> f32;
    /// The sum of the lanes, in every lane.
    fn sum_lanes(self) -> Self;
    /// Makes the lanes from `count` on zero.
    fn keep_first(self, count: usize) -> Self;
    /// Whether `self <= limit` in every lane. NaN is not.
    fn all_at_most(self, limit: Self) -> bool;
}
