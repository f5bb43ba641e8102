//! The driver of the element-wise layers: `y[i] = stage(curve(x[i]))`.

use super::curve::{Curve, Sigmoid};
use super::driver::{Kernel, Operands};
use super::loops::IntegerLoops;
use super::stage::Row;
use crate::element::StoredInteger as Int;
use crate::math::fixed::{Errors, Isru, Shape};

/// The curve of an element-wise layer.
pub(crate) trait Activation: Curve {
    /// Asks the backend for its loop.
    fn map<L: IntegerLoops, In: Int, Out: Int>(&self, arithmetic: u8, row: &Row<'_, In, Out>);
}

impl<S: Shape> Activation for Sigmoid<S> {
    #[inline(always)]
    fn map<L: IntegerLoops, In: Int, Out: Int>(&self, arithmetic: u8, row: &Row<'_, In, Out>) {
        L::sigmoid(self, arithmetic, row);
    }
}

impl Activation for Isru {
    #[inline(always)]
    fn map<L: IntegerLoops, In: Int, Out: Int>(&self, arithmetic: u8, row: &Row<'_, In, Out>) {
        L::isru(self, arithmetic, row);
    }
}

impl<C: Activation> Kernel for C {
    const FRACTION_BITS: i32 = 30;
    const ERRORS: Errors = <C as Curve>::ERRORS;

    #[inline(always)]
    fn rows<L: IntegerLoops, In: Int, Out: Int>(&self, operands: Operands<'_, In, Out>) {
        operands.stage.for_each_row(
            operands.buffers,
            #[inline(always)]
            |row| self.map::<L, In, Out>(operands.arithmetic, row),
        );
    }

    #[inline(always)]
    fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        positions: usize,
        Operands { buffers, stage, arithmetic, .. }: Operands<'_, In, Out>,
    ) {
        if let Some(planes) = stage.planes(buffers, positions) {
            L::map_planes(self, arithmetic, &planes);
        }
    }
}
