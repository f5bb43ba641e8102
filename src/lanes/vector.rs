//! One register, with its lanes of each type.

use super::float::Lanes;
use super::int16::I16Lanes;
use super::int32::I32Lanes;
use crate::element::StoredInteger;

/// The lanes of one register.
pub(crate) trait Vector: Lanes {
    /// Whether spills cost so much that a loop short of registers should take only two vectors at a
    /// time.
    const SPILLS_ARE_SLOW: bool = false;
    /// The registers that an unrolled loop works on at a time.
    type Block: Lanes;
    const BLOCK: usize = <Self::Block as Lanes>::WIDTH;

    /// The same register, as i32 lanes.
    type I32: I32Lanes;
    /// The i32 registers that an unrolled loop works on at a time.
    type I32Block: I32Lanes;
    const I32_BLOCK: usize = <Self::I32Block as I32Lanes>::WIDTH;

    /// The same register, as i16 lanes.
    type I16: I16Lanes;
    type I16Block: I16Lanes;
    const I16_WIDTH: usize = <Self::I16 as I16Lanes>::WIDTH;
    const I16_BLOCK: usize = <Self::I16Block as I16Lanes>::WIDTH;

    /// Multiplies the i16 lanes, and adds at most two products into each i32 lane, in any order.
    fn dot(a: Self::I16, b: Self::I16) -> Self::I32;

    /// Adds `4 · I16_WIDTH` elements of i8 to the first sums and their squares to the second, in
    /// any lanes.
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
    /// Converts each lane, rounding to nearest.
    fn from_i32(integers: Self::I32) -> Self;
    /// Converts each lane, rounding toward zero. The lanes must be in the range of `i32`.
    fn to_i32(self) -> Self::I32;
    fn first(self) -> f32;
    /// The sum of the lanes, in every lane.
    fn sum_lanes(self) -> Self;
    /// Makes the lanes from `count` on zero.
    fn keep_first(self, count: usize) -> Self;
    /// Whether `self <= limit` in every lane. A NaN gives false.
    fn all_at_most(self, limit: Self) -> bool;
}
