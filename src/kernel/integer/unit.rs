//! `tanh` and `erf` as standalone functions, with no output stage.

use super::lanewise::Function;
use crate::lanes::I32Lanes;
use crate::math::fixed::{Arithmetic, Long, Shape, fit, sigmoid};

/// The curve `S`, from Q3.12 to Q0.15. Rounding the magnitude keeps it odd.
#[derive(Clone, Copy)]
pub(crate) struct Unit<S>(pub(crate) S);

impl<S: Shape> Unit<S> {
    /// `1/span` in Q32, which takes `x` in Q27 to `x / span` in Q27.
    pub(crate) const PER_SPAN: i32 =
        ((1_u64 << 32) as f64 / fit::<S>(Long::PRECISION).span + 0.5) as i32;
}

impl<S: Shape> Function for Unit<S> {
    #[inline(always)]
    fn of<W: I32Lanes>(self, x: W) -> W {
        let argument = x.magnitude().shift_left(15).mul_high(W::splat(Self::PER_SPAN));
        sigmoid::<S, W, Long>(argument).plus(W::splat(1 << 14)).shift_right(15).negate_with(x)
    }
}
