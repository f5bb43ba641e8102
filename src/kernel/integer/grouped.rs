//! The norms with groups in a row. Each has the constants of a plain norm whose row is one group.

use super::driver::{Kernel, Operands};
use super::loops::IntegerLoops;
use super::norm::normalize_out_of_line;
use super::normalizer::Normalizer;
use super::row_scale::Norm;
use crate::element::StoredInteger as Int;
use crate::lanes::{Grouping, Lanes};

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
