//! How any values that share their statistics are normalized: a row, a column or a group.
//!
//! ```text
//! sums = Σx, Σx²
//! while the sums show ill-conditioned values:      rare, and at most four times
//!     choose a better scale or pivot
//!     sums = Σz, Σz² of z = x·scale − pivot
//! y[i] = stage((z[i] − mean) / √(variance + eps))
//! ```

use super::curve::{Curve, Rescale, Rescaled, Standardize};
use super::loops::FloatLoops;
use super::statistics::{Search, Statistics};
use super::sums::Sums;
use crate::lanes::{Lanes, Vector, with_features};

/// One set of values that share their statistics, or one such set for each lane.
pub(super) trait Samples<L: FloatLoops, const CENTERED: bool>: Copy {
    /// The number of values in a set.
    fn len(self) -> usize;
    fn sums(self, rescale: Option<&Rescale<L::Vector>>) -> Sums<L::Vector>;
    fn write(self, curve: &Rescaled<L::Vector, CENTERED>);

    /// Normalizes the values from their plain sums, rescaling and summing again if they are ill
    /// conditioned.
    #[inline(always)]
    fn search(self, eps_bits: u32, mut sums: Sums<L::Vector>) {
        let mut search = Search::new(eps_bits);
        while match L::Vector::WIDTH {
            1 => advance_out_of_line(&mut search, self.len(), sums),
            _ => search.advance(self.len(), sums),
        } {
            sums = self.sums(Some(&search.curve.rescale));
        }
        self.write(&search.curve);
    }
}

/// One set of values, which the backend's loops can write with any curve.
pub(super) trait Uniform<L: FloatLoops, const CENTERED: bool>: Samples<L, CENTERED> {
    /// Whether to inline the search, where its own frame would cost more stack than it saves.
    const SEARCHES_INLINE: bool = false;

    fn map(self, curve: &impl Curve);

    /// Sums and normalizes the values. The smallest cores always search, and so link one loop less.
    #[inline(always)]
    fn normalize(self, eps_bits: u32) {
        let sums = self.sums(None);
        let curve = if const { L::COMPACT } {
            None
        } else {
            Statistics::new(self.len(), eps_bits).standardize(sums)
        };
        self.map_or_search(curve, eps_bits, sums);
    }

    /// The last step of [`normalize`](Self::normalize), for a driver that finds the curve in its own way.
    #[inline(always)]
    fn map_or_search(
        self,
        curve: Option<Standardize<L::Vector, CENTERED>>,
        eps_bits: u32,
        sums: Sums<L::Vector>,
    ) {
        match curve {
            Some(curve) => self.map(&curve),
            None if Self::SEARCHES_INLINE => self.search(eps_bits, sums),
            None => search_out_of_line::<L, CENTERED>(eps_bits, self, sums),
        }
    }
}

/// The search, as one copy for all the callers that meet ill-conditioned values.
#[cold]
#[inline(never)]
pub(super) fn search_out_of_line<L: FloatLoops, const CENTERED: bool>(
    eps_bits: u32,
    samples: impl Samples<L, CENTERED>,
    sums: Sums<L::Vector>,
) {
    with_features!(L::Vector, samples.search(eps_bits, sums));
}

/// A call of its own, so that the search's locals are off the stack while the loops run.
#[inline(never)]
pub(super) fn advance_out_of_line<V: Vector, const CENTERED: bool>(
    search: &mut Search<V, CENTERED>,
    channels: usize,
    sums: Sums<V>,
) -> bool {
    search.advance(channels, sums)
}
