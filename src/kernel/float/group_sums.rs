//! The sums of a group.
//!
//! A group may have 2^24 values, and over so many the loss of a compensated sum would itself drift.
//! So it is summed in chunks, and the chunks with compensation again, which adds one rounding to each sum.

use super::curve::Rescale;
use super::loops::FloatLoops;
use super::sums::{CompensatedSums, Sums};
use crate::element::Float;
use crate::lanes::{Src, Walk};
use core::hint::black_box;

/// The most values that one call of the row sum takes.
pub(super) const CHUNK: usize = 1 << 14;

/// `IN_MEMORY` keeps the sums out of the registers that each call of a loop would have to save.
pub(super) struct GroupSums<L: FloatLoops, const IN_MEMORY: bool = false>(
    CompensatedSums<L::Vector>,
);

impl<L: FloatLoops, const IN_MEMORY: bool> GroupSums<L, IN_MEMORY> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(CompensatedSums::new())
    }

    /// Adds contiguous values.
    #[inline(always)]
    pub(super) fn add<T: Float, const CENTERED: bool>(
        &mut self,
        values: Src<'_, T>,
        rescale: Option<&Rescale<L::Vector>>,
    ) {
        let mut chunks = Walk::new(values);
        while let Some(chunk) = chunks.up_to(CHUNK) {
            self.add_chunk(L::sums::<T, CENTERED>(chunk, rescale));
        }
    }

    #[inline(always)]
    pub(super) fn add_chunk(&mut self, chunk: Sums<L::Vector>) {
        let place = if IN_MEMORY { black_box(&mut self.0) } else { &mut self.0 };
        let mut sums = *place;
        sums.add(chunk);
        sums.carry();
        *place = sums;
    }

    #[inline(always)]
    pub(super) fn total(&self) -> Sums<L::Vector> {
        self.0.total()
    }
}
