//! The float loops, for cores on which every float operation is a call.
//!
//! The stack frames of the soft-float helpers are deep, so these keep almost nothing in their own:
//! they read each value from memory where it is needed.

use crate::backend::scalar::barrier::{compiler_barrier, only_if, reread};
#[cfg(soft_float)]
use crate::backend::scalar::soft::squares::SumOfSquares;
use crate::element::Float;
use crate::kernel::float::{CompensatedSums, Curve, FloatLoops, GROUP, Rescale, Row, Stage, Sums};
use crate::lanes::{Spans, Src, Vector};
use core::marker::PhantomData;

/// The compact float loops. `V` is one lane.
#[derive(Clone, Copy)]
pub(in crate::backend) struct CompactFloat<V>(PhantomData<V>);

impl<V: Vector> FloatLoops for CompactFloat<V> {
    type Vector = V;
    const COMPACT: bool = true;

    #[inline(never)]
    fn sums<T: Float, const CENTERED: bool>(
        row: Src<'_, T>,
        rescale: Option<&Rescale<V>>,
    ) -> Sums<V> {
        #[cfg(soft_float)]
        let mut squares = SumOfSquares::default();
        let (mut sums, mut group, mut rest) = (CompensatedSums::new(), Sums::new(), row);
        while rest.len() > 0 {
            let x = rest.part(0, 1).load();
            rest = rest.part(1, usize::MAX);
            let x: V = reread(&rescale).map_or(x, |rescale| rescale.apply(x));
            #[cfg(soft_float)]
            squares.add(x.first());
            if cfg!(soft_float) && !CENTERED {
                continue;
            }
            group.add(x);
            // With no lanes to add up, a group can be twice as long. The last one ends with the row.
            let ends_group = rest.len().is_multiple_of(2 * GROUP);
            only_if(ends_group.into(), (), || {
                sums.add(core::mem::replace(&mut group, Sums::new()))
            });
        }
        // The compiler drops the float sum of the squares, which nothing then reads.
        #[cfg(soft_float)]
        return Sums { values: sums.total().values, squares: V::splat(squares.total()) }
            .needed_if::<CENTERED>();
        #[cfg(not(soft_float))]
        sums.total().needed_if::<CENTERED>()
    }

    #[inline(never)]
    fn map<C: Curve, S: Stage>(curve: &C, row: &Row<'_, S>) {
        for index in 0..row.len() {
            let Some(((x, _), _)) = reread(row).element(index) else { return };
            let normalized: V = reread(curve).at(x.load());
            let Some(((_, y), weights)) = reread(row).element(index) else { return };
            row.stage.write(y, normalized, weights);
            compiler_barrier();
        }
    }
}
