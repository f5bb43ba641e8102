//! The driver for groups that span several rows, or that share a scale with other groups.
//!
//! A computed scale then takes two sweeps over a sample. The first gathers the peaks in the buffer
//! of the scales.

use super::call::{Inputs, QuantizedBuffers, Scaling, take_scales};
use crate::element::Float;
use crate::kernel::float::curve::{Rescale, Rescaled};
use crate::kernel::float::group_sums::GroupSums;
use crate::kernel::float::loops::FloatLoops;
use crate::kernel::float::samples::Samples;
use crate::kernel::float::steps::{BLOCK, Pass, Rounding, StepRow, scale_for};
use crate::kernel::float::sums::Sums;
use crate::lanes::{Buffers, Dst, Grouping, Lanes, Spans, Vector, Walk, Weights, with_features};

/// One group: the channels from `first` on, in each row of one sample.
struct Group<'a, T, W> {
    buffers: Buffers<'a, T, i8>,
    weights: &'a Weights<'a, W>,
    grouping: Grouping,
    first: usize,
    /// The sample's scales. The span is empty if the scale is given.
    scales: Dst<'a, f32>,
    scales_per_row: usize,
    sweep: Sweep,
}

#[derive(Clone, Copy)]
enum Sweep {
    Given(Rounding),
    Peaks,
    Found,
}

#[inline(never)]
pub(super) fn normalize<L: FloatLoops, T: Float, W: Float, const CENTERED: bool>(
    (eps_bits, grouping): (u32, Grouping),
    weights: &Weights<'_, W>,
    buffers: &QuantizedBuffers<'_, T>,
) {
    let channels = weights.channels();
    let (sweep, mut scales, scales_per_row) = match buffers.scaling {
        Scaling::Given(rounding) => (Sweep::Given(rounding), Dst::new(&mut []), 0),
        Scaling::PerRow(scales) => (Sweep::Peaks, scales, 1),
        Scaling::PerBlock(scales) => (Sweep::Peaks, scales, channels.div_ceil(BLOCK)),
    };
    with_features!(L::Vector, {
        let mut inputs = Inputs::of(buffers);
        while let Some(buffers) = inputs.take::<L>(channels * grouping.positions) {
            let scales = take_scales(&mut scales, scales_per_row * grouping.positions);
            scales.update_each(|_| 0.0);
            let group =
                &mut Group { buffers, weights, grouping, first: 0, scales, scales_per_row, sweep };
            while group.first < channels {
                let sums = Samples::<L, CENTERED>::sums(&*group, None);
                Samples::<L, CENTERED>::search(&*group, eps_bits, sums);
                group.first += grouping.width;
                if group.first >= channels && matches!(group.sweep, Sweep::Peaks) {
                    scales.update_each(
                        #[inline(always)]
                        |peak| scale_for(L::Vector::splat(peak)).first(),
                    );
                    (group.first, group.sweep) = (0, Sweep::Found);
                }
            }
        }
    });
}

impl<L: FloatLoops, T: Float, W: Float, const CENTERED: bool> Samples<L, CENTERED>
    for &Group<'_, T, W>
{
    #[inline(always)]
    fn len(self) -> usize {
        self.grouping.len()
    }

    #[inline(never)]
    fn sums(self, rescale: Option<&Rescale<L::Vector>>) -> Sums<L::Vector> {
        with_features!(L::Vector, {
            let (mut sums, mut rows) = (GroupSums::<L>::new(), Walk::new(self.buffers.0));
            while let Some(row) = rows.up_to(self.weights.channels()) {
                sums.add::<T, CENTERED>(row.part(self.first, self.grouping.width), rescale);
            }
            sums.total()
        })
    }

    /// Quantizes the group in pieces that each have one scale.
    #[inline(always)]
    fn write(self, curve: &Rescaled<L::Vector, CENTERED>) {
        let (end, in_blocks) = (self.first + self.grouping.width, self.scales_per_row > 1);
        for row in 0..self.grouping.positions {
            let mut first = self.first;
            while first < end {
                let block = if in_blocks { first / BLOCK } else { 0 };
                let len = if in_blocks { end.min((block + 1) * BLOCK) } else { end } - first;
                let buffers = self.buffers.part(row * self.weights.channels() + first, len);
                let Some(piece) = StepRow::first(buffers, self.weights.part(first, len), ()) else {
                    return;
                };
                let scale = self.scales.part(row * self.scales_per_row + block, 1);
                first += len;
                let pass = match self.sweep {
                    Sweep::Given(rounding) => Pass::Round(rounding),
                    Sweep::Found => Pass::Round(Rounding::new::<L::Vector>(scale.first_or(0.0), 0)),
                    Sweep::Peaks => Pass::Peak,
                };
                let peak = L::quantize_row(curve, &piece, pass);
                if let Sweep::Peaks = self.sweep {
                    scale.update_each(|so_far| f32::from_bits(peak.max(so_far.to_bits())));
                }
            }
        }
    }
}
