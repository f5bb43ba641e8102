//! What quantizing asks of an instruction set.

#[cfg(doc)]
use crate::kernel::float::steps::{BLOCK, Rounding};
use crate::lanes::{Lanes, Vector};

/// A vector of several lanes, with what it takes to quantize.
#[allow(dead_code, reason = "some targets have only one lane")]
pub(in crate::backend) trait StepLanes: Vector {
    /// The vectors that hold one block of [`BLOCK`] lanes.
    type Strip: Lanes;

    /// The greater of two magnitudes in each lane. NaN is the greatest.
    fn greater(self, other: Self) -> Self;
    /// The greatest of the lanes, in every lane.
    fn greatest(self) -> Self;
    /// The greatest lane of each of four vectors.
    #[inline(always)]
    fn greatest_of_each([a, b, c, d]: [Self; 4]) -> [f32; 4] {
        [a.greatest().first(), b.greatest().first(), c.greatest().first(), d.greatest().first()]
    }
    /// Folds the strip's magnitudes into one vector, by [`greater`](Self::greater).
    fn peaks(strip: Self::Strip) -> Self;

    /// Rounds as [`Rounding`] says, and writes a block. It may write anything for NaN, or beyond i16, if it
    /// then leaves `i16::MIN` in a lane of `least`.
    ///
    /// # Safety
    /// [`BLOCK`] bytes at `to` are writable.
    unsafe fn write_steps(steps: Self::Strip, zero_point: i16, to: *mut i8, least: &mut Self::I16);
    fn has_minimum(least: Self::I16) -> bool;
}
