//! The driver of the element-wise layers: `y[i] = stage(curve(x[i]))`.

use super::curve::{Curve, Sigmoid};
use super::driver::{Kernel, Operands};
use super::loops::IntegerLoops;
use super::stage::{ChannelStage, Row};
use crate::element::StoredInteger as Int;
use crate::lanes::{Buffers, Vector, Walk, Words, with_features};
use crate::math::fixed::{Arithmetic, Errors, Isru, Shape, with_arithmetic};
use core::marker::PhantomData;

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
        Operands { buffers, stage, arithmetic }: Operands<'_, In, Out>,
    ) {
        let (mut planes, mut channel) = (Walk::new(buffers), 0);
        while let Some(plane) = planes.up_to(positions) {
            let stage = stage.for_channel(channel);
            with_arithmetic!(arithmetic, <C as Curve>::ERRORS, |A| {
                map_values::<L::Vector, In, Out>(Channel(*self, stage, PhantomData::<A>), plane)
            });
            channel += 1;
        }
    }
}

/// From an input in steps to an output in steps.
pub(crate) trait Function: Copy {
    fn of<W: Words>(self, q: W) -> W;
}

/// A curve with the stage of one channel.
#[derive(Clone, Copy)]
struct Channel<C, A>(C, ChannelStage, PhantomData<A>);

impl<C: Curve, A: Arithmetic> Function for Channel<C, A> {
    #[inline(always)]
    fn of<W: Words>(self, q: W) -> W {
        self.1.apply::<W, A>(self.0.at::<W, A>(q))
    }
}

#[inline(always)]
pub(crate) fn map_values<V: Vector, In: Int, Out: Int>(
    function: impl Function,
    buffers: Buffers<'_, In, Out>,
) {
    let mut walk = Walk::new(buffers);
    while let Some((x, y)) = walk.exactly(V::WORD_BLOCK) {
        with_features!(V, y.store_words(function.of::<V::WordBlock>(x.load_words())));
    }
    while let Some((x, y)) = walk.up_to(V::WIDTH) {
        with_features!(V, y.store_words(function.of::<V::Words>(x.load_words())));
    }
}
