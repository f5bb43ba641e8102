//! The driver for rows, or groups of a row, that share neither a curve nor a computed scale.

use super::call::{Inputs, QuantizedBuffers, Scaling, take_scales};
use crate::element::Float;
use crate::kernel::float::curve::{Curve, Rescale, Rescaled};
use crate::kernel::float::loops::FloatLoops;
use crate::kernel::float::samples::{Samples, search_out_of_line};
use crate::kernel::float::statistics::Statistics;
use crate::kernel::float::steps::{BLOCK, Pass, StepRow};
use crate::kernel::float::sums::Sums;
use crate::lanes::{Weights, with_features};

#[inline(never)]
pub(super) fn map<L: FloatLoops, C: Curve, T: Float, W: Float>(
    curve: &C,
    weights: &Weights<'_, W>,
    buffers: &QuantizedBuffers<'_, T>,
) {
    with_features!(L::Vector, {
        let (mut inputs, mut scaling, weights) = (Inputs::of(buffers), buffers.scaling, *weights);
        L::quantize_rows(
            #[inline(always)]
            || {
                let row = StepRow::first(inputs.take::<L>(weights.channels())?, weights, ())?;
                Some((*curve, row, next_pass(&mut scaling, row.len())))
            },
        );
    });
}

#[inline(never)]
pub(super) fn normalize<L: FloatLoops, T: Float, W: Float, const CENTERED: bool>(
    (eps_bits, width): (u32, usize),
    weights: &Weights<'_, W>,
    buffers: &QuantizedBuffers<'_, T>,
) {
    with_features!(L::Vector, {
        let (mut inputs, mut scaling, weights) = (Inputs::of(buffers), buffers.scaling, *weights);
        let statistics = Statistics::<L::Vector, CENTERED>::new(width, eps_bits);
        let mut first = 0;
        L::quantize_rows(
            #[inline(always)]
            || loop {
                let row = StepRow::first(inputs.take::<L>(width)?, weights.part(first, width), ())?;
                let sums = L::sums::<T, CENTERED>(row.buffers().0, None);
                first = if first + width < weights.channels() { first + width } else { 0 };
                let pass = next_pass(&mut scaling, width);
                match if const { L::COMPACT } { None } else { statistics.standardize(sums) } {
                    Some(curve) => return Some((curve, row, pass)),
                    None => search_out_of_line::<L, CENTERED>(eps_bits, &(row, pass), sums),
                }
            },
        );
    });
}

impl<L: FloatLoops, T: Float, W: Float, const CENTERED: bool> Samples<L, CENTERED>
    for &(StepRow<'_, T, W>, Pass<'_>)
{
    #[inline(always)]
    fn len(self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn sums(self, rescale: Option<&Rescale<L::Vector>>) -> Sums<L::Vector> {
        L::sums::<T, CENTERED>(self.0.buffers().0, rescale)
    }

    #[inline(always)]
    fn write(self, curve: &Rescaled<L::Vector, CENTERED>) {
        L::quantize_row(curve, &self.0, self.1);
    }
}

/// The pass for the next row, which takes its scales from those that are left.
#[inline(always)]
fn next_pass<'a>(left: &mut Scaling<'a>, len: usize) -> Pass<'a> {
    match left {
        Scaling::Given(rounding) => Pass::Round(*rounding),
        Scaling::PerRow(scales) => Pass::Row(take_scales(scales, 1)),
        Scaling::PerBlock(scales) => Pass::Blocks(take_scales(scales, len.div_ceil(BLOCK))),
    }
}
