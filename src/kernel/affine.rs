//! The weight and bias, which every layer applies last.

use super::Buffers;
use crate::element::Float;
use crate::simd::{Lanes, Spans, Src};

/// A weight and a bias for each channel, either of which may be absent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Affine<'a, W> {
    pub(crate) channels: usize,
    pub(crate) weight: Option<&'a [W]>,
    pub(crate) bias: Option<&'a [W]>,
}

pub(super) type AffineSpans<'a, W> = (Option<Src<'a, W>>, Option<Src<'a, W>>);

impl<'a, W: Float> Affine<'a, W> {
    /// The channels `first..first + channels`, as a layer of their own.
    #[inline]
    pub(crate) fn part(self, first: usize, channels: usize) -> Self {
        let part = |values: &'a [W]| values.get(first..)?.get(..channels);
        Self { channels, weight: self.weight.and_then(part), bias: self.bias.and_then(part) }
    }

    #[inline(always)]
    pub(super) fn spans(self) -> AffineSpans<'a, W> {
        (self.weight.map(Src::new), self.bias.map(Src::new))
    }

    /// One channel's weight and bias, in every lane.
    #[inline(always)]
    pub(super) fn of_channel<V: Lanes>(self, channel: usize) -> (V, V) {
        let (weight, bias) = self.spans().part(channel, 1);
        // Adding −0 changes nothing, not even a −0.
        (V::splat(weight.map_or(1.0, Src::load)), V::splat(bias.map_or(-0.0, Src::load)))
    }
}

/// `weight · normalized + bias`, for values that were loaded from `T`.
#[inline(always)]
pub(super) fn apply<V: Lanes, T: Float, W: Float>(spans: AffineSpans<'_, W>, normalized: V) -> V {
    match spans {
        (Some(weight), Some(bias)) => {
            normalized.mul_add(weight.load_beside::<V, T>(), bias.load_beside::<V, T>())
        }
        (Some(weight), None) => normalized * weight.load_beside::<V, T>(),
        (None, Some(bias)) => normalized + bias.load_beside::<V, T>(),
        (None, None) => normalized,
    }
}

/// Runs `work`. The layer's usual call, with a weight and an output in cache, gets a copy of it in
/// which the tests for weight, bias and streaming are decided at compile time.
#[inline(always)]
pub(super) fn specialized<'a, 'w, T: Float, W: Float, R>(
    usually_biased: bool,
    (x, y): Buffers<'a, T>,
    spans: AffineSpans<'w, W>,
    mut work: impl FnMut(Buffers<'a, T>, AffineSpans<'w, W>) -> R,
) -> R {
    match (y.unless_streaming(), spans) {
        (Some(y), (Some(weight), Some(bias))) if usually_biased => {
            work((x, y), (Some(weight), Some(bias)))
        }
        (Some(y), (Some(weight), None)) if !usually_biased => work((x, y), (Some(weight), None)),
        _ => work((x, y), spans),
    }
}
