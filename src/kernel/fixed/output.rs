//! The weight, the bias and the one rounding, which every integer layer applies last.

use crate::math::fixed::{product, round_factor};
use crate::simd::{Spans, Src, Word, Words};

/// `(n·weight + bias) >> shift`. The bias holds the zero point, and the half that rounds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutputStage<'a> {
    /// One for each channel.
    pub(crate) weight: &'a [u32],
    /// One for each channel, or none.
    pub(crate) bias: Option<&'a [u32]>,
    /// The bias of every channel, if they have none of their own.
    pub(crate) common_bias: i32,
    /// Below 32.
    pub(crate) shift: u32,
}

pub(super) type StageSpans<'a> = (Src<'a, u32>, Option<Src<'a, u32>>);

impl<'a> OutputStage<'a> {
    /// The channels `first..first + channels`, as a layer of their own.
    #[inline]
    pub(crate) fn part(self, first: usize, channels: usize) -> Self {
        let part = |values: &'a [u32]| values.get(first..)?.get(..channels);
        Self {
            weight: part(self.weight).unwrap_or_default(),
            bias: self.bias.and_then(part),
            ..self
        }
    }

    #[inline(always)]
    pub(super) fn spans(self) -> StageSpans<'a> {
        (Src::new(self.weight), self.bias.map(Src::new))
    }

    /// The weights and biases of the first channels of `spans`.
    #[inline(always)]
    pub(super) fn load<W: Words>(self, (weight, bias): StageSpans<'_>) -> (W, W) {
        match bias {
            Some(bias) => (weight.load_words(), bias.load_words()),
            None => (weight.load_words(), W::splat(self.common_bias)),
        }
    }

    #[inline(always)]
    pub(super) fn of_channel(self, channel: usize) -> (Word, Word) {
        self.load(self.spans().part(channel, 1))
    }

    #[inline(always)]
    pub(super) fn apply<W: Words, const ARITHMETIC: u8>(self, n: W, (weight, bias): (W, W)) -> W {
        let weighted = product::<W, ARITHMETIC>(n, round_factor::<W, ARITHMETIC>(weight));
        weighted.plus(bias).shift_right(self.shift)
    }
}
