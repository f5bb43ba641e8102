//! The activations: `y = stage(1 + curve(q))`, with a multiple of `q − zero_point` as the weight.
//!
//! An activation is stored as a layer of one channel, whose weight is that multiple's factor. Its loops
//! take all the values as one plane. `one` is the curve's own last value, and not the exact 1, so far
//! below zero the gate is exactly 0 however large the input is.

use super::curve::{Curve, Sigmoid};
use super::lanewise::Mapper;
use super::stage::{Requantize, Weighting};
use crate::element::StoredInteger as Int;
use crate::lanes::{Buffers, I16Lanes, I32Lanes, Vector, with_features};
use crate::math::fixed::{Arithmetic, Errors, Form, I16Polynomial, Shape, sigmoid};
use core::marker::PhantomData;

/// An activation on 32-bit lanes. Its curve's center is the input's zero point.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Gate<S>(pub(crate) Sigmoid<S>);

impl<S: Shape> Gate<S> {
    /// The errors of its curve. The short products are no faster than an [`I16Gate`], and less exact.
    pub(crate) const ERRORS: Errors = [None, None, S::ERRORS[2], S::ERRORS[3]];

    /// What takes the curve's last negative value to 0, once both are in Q29. `W` is one lane.
    #[inline(always)]
    pub(crate) fn one<W: I32Lanes + Into<i32>, A: Arithmetic>() -> i32 {
        (sigmoid::<S, W, A>(W::splat(1 << 27)).into() >> 1) + 1
    }
}

/// The left shift that takes `q − zero_point` to the top of a lane.
pub(crate) const fn weight_shift(input_bits: u32) -> u32 {
    if input_bits == 8 { 23 } else { 16 }
}

/// A [`Gate`] in the arithmetic `A`.
#[derive(Clone, Copy)]
pub(super) struct GateOnI32<S, A> {
    curve: Sigmoid<S>,
    one: i32,
    arithmetic: PhantomData<A>,
}

impl<S: Shape, A: Arithmetic> GateOnI32<S, A> {
    #[inline(always)]
    pub(super) fn new<W: I32Lanes + Into<i32>>(&Gate(curve): &Gate<S>) -> Self {
        Self { curve, one: Gate::<S>::one::<W, A>(), arithmetic: PhantomData }
    }

    #[inline(always)]
    fn at<W: I32Lanes, In>(&self, q: W, stage: Requantize, weights: impl Weighting) -> W {
        let gate = self.curve.at::<W, A>(q).shift_right(1).plus(W::splat(self.one));
        let (factor, bias) = weights.i32_lanes::<W>(stage.common_bias);
        let distance = q.minus(W::splat(self.curve.0.center));
        let weight = factor.mul_shifted(distance, weight_shift(8 * size_of::<In>() as u32));
        gate.mul_high(weight).plus(bias).shift_right(stage.shift)
    }
}

impl<S: Shape, A: Arithmetic> Mapper for GateOnI32<S, A> {
    #[inline(always)]
    fn widths<V: Vector>() -> (usize, usize) {
        (V::WIDTH, V::I32_BLOCK)
    }

    #[inline(always)]
    fn write<V: Vector, const BLOCK: bool, In: Int, Out: Int>(
        &self,
        (x, y): Buffers<'_, In, Out>,
        stage: Requantize,
        weights: impl Weighting,
    ) {
        if BLOCK {
            with_features!(
                V,
                y.store_i32(self.at::<V::I32Block, In>(x.load_i32(), stage, weights))
            );
        } else {
            y.store_i32(self.at::<V::I32, In>(x.load_i32(), stage, weights));
        }
    }
}

/// An activation from i8 to i8 on 16-bit lanes, for both tiers. Assembly reads the fields in this order.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(4))]
pub struct I16Gate {
    pub(crate) polynomial: I16Polynomial,
    /// The weight of an input of 0. It may wrap, as may the weights for which the gate is 0.
    pub(crate) start: i16,
    pub(crate) one: i16,
}

impl I16Gate {
    /// The final shift. The whole product is exact, so more bits would gain nothing.
    pub(crate) const SHIFT: u32 = 2;

    #[inline(always)]
    pub(crate) fn at<H: I16Lanes>(&self, is_long: bool, q: H, (factor, bias): (H, H)) -> H {
        let gate = self.polynomial.at(Form { is_long, reads_i8: true }, q).plus(H::splat(self.one));
        gate.requantize(q.mul_low(factor).plus(H::splat(self.start)), bias, Self::SHIFT)
    }
}

/// An [`I16Gate`] with the long or the short polynomial.
#[derive(Clone, Copy)]
pub(super) struct GateOnI16<const LONG: bool>(pub(super) I16Gate);

impl<const LONG: bool> Mapper for GateOnI16<LONG> {
    #[inline(always)]
    fn widths<V: Vector>() -> (usize, usize) {
        (V::I16_WIDTH, V::I16_BLOCK)
    }

    #[inline(always)]
    fn write<V: Vector, const BLOCK: bool, In: Int, Out: Int>(
        &self,
        (x, y): Buffers<'_, In, Out>,
        Requantize { common_bias, .. }: Requantize,
        weights: impl Weighting,
    ) {
        if BLOCK {
            let stage = weights.i16_lanes::<V::I16Block>(common_bias);
            with_features!(V, y.store_i16(self.0.at(LONG, x.load_i16(), stage)));
        } else {
            y.store_i16(self.0.at(LONG, x.load_i16(), weights.i16_lanes::<V::I16>(common_bias)));
        }
    }
}
