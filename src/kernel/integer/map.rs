//! The driver of the element-wise layers: `y[i] = stage(curve(x[i]))`.

use super::curve::Sigmoid;
use super::driver::{Kernel, Operands};
use super::loops::IntegerLoops;
use crate::element::StoredInteger as Int;
use crate::math::fixed::{HalfPolynomial, Isru, Shape, WordPolynomial};

/// Makes a kernel of a curve, from the backend's loops for a row and for planes.
macro_rules! element_wise {
    ([$($generics:tt)*] $curve:ty, $weight:ty: $on_row:ident, $on_planes:ident $(, $arithmetic:ident)?) => {
        impl<$($generics)*> Kernel for $curve {
            type Weight = $weight;

            #[inline(always)]
            fn rows<L: IntegerLoops, In: Int, Out: Int>(&self, operands: Operands<'_, In, Out, $weight>) {
                operands.stage.for_each_row(
                    operands.buffers,
                    #[inline(always)]
                    |row| L::$on_row(self, $(operands.$arithmetic,)? row),
                );
            }

            #[inline(always)]
            fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
                &self,
                positions: usize,
                operands: Operands<'_, In, Out, $weight>,
            ) {
                if let Some(planes) = operands.stage.planes(operands.buffers, positions) {
                    L::$on_planes(self, $(operands.$arithmetic,)? &planes);
                }
            }
        }
    };
}

element_wise!([S: Shape] Sigmoid<S>, u32: sigmoid, sigmoid_planes, arithmetic);
element_wise!([] Isru, u32: isru, isru_planes, arithmetic);
element_wise!([] WordPolynomial, u32: polynomial, polynomial_planes);
element_wise!([] HalfPolynomial, i16: half_polynomial, half_polynomial_planes, arithmetic);
