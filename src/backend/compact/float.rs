//! The float loops, for cores on which every float operation is a call.
//!
//! The stack frames of the soft-float helpers are deep, so these keep almost nothing in their own:
//! they read each value from memory where it is needed.

use crate::backend::scalar::barrier::{compiler_barrier, only_if, reread};
#[cfg(soft_float)]
use crate::backend::scalar::soft_squares::SumOfSquares;
use crate::element::Float;
use crate::kernel::float::{CompensatedSums, Curve, FloatLoops, GROUP, Rescale, Row, Stage, Sums};
use crate::lanes::{Spans, Src, Vector, Walk};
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
        if !CENTERED {
            let (mut squares, mut elements) = (SumOfSquares::default(), Walk::new(row));
            while let Some(x) = elements.exactly(1) {
                let x: V = x.load();
                squares.add(reread(&rescale).map_or(x, |rescale| rescale.apply(x)).first());
            }
            return Sums { values: V::splat(0.0), squares: V::splat(squares.total()) };
        }
        let (mut sums, mut group, mut elements) =
            (CompensatedSums::new(), Sums::new(), Walk::new(row));
        while let Some(x) = elements.exactly(1) {
            let x = x.load();
            group.add(reread(&rescale).map_or(x, |rescale| rescale.apply(x)));
            // With no lanes to add up, a group can be twice as long. The last one ends with the row.
            let ends_group = elements.rest().len().is_multiple_of(2 * GROUP);
            only_if(ends_group.into(), (), || {
                sums.add(core::mem::replace(&mut group, Sums::new()))
            });
        }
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
