//! The output stage of the integer layers: `y = (n·weight + bias) >> shift`, saturated.

use crate::lanes::{self, Buffers, Src, Weights, Words};
use crate::math::fixed::Arithmetic;

/// The weights, which an integer layer always has, with the rest of its stage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutputStage<'a> {
    weights: Weights<'a, u32>,
    requantize: Requantize,
}

/// Only an [`OutputStage`] makes one, so a [`Row`] always has weights.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Requantize {
    /// The bias of every channel, if they have none of their own. A bias holds the zero point, and
    /// the half that rounds.
    pub(crate) common_bias: i32,
    /// Below 32.
    pub(crate) shift: u32,
    has_weights: (),
}

pub(crate) type Row<'a, In, Out> = lanes::Row<'a, In, Out, u32, Requantize>;
pub(crate) type Planes<'a, In, Out> = lanes::Planes<'a, In, Out, u32, Requantize>;

impl<'a> OutputStage<'a> {
    /// `None` unless there are as many biases as weights, or none.
    pub(crate) const fn new(
        weight: &'a [u32],
        bias: Option<&'a [u32]>,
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

    #[inline(always)]
    pub(super) fn for_each_row<In: Copy, Out: Copy>(
        &self,
        buffers: Buffers<'a, In, Out>,
        visit: impl FnMut(&Row<'a, In, Out>),
    ) {
        Row::for_each(buffers, self.weights, self.requantize, visit);
    }

    #[inline(always)]
    pub(super) fn first_row<In: Copy, Out: Copy>(
        &self,
        buffers: Buffers<'a, In, Out>,
    ) -> Option<Row<'a, In, Out>> {
        Row::first(buffers, self.weights, self.requantize)
    }

    #[inline(always)]
    pub(super) fn planes<In: Copy, Out: Copy>(
        &self,
        buffers: Buffers<'a, In, Out>,
        positions: usize,
    ) -> Option<Planes<'a, In, Out>> {
        Planes::new(buffers, self.weights, self.requantize, positions)
    }

    /// For a vector of its first channels.
    #[inline(always)]
    pub(super) fn apply_first<W: Words, A: Arithmetic>(&self, n: W) -> W {
        let (weight, bias) = self.weights.spans();
        self.requantize.apply_spans::<W, A>(n, (weight.unwrap_or(Src::new(&[])), bias))
    }

    #[inline(always)]
    pub(super) fn for_channel(&self, channel: usize) -> ChannelStage {
        ChannelStage::new(self.weights, self.requantize, channel)
    }
}

impl Requantize {
    #[inline(always)]
    pub(crate) fn apply<W: Words, A: Arithmetic>(self, n: W, weight: W, bias: W) -> W {
        A::product(n, A::round_factor(weight)).plus(bias).shift_right(self.shift)
    }

    /// With the first weights and biases of these spans.
    #[inline(always)]
    pub(super) fn apply_spans<W: Words, A: Arithmetic>(
        self,
        n: W,
        (weight, bias): (Src<'_, u32>, Option<Src<'_, u32>>),
    ) -> W {
        let bias =
            if let Some(bias) = bias { bias.load_words() } else { W::splat(self.common_bias) };
        self.apply::<W, A>(n, weight.load_words(), bias)
    }
}

/// The stage of one channel, for all its positions.
#[derive(Clone, Copy)]
pub(super) struct ChannelStage {
    weight: i32,
    bias: i32,
    requantize: Requantize,
}

impl ChannelStage {
    #[inline(always)]
    pub(super) fn new(weights: Weights<'_, u32>, requantize: Requantize, channel: usize) -> Self {
        let get = |values: Option<&[u32]>| Some(*values?.get(channel)? as i32);
        let (weight, bias) = weights.slices();
        let bias = get(bias).unwrap_or(requantize.common_bias);
        Self { weight: get(weight).unwrap_or(0), bias, requantize }
    }

    #[inline(always)]
    pub(super) fn apply<W: Words, A: Arithmetic>(self, n: W) -> W {
        self.requantize.apply::<W, A>(n, W::splat(self.weight), W::splat(self.bias))
    }
}
