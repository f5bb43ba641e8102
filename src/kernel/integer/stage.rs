//! The output stage of the integer layers: `y = (n·weight + bias) >> shift`, saturated. The weights and
//! biases are of type `W`, which is as wide as the lanes.

use crate::element::StoredInteger as Int;
use crate::lanes::{self, Buffers, I16Lanes, I32Lanes, Repeat, Spans, Src, Weights};
use crate::math::fixed::Arithmetic;

/// The weights, which an integer layer always has, with the rest of its stage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutputStage<'a, W = u32> {
    weights: Weights<'a, W>,
    requantize: Requantize,
}

/// The stage's scalars. Only an [`OutputStage`] makes one, so a [`Row`] always has weights.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Requantize {
    /// The bias of every channel, if they have none of their own. A bias holds the zero point, and
    /// the 0.5 that makes the shift round.
    pub(crate) common_bias: i32,
    /// The final right shift: below 32, and from 2 to 6 on 16-bit lanes.
    pub(crate) shift: u32,
    has_weights: (),
}

pub(crate) type Row<'a, In, Out, W = u32> = lanes::Row<'a, In, Out, W, Requantize>;
pub(crate) type Planes<'a, In, Out, W = u32> = lanes::Planes<'a, In, Out, W, Requantize>;

impl<'a, W: Int> OutputStage<'a, W> {
    /// Returns `None` if there are biases, but not as many as weights.
    pub(crate) const fn new(
        weight: &'a [W],
        bias: Option<&'a [W]>,
        common_bias: i32,
        shift: u32,
    ) -> Option<Self> {
        let weights = match bias {
            Some(bias) => Weights::new(weight).with_bias(bias),
            None => Some(Weights::new(weight)),
        };
        let Some(weights) = weights else { return None };
        Some(Self { weights, requantize: Requantize { common_bias, shift, has_weights: () } })
    }

    pub(crate) const fn channels(&self) -> usize {
        self.weights.channels()
    }

    /// The channels `first..first + count`, as a layer of their own.
    #[inline]
    pub(crate) fn part(self, first: usize, count: usize) -> Self {
        Self { weights: self.weights.part(first, count), ..self }
    }

    /// Copies out a weight and a bias for each of `N` elements of the planes, from `first` on, as
    /// the stage of a row.
    #[inline]
    pub(super) fn for_elements<'b, const N: usize>(
        &self,
        first: usize,
        positions: usize,
        [weights, biases]: &'b mut [[W; N]; 2],
    ) -> Option<OutputStage<'b, W>> {
        let (mut channel, mut start) = (first.checked_div(positions)?, 0);
        while start < N && channel < self.channels() {
            let end = N.min((channel + 1) * positions - first);
            let Repeat(Channel { weight, bias }) = self.for_channel(channel);
            weights.get_mut(start..end)?.fill(W::saturate(weight));
            biases.get_mut(start..end)?.fill(W::saturate(bias));
            (channel, start) = (channel + 1, end);
        }
        Some(OutputStage {
            weights: Weights::new(weights).with_bias(biases)?,
            requantize: self.requantize,
        })
    }

    #[inline(always)]
    pub(super) fn for_each_row<In: Copy, Out: Copy>(
        &self,
        buffers: Buffers<'a, In, Out>,
        visit: impl FnMut(&Row<'a, In, Out, W>),
    ) {
        Row::for_each(buffers, self.weights, self.requantize, visit);
    }

    #[inline(always)]
    pub(super) fn first_row<In: Copy, Out: Copy>(
        &self,
        buffers: Buffers<'a, In, Out>,
    ) -> Option<Row<'a, In, Out, W>> {
        Row::first(buffers, self.weights, self.requantize)
    }

    #[inline(always)]
    pub(super) fn planes<In: Copy, Out: Copy>(
        &self,
        buffers: Buffers<'a, In, Out>,
        positions: usize,
    ) -> Option<Planes<'a, In, Out, W>> {
        Planes::new(buffers, self.weights, self.requantize, positions)
    }

    #[inline(always)]
    pub(super) fn for_channel(&self, channel: usize) -> Repeat<Channel> {
        Channel::of(self.weights, self.requantize, channel)
    }

    #[inline(always)]
    pub(super) fn requantize(&self) -> Requantize {
        self.requantize
    }
}

impl Requantize {
    #[inline(always)]
    pub(crate) fn apply<W: I32Lanes, A: Arithmetic>(self, n: W, weights: impl Weighting) -> W {
        let (weight, bias) = weights.i32_lanes::<W>(self.common_bias);
        weigh::<W, A>(n, weight, bias, self.shift)
    }

    #[inline(always)]
    pub(crate) fn apply_i16<H: I16Lanes>(self, n: H, weights: impl Weighting) -> H {
        let (weight, bias) = weights.i16_lanes::<H>(self.common_bias);
        n.requantize(weight, bias, self.shift)
    }
}

#[inline(always)]
pub(super) fn weigh<W: I32Lanes, A: Arithmetic>(n: W, weight: W, bias: W, shift: u32) -> W {
    A::weigh(n, weight).plus(bias).shift_right(shift)
}

/// The weights and biases that a loop walks beside its elements. Each method gives the first vector
/// of both.
pub(crate) trait Weighting: Spans {
    fn i32_lanes<W: I32Lanes>(self, common_bias: i32) -> (W, W);
    fn i16_lanes<H: I16Lanes>(self, common_bias: i32) -> (H, H);
}

pub(crate) type WeightSpans<'a, W> = (Src<'a, W>, Option<Src<'a, W>>);

impl<T: Int> Weighting for WeightSpans<'_, T> {
    #[inline(always)]
    fn i32_lanes<W: I32Lanes>(self, common_bias: i32) -> (W, W) {
        let bias = if let Some(bias) = self.1 { bias.load_i32() } else { W::splat(common_bias) };
        (self.0.load_i32(), bias)
    }

    #[inline(always)]
    fn i16_lanes<H: I16Lanes>(self, common_bias: i32) -> (H, H) {
        let bias =
            if let Some(bias) = self.1 { bias.load_i16() } else { H::splat(common_bias as i16) };
        (self.0.load_i16(), bias)
    }
}

/// One channel's weight and bias, for all its positions.
#[derive(Clone, Copy)]
pub(crate) struct Channel {
    pub(crate) weight: i32,
    pub(crate) bias: i32,
}

impl Channel {
    #[inline(always)]
    pub(crate) fn of<W: Int>(
        weights: Weights<'_, W>,
        requantize: Requantize,
        channel: usize,
    ) -> Repeat<Self> {
        let get = |values: Option<&[W]>| Some(values?.get(channel)?.widen());
        let (weight, bias) = weights.slices();
        let bias = get(bias).unwrap_or(requantize.common_bias);
        Repeat(Self { weight: get(weight).unwrap_or(0), bias })
    }
}

impl Weighting for Repeat<Channel> {
    #[inline(always)]
    fn i32_lanes<W: I32Lanes>(self, _: i32) -> (W, W) {
        (W::splat(self.0.weight), W::splat(self.0.bias))
    }

    #[inline(always)]
    fn i16_lanes<H: I16Lanes>(self, _: i32) -> (H, H) {
        (H::splat(self.0.weight as i16), H::splat(self.0.bias as i16))
    }
}
