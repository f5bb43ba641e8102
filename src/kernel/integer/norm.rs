//! The driver of RMSNorm and LayerNorm. The sums are exact, so no row is summed twice.
//!
//! ```text
//! sums = Σq, Σq²
//! y[i] = stage((q[i] − center) / √(Σ(q − center)² + C·eps))
//! ```

use super::driver::{Kernel, Operands};
use super::loops::IntegerLoops;
use super::row_scale::{ERRORS, Norm, RowScale};
use super::stage::{Planes, Row};
use super::sums::{Sums, sum_column, unwrapped};
use crate::element::StoredInteger as Int;
use crate::lanes::{Lanes, MAX_WIDTH, Spans, Vector, Walk, Words, keep_rolled, with_features};
use crate::math::fixed::{Errors, with_arithmetic};

impl<const CENTERED: bool> Norm<CENTERED> {
    #[inline(always)]
    fn normalize<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        let scale = with_features!(L::Vector, {
            let sums = L::sums::<In, CENTERED>(row.buffers().0);
            // Read again for each row, LayerNorm's many constants take no stack slots.
            let norm = if CENTERED { core::hint::black_box(self) } else { self };
            RowScale::new::<In, L::Word>(norm, row.len(), sums)
        });
        L::scale(&scale, arithmetic, row);
    }

    #[inline(never)]
    pub(super) fn normalize_out_of_line<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        code: u8,
        row: &Row<In, Out>,
    ) {
        with_features!(L::Vector, self.normalize::<L, In, Out>(code, row));
    }

    /// With the channels first, where there is only one lane.
    #[inline(always)]
    fn normalize_column<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
        column: usize,
    ) {
        let sums = sum_column::<L::Word, In, Out, CENTERED>(planes, column);
        let scale = self.scale_out_of_line::<L::Word, In>(planes.weights().channels(), sums);
        L::scale_column(&scale, arithmetic, planes, column);
    }

    /// One copy serves every backend.
    #[inline(never)]
    pub(super) fn scale_out_of_line<W: Words + Into<i32>, In: Int>(
        &self,
        len: usize,
        sums: (i32, u64),
    ) -> RowScale<i32, CENTERED> {
        RowScale::new::<In, W>(self, len, sums)
    }
}

impl<const CENTERED: bool> Kernel for Norm<CENTERED> {
    const FRACTION_BITS: i32 = 28;
    const ERRORS: Errors = ERRORS;

    #[inline(always)]
    fn rows<L: IntegerLoops, In: Int, Out: Int>(&self, operands: Operands<'_, In, Out>) {
        operands.stage.for_each_row(
            operands.buffers,
            #[inline(always)]
            |row| match L::COMPACT {
                true => self.normalize_out_of_line::<L, In, Out>(operands.arithmetic, row),
                false => self.normalize::<L, In, Out>(operands.arithmetic, row),
            },
        );
    }

    /// Each lane follows one column down the planes.
    #[inline(always)]
    fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        positions: usize,
        Operands { buffers, stage, arithmetic, .. }: Operands<'_, In, Out>,
    ) {
        let scale_of =
            |sums| self.scale_out_of_line::<L::Word, In>(stage.channels(), unwrapped::<In>(sums));
        let Some(all) = stage.planes(buffers, positions) else { return };
        if L::normalize_columns(scale_of, arithmetic, &all) {
            return;
        }
        let width = L::Vector::WIDTH;
        if width == 1 {
            for column in 0..positions {
                self.normalize_column::<L, In, Out>(arithmetic, &all, column);
                keep_rolled();
            }
            return;
        }
        for first in (0..positions).step_by(width) {
            let mut sums = Sums::<<L::Vector as Vector>::Words>::new();
            let mut planes = Walk::new(buffers.0);
            while let Some(plane) = planes.exactly(positions) {
                sums.add(plane.part(first, width).load_words());
            }
            let mut columns = [RowScale::default(); MAX_WIDTH];
            for (column, sums) in columns.iter_mut().zip(sums.lanes()) {
                *column = scale_of(sums);
            }
            let scale = RowScale::<<L::Vector as Vector>::Words, CENTERED>::of_lanes(&columns);

            let (mut planes, mut channel) = (Walk::new(buffers), 0);
            while let Some(plane) = planes.exactly(positions) {
                let (x, y) = plane.part(first, width);
                let (q, stage) = (x.load_words(), stage.for_channel(channel));
                y.store_words(with_arithmetic!(arithmetic, ERRORS, |A| {
                    stage.apply::<_, A>(scale.of_each::<A>(q))
                }));
                channel += 1;
            }
        }
    }
}
