//! The element-wise curves with their slope and gain moved into their constants, which saves a CPU a
//! multiplication for each. That takes a division a call, and the registers that a microcontroller lacks.

use super::curve::{Curve, Erf, Isru, Tanh};
use crate::lanes::Lanes;
use crate::math::coefficients::{TANH_FAST, TANH_PRECISE};
use crate::math::isru::is_huge;
use crate::math::sigmoid::Sigmoid;
use crate::math::{amplify, is_moderate, is_one, isru};
use crate::tier::Tier;
use core::marker::PhantomData;

/// The curve of an element-wise layer or of a function.
pub(crate) trait Activation: Curve {
    type Folded: Curve;

    fn folded(self) -> Self::Folded;
}

/// Splits a factor into the part to fold and the part left to multiply by. One of them is 1.
#[inline(always)]
fn split(factor: f32, largest_exponent: i32) -> (f32, f32) {
    if is_moderate(factor, largest_exponent) { (factor, 1.0) } else { (1.0, factor) }
}

#[derive(Clone, Copy)]
pub(crate) struct FoldedTanh<P> {
    precise: Sigmoid<4>,
    fast: Sigmoid<2>,
    left: Tanh<P>,
    /// Whether both factors of `left` are 1, which the loop then learns from one test.
    is_all_folded: bool,
}

impl<P: Tier> Activation for Tanh<P> {
    type Folded = FoldedTanh<P>;

    #[inline(always)]
    fn folded(self) -> FoldedTanh<P> {
        let ((slope, slope_left), (gain, gain_left)) =
            (split(self.slope, 10), split(self.gain, 10));
        FoldedTanh {
            precise: if P::FAST { TANH_PRECISE } else { TANH_PRECISE.stretched(slope, gain) },
            fast: if P::FAST { TANH_FAST.stretched(slope, gain) } else { TANH_FAST },
            left: Self { slope: slope_left, gain: gain_left, tier: PhantomData },
            is_all_folded: is_one(slope_left) & is_one(gain_left),
        }
    }
}

impl<P: Tier> Curve for FoldedTanh<P> {
    const HAS_MANY_CONSTANTS: bool = !P::FAST;

    #[inline(always)]
    fn at<V: Lanes>(&self, x: V) -> V {
        let [slope, gain] =
            if self.is_all_folded { [1.0; 2] } else { [self.left.slope, self.left.gain] };
        let x = amplify(x, slope);
        amplify(if P::FAST { self.fast.at(x) } else { self.precise.at(x) }, gain)
    }

    #[inline(always)]
    fn is_branch_free(&self) -> bool {
        self.is_all_folded
    }
}

#[derive(Clone, Copy)]
pub(crate) struct FoldedIsru<P> {
    knee: f32,
    left: Isru<P>,
}

impl<P: Tier> Activation for Isru<P> {
    type Folded = FoldedIsru<P>;

    /// The slope is positive, so its reciprocal can be the knee.
    #[inline(always)]
    fn folded(self) -> FoldedIsru<P> {
        let (slope, slope_left) = split(self.slope, 30);
        FoldedIsru { knee: 1.0 / slope, left: Self { slope: slope_left, ..self } }
    }
}

impl<P: Tier> Curve for FoldedIsru<P> {
    #[inline(always)]
    fn at<V: Lanes>(&self, x: V) -> V {
        isru::<V, P>(amplify(x, self.left.slope), self.knee, self.left.gain)
    }

    #[inline(always)]
    fn is_branch_free(&self) -> bool {
        is_one(self.left.slope) && !is_huge(self.left.gain)
    }
}

/// `Erf` folds nothing: its slope already shares a multiply-add with the shift.
impl<P: Tier> Activation for Erf<P> {
    type Folded = Self;

    #[inline(always)]
    fn folded(self) -> Self {
        self
    }
}
