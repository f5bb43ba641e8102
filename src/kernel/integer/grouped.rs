//! The norms with groups. Each has the constants of a plain norm whose row is one group.

use super::driver::{Kernel, Operands};
use super::loops::IntegerLoops;
use super::norm::normalize_out_of_line;
use super::normalizer::Normalizer;
use super::row_scale::Norm;
use super::stage::OutputStage;
use super::sums::{Sums, total};
use crate::element::StoredInteger as Int;
use crate::lanes::{Buffers, Grouping, Lanes, MAX_WIDTH, Spans, Vector, Walk};

/// The kernel of a norm with several groups in a row.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Grouped<const CENTERED: bool, N = Norm<CENTERED>>(pub(crate) N);

impl<const CENTERED: bool, N: Normalizer> Kernel for Grouped<CENTERED, N> {
    type Weight = N::Weight;

    #[inline(always)]
    fn rows<L: IntegerLoops, In: Int, Out: Int>(&self, operands: Operands<'_, In, Out, N::Weight>) {
        let Operands { buffers, stage, arithmetic, grouping: &Grouping { width, .. } } = operands;
        for (group, first) in (Grouping { width, positions: 1 }).walk(stage.channels(), buffers) {
            let stage = &stage.part(first, width);
            if const { L::Vector::WIDTH > 1 } {
                self.0.rows::<L, In, Out>(Operands { buffers: group, stage, ..operands });
            } else if let Some(row) = stage.first_row(group) {
                normalize_out_of_line::<N, L, In, Out>(&self.0, arithmetic, &row);
            }
        }
    }

    #[inline(always)]
    fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        positions: usize,
        operands @ Operands { buffers, stage, grouping, .. }: Operands<'_, In, Out, N::Weight>,
    ) {
        for (buffers, first) in
            (Grouping { positions, ..*grouping }).walk(stage.channels(), buffers)
        {
            let stage = &stage.part(first, grouping.width);
            self.0.channels_first::<L, In, Out>(positions, Operands { buffers, stage, ..operands });
        }
    }
}

/// The kernel of GroupNorm.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct GroupNorm<N = Norm<true>>(pub(crate) N);

impl<N: Normalizer> Kernel for GroupNorm<N> {
    type Weight = N::Weight;

    /// `[samples, positions, C]`
    #[inline(always)]
    fn rows<L: IntegerLoops, In: Int, Out: Int>(&self, operands: Operands<'_, In, Out, N::Weight>) {
        let Operands { buffers, stage, grouping: &Grouping { width, positions }, .. } = operands;
        let (channels, lanes) = (stage.channels(), L::Vector::WIDTH);
        let groups = if lanes > 1 { lanes.checked_div(width).unwrap_or(0).max(1) } else { 1 };
        let mut samples = Walk::new(buffers);
        while let Some(sample) = samples.up_to(channels * positions) {
            let mut first = 0;
            while first < channels {
                let (part, buffers) =
                    (stage.part(first, groups * width), sample.part(first, usize::MAX));
                if const { L::Vector::WIDTH > 1 } && groups > 1 {
                    self.narrow_groups::<L, In, Out>(&part, buffers, &operands);
                } else {
                    self.wide_group::<L, In, Out>(&part, buffers, &operands);
                }
                first += groups * width;
            }
        }
    }

    /// `[samples, C, positions]`
    #[inline(always)]
    fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        _: usize,
        Operands { buffers, stage, arithmetic, grouping }: Operands<'_, In, Out, N::Weight>,
    ) {
        for (group, first) in grouping.walk(stage.channels(), buffers) {
            let sums = L::sums::<In, true>(group.0);
            let scale = self.0.scale_out_of_line::<L::OneLane, In>(grouping.len(), sums);
            if let Some(planes) =
                stage.part(first, grouping.width).planes(group, grouping.positions)
            {
                N::write_planes::<L, In, Out>(&scale, arithmetic, &planes);
            }
        }
    }
}

/// Each method normalizes the channels of `part` in every row of `buffers`, which start at its
/// first channel.
#[expect(private_bounds, reason = "the methods are private")]
impl<N: Normalizer> GroupNorm<N> {
    /// Normalizes one group with the row loops.
    #[inline(always)]
    fn wide_group<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        part: &OutputStage<'_, N::Weight>,
        buffers: Buffers<'_, In, Out>,
        &Operands { stage, arithmetic, grouping, .. }: &Operands<'_, In, Out, N::Weight>,
    ) {
        let (stride, width) = (stage.channels(), grouping.width);
        // A group of all the channels is contiguous, so one call sums it.
        let (step, run) = if width == stride { (usize::MAX, usize::MAX) } else { (stride, width) };
        let (mut rows, mut sums) = (Walk::new(buffers.0), (0, 0));
        while let Some(row) = rows.up_to(step) {
            let (values, squares) = L::sums::<In, true>(row.part(0, run));
            sums = (values.wrapping_add(sums.0), squares + sums.1);
        }
        let scale = self.0.scale_out_of_line::<L::OneLane, In>(grouping.len(), sums);
        let mut rows = Walk::new(buffers);
        while let Some(row) = rows.up_to(stride).and_then(|row| part.first_row(row)) {
            N::write_row::<L, In, Out>(&scale, arithmetic, &row);
        }
    }

    /// Normalizes as many groups as fit one vector. Each lane follows one column down the rows.
    #[inline(always)]
    fn narrow_groups<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        part: &OutputStage<'_, N::Weight>,
        buffers: Buffers<'_, In, Out>,
        &Operands { stage, arithmetic, grouping, .. }: &Operands<'_, In, Out, N::Weight>,
    ) {
        type I32Of<L> = <<L as IntegerLoops>::Vector as Vector>::I32;
        let (stride, columns) = (stage.channels(), part.channels());
        let (mut rows, mut sums) = (Walk::new(buffers.0), Sums::<I32Of<L>>::new());
        while let Some(row) = rows.up_to(stride) {
            sums.add(row.part(0, columns).load_i32());
        }
        let (mut sums, mut scales) = (sums.lanes(), [N::Scale::default(); MAX_WIDTH]);
        for lanes in scales.chunks_mut(grouping.width.max(1)).take(columns / grouping.width.max(1))
        {
            let sums = total::<In>(sums.by_ref().take(lanes.len()));
            lanes.fill(self.0.scale_out_of_line::<L::OneLane, In>(grouping.len(), sums));
        }
        let (scales, mut rows) = (N::scales::<L::Vector>(&scales), Walk::new(buffers));
        while let Some(row) = rows.up_to(stride) {
            let stage = (part.requantize(), part.spans());
            N::write_lanes::<L, In, Out>(scales, arithmetic, row.part(0, columns), stage);
        }
    }
}
