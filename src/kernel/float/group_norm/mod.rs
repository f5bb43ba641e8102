//! The driver of GroupNorm, in both layouts. Its statistics are LayerNorm's.

mod compact;
mod search;
mod tiles;

use super::curve::{Curve, Rescale, Rescaled};
use super::driver::Kernel;
use super::group_sums::{CHUNK, GroupSums};
use super::loops::FloatLoops;
use super::samples::{Samples, Uniform};
use super::stage::{Operands, Stage};
use super::statistics::{GroupNorm, Statistics};
use super::sums::Sums;
use crate::element::Float;
use crate::lanes::{Grouping, Lanes, Spans, Src, WIDE_TILE, with_features};

impl Kernel for GroupNorm {
    /// `[samples, positions, C]`
    #[inline(always)]
    fn rows<L: FloatLoops, S: Stage>(self, operands: Operands<'_, S>) {
        let Grouping { width, positions } = self.grouping;
        let is_one_wide_group = width == operands.weights.channels() && width >= WIDE_TILE;
        if const { !L::SAVES_MEMORY } && (is_one_wide_group || positions == 1) {
            return self.contiguous::<L, S, false>(operands);
        }
        tiles::normalize::<L, S>(self, operands);
    }

    /// `[samples, C, positions]`
    #[inline(always)]
    fn channels_first<L: FloatLoops, S: Stage>(self, _: usize, operands: Operands<'_, S>) {
        match L::SAVES_MEMORY {
            true => compact::normalize::<L, S>(self, operands),
            false => self.contiguous::<L, S, true>(operands),
        }
    }
}

impl GroupNorm {
    /// Normalizes contiguous groups. On a CPU, each group's root overlaps the next group's sums.
    #[inline(always)]
    fn contiguous<L: FloatLoops, S: Stage, const PLANES: bool>(self, operands: Operands<'_, S>) {
        let Self { eps_bits, grouping: grouping @ Grouping { width, positions } } = self;
        let statistics = Statistics::<L::Vector, true>::new(grouping.len(), eps_bits);
        let mut groups = grouping.walk(operands.weights.channels(), operands.buffers);
        let (mut next, mut summed) = (groups.next(), None);
        while let Some((buffers, first)) = next {
            let operands = operands.part(buffers, first, width);
            let group = Contiguous::<S, PLANES> { operands, positions };
            let sums = summed.unwrap_or_else(
                #[inline(always)]
                || sums_of::<L, _>(buffers.0, None),
            );
            let curve = statistics.standardize(sums);
            next = groups.next();
            summed = match next {
                Some(((x, _), _)) if L::Vector::WIDTH > 1 => Some(sums_of::<L, _>(x, None)),
                _ => None,
            };
            Uniform::<L, true>::map_or_search(&group, curve, eps_bits, sums);
        }
    }
}

#[inline(always)]
fn sums_of<L: FloatLoops, T: Float>(
    values: Src<'_, T>,
    rescale: Option<&Rescale<L::Vector>>,
) -> Sums<L::Vector> {
    #[inline(never)]
    fn in_chunks<L: FloatLoops, T: Float>(
        values: Src<'_, T>,
        rescale: Option<&Rescale<L::Vector>>,
    ) -> Sums<L::Vector> {
        with_features!(L::Vector, {
            let mut sums = GroupSums::<L>::new();
            sums.add::<T, true>(values, rescale);
            sums.total()
        })
    }
    match rescale {
        None if values.len() <= CHUNK => L::sums::<_, true>(values, None),
        _ => in_chunks::<L, T>(values, rescale),
    }
}

/// A group whose values lie together: as a plane for each channel if `PLANES`, and else as rows.
struct Contiguous<'a, S: Stage, const PLANES: bool> {
    operands: Operands<'a, S>,
    positions: usize,
}

impl<L: FloatLoops, S: Stage, const PLANES: bool> Uniform<L, true> for &Contiguous<'_, S, PLANES> {
    #[inline(always)]
    fn map(self, curve: &impl Curve) {
        if !PLANES {
            self.operands.for_each_row(
                #[inline(always)]
                |row| L::map(curve, row),
            );
        } else if let Some(planes) = self.operands.planes(self.positions) {
            L::map_planes(curve, &planes);
        }
    }
}

impl<L: FloatLoops, S: Stage, const PLANES: bool> Samples<L, true> for &Contiguous<'_, S, PLANES> {
    #[inline(always)]
    fn len(self) -> usize {
        self.operands.buffers.len()
    }

    #[inline(always)]
    fn sums(self, rescale: Option<&Rescale<L::Vector>>) -> Sums<L::Vector> {
        sums_of::<L, _>(self.operands.buffers.0, rescale)
    }

    #[inline(always)]
    fn write(self, curve: &Rescaled<L::Vector, true>) {
        Uniform::<L, true>::map(self, curve);
    }
}
