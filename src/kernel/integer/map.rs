//! The driver of the element-wise layers and the activations: `y[i] = stage(curve(x[i]))`.

use super::curve::Sigmoid;
use super::driver::{Kernel, Operands};
use super::gate::{Gate, I16Gate};
use super::loops::IntegerLoops;
use crate::element::StoredInteger as Int;
use crate::lanes::{Lanes, Spans, Walk, shared};
use crate::math::fixed::{I16Polynomial, I32Polynomial, Isru, Shape};

/// Makes a kernel of a curve, from the backend's loops for a row and for planes.
macro_rules! element_wise {
    ([$($generics:tt)*] $curve:ty, $weight:ty: $on_row:ident, $on_planes:ident $(, $arithmetic:ident)?) => {
        impl<$($generics)*> Kernel for $curve {
            type Weight = $weight;

            #[inline(always)]
            fn rows<L: IntegerLoops, In: Int, Out: Int>(&self, operands: Operands<'_, In, Out, $weight>) {
                shared!(L::Vector, operands.stage.for_each_row(
                    operands.buffers,
                    #[inline(always)]
                    |row| L::$on_row(self, $(operands.$arithmetic,)? row),
                ));
            }

            #[inline(always)]
            fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
                &self,
                positions: usize,
                operands: Operands<'_, In, Out, $weight>,
            ) {
                if const { L::Vector::WIDTH > 1 && size_of::<$weight>() == 4 } {
                    planes_as_rows::<_, L, In, Out>(self, positions, operands);
                } else if let Some(planes) = operands.stage.planes(operands.buffers, positions) {
                    L::$on_planes(self, $(operands.$arithmetic,)? &planes);
                }
            }
        }
    };
}

element_wise!([S: Shape] Sigmoid<S>, u32: sigmoid, sigmoid_planes, arithmetic);
element_wise!([] Isru, u32: isru, isru_planes, arithmetic);
element_wise!([] I32Polynomial, u32: polynomial, polynomial_planes);
element_wise!([] I16Polynomial, i16: i16_polynomial, i16_polynomial_planes, arithmetic);

/// Makes a kernel of an activation, from the backend's loop. It has one plane in either layout.
macro_rules! activation {
    ([$($generics:tt)*] $gate:ty, $weight:ty: $on_plane:ident) => {
        impl<$($generics)*> Kernel for $gate {
            type Weight = $weight;

            #[inline(always)]
            fn rows<L: IntegerLoops, In: Int, Out: Int>(&self, operands: Operands<'_, In, Out, $weight>) {
                if let Some(plane) = operands.stage.planes(operands.buffers, operands.buffers.len()) {
                    shared!(L::Vector, L::$on_plane(self, operands.arithmetic, &plane));
                }
            }

            #[inline(always)]
            fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
                &self,
                _: usize,
                operands: Operands<'_, In, Out, $weight>,
            ) {
                self.rows::<L, In, Out>(operands);
            }
        }
    };
}

activation!([S: Shape] Gate<S>, u32: gate);
activation!([] I16Gate, i16: i16_gate);

/// Runs each piece of the planes as a row, with a weight and a bias copied out for each element.
/// The curves on 32-bit lanes are so long that the copying costs little, and a CPU then needs no
/// second set of their loops.
#[inline(always)]
fn planes_as_rows<K: Kernel, L: IntegerLoops, In: Int, Out: Int>(
    kernel: &K,
    positions: usize,
    operands @ Operands { buffers, stage, .. }: Operands<'_, In, Out, K::Weight>,
) {
    const PIECE: usize = 256;
    let (mut spread, mut pieces) = ([[K::Weight::saturate(0); PIECE]; 2], Walk::new(buffers));
    while let (first, Some(buffers)) = (pieces.position(), pieces.up_to(PIECE))
        && let Some(stage) = &stage.for_elements(first, positions, &mut spread)
    {
        let stage = &stage.part(0, buffers.len());
        kernel.rows::<L, In, Out>(Operands { buffers, stage, ..operands });
    }
}
