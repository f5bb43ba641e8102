//! A row's weights in one form, whichever of them a layer has, so that one loop serves all layers.

use crate::element::Float;
use crate::kernel::float::Weighting;
use crate::lanes::{Lanes, Spans, Src, Weights};

/// A weight for each channel and, if `BIASED`, a bias. Only a loop with `STREAMS` may stream its output.
#[derive(Clone, Copy)]
pub(super) struct Dense<'a, W, const BIASED: bool, const STREAMS: bool = false>(
    (Src<'a, W>, Src<'a, W>),
);

impl<'a, W: Float, const BIASED: bool> Dense<'a, W, BIASED> {
    /// Neutral values stand in for those that a layer lacks, and give the same bits. They end after
    /// `NEUTRAL_RUN` channels, and so does the result.
    #[inline(always)]
    pub(super) fn of(weights: Weights<'a, W>) -> Self {
        let ([ones, zeros], (weight, bias)) = (W::NEUTRAL, weights.slices());
        let weight = Src::new(weight.unwrap_or(ones));
        let bias = if BIASED { Src::new(bias.unwrap_or(zeros)) } else { weight };
        Self((weight, bias).part(0, weights.channels()))
    }

    /// The weights of all channels, or `None` if the neutral values are too few or this form would drop biases.
    #[inline(always)]
    pub(super) fn whole(weights: Weights<'a, W>) -> Option<Self> {
        let dense = Self::of(weights);
        let drops_biases = !BIASED && weights.slices().1.is_some();
        (dense.len() == weights.channels() && !drops_biases).then_some(dense)
    }

    #[inline(always)]
    pub(super) fn streaming(self) -> Dense<'a, W, BIASED, true> {
        Dense(self.0)
    }
}

impl<W: Float, const BIASED: bool, const STREAMS: bool> Spans for Dense<'_, W, BIASED, STREAMS> {
    #[inline(always)]
    fn len(self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    unsafe fn window(self, start: usize, len: usize) -> Self {
        // SAFETY: passed on from the caller.
        Self(unsafe { self.0.window(start, len) })
    }
}

impl<W: Float, const BIASED: bool, const STREAMS: bool> Weighting
    for Dense<'_, W, BIASED, STREAMS>
{
    const MAY_STREAM: bool = STREAMS;

    #[inline(always)]
    fn apply<V: Lanes, Order: Float>(self, normalized: V) -> V {
        let (weight, bias) = (self.0.0.load_in_order_of::<V, Order>(), self.0.1);
        match BIASED {
            true => normalized.mul_add(weight, bias.load_in_order_of::<V, Order>()),
            false => normalized * weight,
        }
    }
}
