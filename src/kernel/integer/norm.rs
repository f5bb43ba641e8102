//! The driver of RMSNorm and LayerNorm. The sums are exact, so no row is summed twice.
//!
//! ```text
//! sums = Σq, Σq²
//! y[i] = stage((q[i] − center) / √(Σ(q − center)² + C·eps))
//! ```

use super::bands::LaneScales;
use super::driver::{Kernel, Operands};
use super::loops::IntegerLoops;
use super::normalizer::Normalizer;
use super::stage::Row;
use super::sums::{Sums, sum_column, unwrapped};
use crate::element::StoredInteger as Int;
use crate::lanes::{
    Lane, Lanes, MAX_WIDTH, Spans, Vector, Walk, keep_rolled, shared, with_features,
};

#[inline(always)]
fn normalize<N: Normalizer, L: IntegerLoops, In: Int, Out: Int>(
    norm: &N,
    arithmetic: u8,
    row: &Row<'_, In, Out, N::Weight>,
) {
    let scale = with_features!(L::Vector, {
        let x = row.buffers().0;
        let sums = if N::CENTERED { L::sums::<In, true>(x) } else { L::sums::<In, false>(x) };
        // Reloading LayerNorm's many constants for each row keeps them out of stack slots.
        let norm = if N::CENTERED { core::hint::black_box(norm) } else { norm };
        norm.scale::<L::OneLane, In>(row.len(), sums)
    });
    N::write_row::<L, In, Out>(&scale, arithmetic, row);
}

#[inline(never)]
pub(super) fn normalize_out_of_line<N: Normalizer, L: IntegerLoops, In: Int, Out: Int>(
    norm: &N,
    arithmetic: u8,
    row: &Row<'_, In, Out, N::Weight>,
) {
    with_features!(L::Vector, normalize::<N, L, In, Out>(norm, arithmetic, row));
}

impl<N: Normalizer> Kernel for N {
    type Weight = N::Weight;

    #[inline(always)]
    fn rows<L: IntegerLoops, In: Int, Out: Int>(&self, operands: Operands<'_, In, Out, N::Weight>) {
        // On a CPU, a grouped norm calls this same function for each group.
        shared!(
            L::Vector,
            operands.stage.for_each_row(
                operands.buffers,
                #[inline(always)]
                |row| match const { L::COMPACT } {
                    true => normalize_out_of_line::<N, L, In, Out>(self, operands.arithmetic, row),
                    false => normalize::<N, L, In, Out>(self, operands.arithmetic, row),
                },
            )
        );
    }

    #[inline(always)]
    fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        positions: usize,
        operands: Operands<'_, In, Out, N::Weight>,
    ) {
        with_features!(L::Vector, normalize_columns::<N, L, In, Out>(self, positions, operands));
    }
}

/// Normalizes with the channels first. Each lane follows one column down the planes.
#[inline(always)]
fn normalize_columns<N: Normalizer, L: IntegerLoops, In: Int, Out: Int>(
    norm: &N,
    positions: usize,
    Operands { buffers, stage, arithmetic, .. }: Operands<'_, In, Out, N::Weight>,
) {
    let scale_of =
        |sums| norm.scale_out_of_line::<L::OneLane, In>(stage.channels(), unwrapped::<In>(sums));
    let Some(all) = stage.planes(buffers, positions) else { return };
    if N::write_columns::<L, In, Out>(scale_of, arithmetic, &all) {
        return;
    }
    let width = L::Vector::WIDTH;
    if const { L::Vector::WIDTH == 1 } {
        for column in 0..positions {
            let sums = match N::CENTERED {
                true => sum_column::<L::OneLane, In, Out, _, true>(&all, column),
                false => sum_column::<L::OneLane, In, Out, _, false>(&all, column),
            };
            let scale = norm.scale_out_of_line::<L::OneLane, In>(all.weights().channels(), sums);
            N::write_column::<L, In, Out>(&scale, arithmetic, &all, column);
            keep_rolled();
        }
        return;
    }
    for first in (0..positions).step_by(width) {
        let mut sums = Sums::<<L::Vector as Vector>::I32>::new();
        let mut planes = Walk::new(buffers.0);
        while let Some(plane) = planes.exactly(positions) {
            sums.add(plane.part(first, width).load_i32());
        }
        let mut columns = LaneScales::<_, MAX_WIDTH>::new();
        for (lane, sums) in sums.lanes().enumerate() {
            columns.set(Lane(lane), N::parts(scale_of(sums)));
        }
        let scales = N::scales::<L::Vector>(columns.spans(0, MAX_WIDTH));

        let (mut planes, mut channel) = (Walk::new(buffers), 0);
        while let Some(plane) = planes.exactly(positions) {
            let stage = (stage.requantize(), stage.for_channel(channel));
            N::write_lanes::<L, In, Out>(scales, arithmetic, plane.part(first, width), stage);
            channel += 1;
        }
    }
}
