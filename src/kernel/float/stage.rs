//! The output stage: what turns a normalized value into a stored result.

use crate::element::{Float, Values, widen_f16};
use crate::lanes::{self, Buffers, Dst, Lanes, Spans, Src, Weights};
use core::marker::PhantomData;

/// An output stage. It names the types of a call, and a new one runs on every backend.
pub(crate) trait Stage: Copy {
    type Input: Float;
    type Weight: Float;
    type Output: Copy;
    /// The type whose lane order `write` expects. AVX2 keeps bf16 in an order of its own.
    type Order: Float;
    /// Whether this is [`Affine`], the one stage that assembly has.
    #[allow(dead_code, reason = "only assembly asks")]
    const IS_AFFINE: bool = false;
    /// Whether the output is never the input, so that an element may be written twice.
    #[allow(dead_code, reason = "only vectors ask")]
    const IS_APART: bool = false;

    /// Writes one vector of results.
    fn write<V: Lanes>(self, y: Dst<'_, Self::Output>, normalized: V, weights: impl Weighting);
}

/// `y = weight·n + bias`, rounded to the input's type `T`. The weights and biases are of type `W`.
#[derive(Clone, Copy)]
pub(crate) struct Affine<T, W>(PhantomData<(T, W)>);

impl<T: Float, W: Float> Stage for Affine<T, W> {
    type Input = T;
    type Weight = W;
    type Output = T;
    type Order = T;
    const IS_AFFINE: bool = true;

    #[inline(always)]
    fn write<V: Lanes>(self, y: Dst<'_, T>, normalized: V, weights: impl Weighting) {
        y.store(weights.apply::<V, T>(normalized));
    }
}

pub(crate) type StageBuffers<'a, S> = Buffers<'a, <S as Stage>::Input, <S as Stage>::Output>;
pub(crate) type Row<'a, S> =
    lanes::Row<'a, <S as Stage>::Input, <S as Stage>::Output, <S as Stage>::Weight, S>;
pub(crate) type Planes<'a, S> =
    lanes::Planes<'a, <S as Stage>::Input, <S as Stage>::Output, <S as Stage>::Weight, S>;

/// The buffers, weights and output stage of one call.
#[derive(Clone, Copy)]
pub(crate) struct Operands<'a, S: Stage> {
    pub(crate) buffers: StageBuffers<'a, S>,
    pub(crate) weights: Weights<'a, S::Weight>,
    pub(crate) stage: S,
}

impl<'a, T: Float, W: Float> Operands<'a, Affine<T, W>> {
    #[inline(always)]
    pub(crate) fn affine(buffers: Buffers<'a, T>, weights: Weights<'a, W>) -> Self {
        Self { buffers, weights, stage: Affine(PhantomData) }
    }
}

impl<'a, S: Stage> Operands<'a, S> {
    /// The same operands with other buffers, and only the channels `first..first + count`.
    #[inline(always)]
    pub(crate) fn part(self, buffers: StageBuffers<'a, S>, first: usize, count: usize) -> Self {
        Self { buffers, weights: self.weights.part(first, count), ..self }
    }

    #[inline(always)]
    pub(crate) fn first_row(self) -> Option<Row<'a, S>> {
        Row::first(self.buffers, self.weights, self.stage)
    }

    #[inline(always)]
    pub(crate) fn planes(self, positions: usize) -> Option<Planes<'a, S>> {
        Planes::new(self.buffers, self.weights, self.stage, positions)
    }

    #[inline(always)]
    pub(crate) fn for_each_row(self, visit: impl FnMut(&Row<'_, S>)) {
        Row::for_each(self.buffers, self.weights, self.stage, visit);
    }
}

/// The weights and biases that a loop walks beside its elements. Each type gets a loop of its own.
pub(crate) trait Weighting: Spans {
    /// Whether that loop may stream its output past the caches.
    const MAY_STREAM: bool = false;

    /// `weight·normalized + bias`, for lanes in the order of `Order`.
    fn apply<V: Lanes, Order: Float>(self, normalized: V) -> V;
}

/// The general form, in which the weights and the biases may each be absent.
impl<W: Float> Weighting for (Option<Src<'_, W>>, Option<Src<'_, W>>) {
    #[inline(always)]
    fn apply<V: Lanes, Order: Float>(self, normalized: V) -> V {
        if V::FUSED
            && let (Some(weight), Some(bias)) = self
        {
            let weight = weight.load_in_order_of::<V, Order>();
            return normalized.mul_add(weight, bias.load_in_order_of::<V, Order>());
        }
        let weighted = match self.0 {
            Some(weight) => normalized * weight.load_in_order_of::<V, Order>(),
            None => normalized,
        };
        match self.1 {
            Some(bias) => weighted + bias.load_in_order_of::<V, Order>(),
            None => weighted,
        }
    }
}

/// One channel's weight and bias, for all its positions.
#[derive(Clone, Copy)]
pub(crate) struct Channel {
    weight: f32,
    bias: f32,
}

impl Channel {
    #[inline(always)]
    pub(crate) fn of<W: Float>(weights: Weights<'_, W>, channel: usize) -> Self {
        let get = |values: Option<&[W]>| match W::values(values?) {
            Values::F32(values) => values.get(channel).copied(),
            Values::F16(values) => values.get(channel).copied().map(widen_f16),
            Values::Bf16(values) => {
                Some(f32::from_bits(u32::from(values.get(channel)?.to_bits()) << 16))
            }
            _ => None,
        };
        let (weight, bias) = weights.slices();
        // Adding −0 changes nothing, not even a −0.
        Self { weight: get(weight).unwrap_or(1.0), bias: get(bias).unwrap_or(-0.0) }
    }
}

impl Weighting for lanes::Repeat<Channel> {
    #[inline(always)]
    fn apply<V: Lanes, Order: Float>(self, normalized: V) -> V {
        normalized.mul_add(V::splat(self.0.weight), V::splat(self.0.bias))
    }
}

/// No weight and no bias, for a loop that has applied its own.
#[derive(Clone, Copy)]
pub(crate) struct Unweighted;

impl Weighting for lanes::Repeat<Unweighted> {
    #[inline(always)]
    fn apply<V: Lanes, Order: Float>(self, normalized: V) -> V {
        normalized
    }
}
