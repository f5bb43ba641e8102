//! The driver of the element-wise layers: `y[i] = stage(curve(x[i]))`.

use super::curve::{Curve, Sigmoid};
use super::driver::{Kernel, Operands};
use super::loops::IntegerLoops;
use super::stage::{Planes, Row};
use crate::element::StoredInteger as Int;
use crate::math::fixed::{Errors, Isru, Shape};

/// The curve of an element-wise layer. Each method asks the backend for its loop.
pub(crate) trait Activation: Curve {
    fn map<L: IntegerLoops, In: Int, Out: Int>(&self, arithmetic: u8, row: &Row<'_, In, Out>);
    fn map_planes<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        arithmetic: u8,
        planes: &Planes<In, Out>,
    );
}

macro_rules! activation {
    ([$($generics:tt)*] $curve:ty: $on_row:ident, $on_planes:ident) => {
        impl<$($generics)*> Activation for $curve {
            #[inline(always)]
            fn map<L: IntegerLoops, In: Int, Out: Int>(&self, code: u8, row: &Row<'_, In, Out>) {
                L::$on_row(self, code, row);
            }

            #[inline(always)]
            fn map_planes<L: IntegerLoops, In: Int, Out: Int>(&self, code: u8, planes: &Planes<In, Out>) {
                L::$on_planes(self, code, planes);
            }
        }
    };
}

activation!([S: Shape] Sigmoid<S>: sigmoid, sigmoid_planes);
activation!([] Isru: isru, isru_planes);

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
            self.map_planes::<L, In, Out>(arithmetic, &planes);
        }
    }
}
