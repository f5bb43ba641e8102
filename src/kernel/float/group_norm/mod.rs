//! The driver of GroupNorm, in both layouts. Its statistics are LayerNorm's.

mod compact;

use super::curve::{Curve, Rescale, Rescaled};
use super::driver::Kernel;
use super::group_sums::{CHUNK, GroupSums};
use super::lanewise::add_row;
use super::loops::FloatLoops;
use super::samples::{Samples, Uniform};
use super::stage::{Operands, Stage};
use super::statistics::{GroupNorm, Statistics};
use super::sums::{CompensatedSums, Sums};
use crate::element::Float;
use crate::lanes::{Dst, Grouping, Lanes, MAX_WIDTH, Spans, Src, Vector, Walk, with_features};

impl Kernel for GroupNorm {
    /// `[samples, positions, C]`
    #[inline(always)]
    fn rows<L: FloatLoops, S: Stage>(self, operands: Operands<'_, S>) {
        if const { L::SAVES_MEMORY } {
            return compact::normalize::<L, S, false>(self, operands);
        }
        let (channels, Grouping { width, positions }) =
            (operands.weights.channels(), self.grouping);
        if width == channels || positions == 1 {
            return self.contiguous::<L, S, false>(operands);
        }
        let tile_width = width * L::Vector::WIDTH.checked_div(width).unwrap_or(0).max(1);
        let mut samples = Walk::new(operands.buffers);
        while let Some(sample) = samples.up_to(channels * positions) {
            let mut first = 0;
            while first < channels {
                let operands = operands.part(sample.part(first, usize::MAX), first, tile_width);
                let tile = Strided { operands, stride: channels, grouping: self.grouping };
                tile.normalize::<L>(self.eps_bits);
                first += tile_width;
            }
        }
    }

    /// `[samples, C, positions]`
    #[inline(always)]
    fn channels_first<L: FloatLoops, S: Stage>(self, _: usize, operands: Operands<'_, S>) {
        match L::SAVES_MEMORY {
            true => compact::normalize::<L, S, true>(self, operands),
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

/// The channels of `operands` in each row of a sample: one group, or as many as fit one vector. As
/// with channels first, each lane follows its columns down the rows.
struct Strided<'a, S: Stage> {
    operands: Operands<'a, S>,
    stride: usize,
    grouping: Grouping,
}

impl<S: Stage> Strided<'_, S> {
    #[inline(never)]
    fn normalize<L: FloatLoops>(&self, eps_bits: u32) {
        with_features!(L::Vector, {
            Samples::<L, true>::search(self, eps_bits, Samples::<L, true>::sums(self, None));
        });
    }
}

impl<L: FloatLoops, S: Stage> Samples<L, true> for &Strided<'_, S> {
    #[inline(always)]
    fn len(self) -> usize {
        self.grouping.len()
    }

    #[inline(always)]
    fn sums(self, rescale: Option<&Rescale<L::Vector>>) -> Sums<L::Vector> {
        let columns = self.operands.weights.channels();
        let (mut sums, mut chunk, mut summed) = (GroupSums::<L>::new(), CompensatedSums::new(), 0);
        let mut rows = Walk::new(self.operands.buffers.0);
        while let Some(row) = rows.up_to(self.stride) {
            let mut parts = Walk::new(row.part(0, columns));
            while let Some(part) = parts.up_to(CHUNK) {
                add_row(&mut chunk, part, rescale);
                summed += part.len();
                if summed >= CHUNK {
                    sums.add_chunk(chunk.total());
                    (chunk, summed) = (CompensatedSums::new(), 0);
                }
            }
        }
        sums.add_chunk(chunk.total());
        let (Sums { values, squares }, width) = (sums.total(), self.grouping.width);
        Sums { values: sum_groups(values, width), squares: sum_groups(squares, width) }
    }

    #[inline(always)]
    fn write(self, &Rescaled { standardize, rescale }: &Rescaled<L::Vector, true>) {
        let Operands { buffers, weights, stage } = self.operands;
        let mut rows = Walk::new(buffers);
        while let Some(row) = rows.up_to(self.stride) {
            let mut vectors = Walk::new((row.part(0, weights.channels()), weights.spans()));
            while let Some(((x, y), weights)) = vectors.up_to(L::Vector::WIDTH) {
                stage.write(y, standardize.apply(rescale.apply(x.load())), weights);
            }
        }
    }
}

/// Gives each lane the sum of its group of `width` lanes, rounded once.
#[inline(always)]
fn sum_groups<V: Vector>(sums: V, width: usize) -> V {
    #[inline(never)]
    fn spread(lanes: &mut [f32; MAX_WIDTH], width: usize) {
        for group in lanes.chunks_mut(width.max(1)) {
            group.fill(group.iter().map(|&lane| f64::from(lane)).sum::<f64>() as f32);
        }
    }
    if V::WIDTH == 1 || width == 1 {
        return sums;
    }
    let mut lanes = [0.0; MAX_WIDTH];
    Dst::new(&mut lanes).store(sums);
    spread(&mut lanes, width);
    Src::new(&lanes).load()
}
