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

/// The most values that one sum of a row takes.
pub(super) const CHUNK: usize = 1 << 14;

pub(super) struct GroupSums<L: FloatLoops>(CompensatedSums<L::Vector>);

impl<L: FloatLoops> GroupSums<L> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(CompensatedSums::new())
    }

    /// Adds values that lie together.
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

    /// On a microcontroller the sums stay in memory, and take none of the registers that a call must save.
    #[inline(always)]
    pub(super) fn add_chunk(&mut self, chunk: Sums<L::Vector>) {
        let sums = if L::SAVES_MEMORY { black_box(&mut self.0) } else { &mut self.0 };
        sums.add(chunk);
        sums.carry();
    }

    #[inline(always)]
    pub(super) fn total(&self) -> Sums<L::Vector> {
        self.0.total()
    }
}
