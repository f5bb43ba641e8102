//! Loading and running a prepared layer.

use super::format::{HEADER_LEN, Header, Preamble, Section};
use super::kind::{ElementWiseKind, Kind, first_invalid, kernel, loaded, loaded_bias};
use super::quantization::Quantization;
use super::residual::ResidualAdd;
use crate::backend::{Backend, Dispatch, Fastest};
use crate::element::{Integer, Output};
use crate::error::{Error, const_try};
use crate::forms::sealed::{Run, RunPart, run_methods};
use crate::forms::{ElementWise, Layer, OnBackend};
use crate::kernel::integer::{
    GroupNorm as Sampled, Grouped, Norm, Operands, OutputStage, Rescaling, Sigmoid,
};
use crate::kernel::job::{IntegerAdd, IntegerChannelsFirst, IntegerRows};
use crate::lanes::{Buffers, Grouping, Spans, as_words};
use crate::math::fixed::{Erf, Isru, Tanh};
use crate::tier::{Fast, Precise, Tier};
use core::marker::PhantomData;

/// [RMSNorm](crate::RmsNorm) on integers.
pub type RmsNorm<'a, In, Out = In, P = Precise> = Prepared<'a, Norm<false>, In, Out, P>;
/// [LayerNorm](crate::LayerNorm) on integers.
pub type LayerNorm<'a, In, Out = In, P = Precise> = Prepared<'a, Norm<true>, In, Out, P>;
/// [DyT](crate::Dyt) on integers.
pub type Dyt<'a, In, Out = In, P = Precise> = Prepared<'a, Sigmoid<Tanh>, In, Out, P>;
/// [DyISRU](crate::DyIsru) on integers.
pub type DyIsru<'a, In, Out = In, P = Precise> = Prepared<'a, Isru, In, Out, P>;
/// [Derf](crate::Derf) on integers.
pub type Derf<'a, In, Out = In, P = Precise> = Prepared<'a, Sigmoid<Erf>, In, Out, P>;
/// [`GroupedRmsNorm`](crate::GroupedRmsNorm) on integers.
pub type GroupedRmsNorm<'a, In, Out = In, P = Precise> = Prepared<'a, Grouped<false>, In, Out, P>;
/// [`GroupedLayerNorm`](crate::GroupedLayerNorm) on integers.
pub type GroupedLayerNorm<'a, In, Out = In, P = Precise> = Prepared<'a, Grouped<true>, In, Out, P>;
/// [`GroupNorm`](crate::GroupNorm) on integers. Preparing fixes its positions, and a group holds at
/// most 65,536 values.
pub type GroupNorm<'a, In, Out = In, P = Precise> = Prepared<'a, Sampled, In, Out, P>;

/// An integer layer that borrows its prepared words. Name it by an alias, such as [`RmsNorm`].
///
/// It can be a `static` over words in flash:
///
/// ```
/// use dynorm::{Fast, const_ok, quant};
///
/// // A build script can write this from what `Recipe::prepare` gives.
/// static WORDS: [u32; 23] = [
///     0x6d6e7964, 1, 0x80803, 0x3d800000, 0, 0x3c000000, 0, 1, 21, 0x100000,
///     0, 0, 23, 0x49900000, 0, 0, 0, 0, 23, 0x49900000, 0, 0, 0x40000000,
/// ];
/// static NORM: quant::Dyt<i8, i8, Fast> = const_ok!(quant::Dyt::load(&WORDS)).fast();
/// # use dynorm::Layer;
/// let mut y = [0];
/// NORM.forward(&[8], &mut y)?;
/// assert_eq!(y, [59]);
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Prepared<'a, K, In, Out, P> {
    preamble: Preamble<In, Out>,
    precise: Section,
    fast: Section,
    stage: OutputStage<'a>,
    grouping: Grouping,
    add: Rescaling,
    kind: PhantomData<(K, P)>,
}

impl<'a, K: Kind, In: Integer, Out: Output<In>> Prepared<'a, K, In, Out, Precise> {
    /// Borrows what [`Recipe::prepare`](super::Recipe::prepare) wrote. Words after it are ignored.
    ///
    /// No array that loads can cause a panic or an access out of bounds. There is no checksum, so a
    /// damaged weight gives wrong results, though the same on every backend.
    ///
    /// # Errors
    /// [`Error::NotPrepared`], [`Error::Version`], [`Error::WrongLayer`], [`Error::WrongTypes`],
    /// [`Error::Truncated`], [`Error::Corrupt`].
    pub const fn load(words: &'a [u32]) -> Result<Self, Error> {
        Self::load_inlined(words)
    }

    /// For the C interface, which loads on every call. Inlined, it builds only what that call needs.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn load_inlined(words: &'a [u32]) -> Result<Self, Error> {
        let (preamble, header, values) =
            const_try!(Preamble::decode::<HEADER_LEN>(words, K::CONTENT));
        let mut header = const_try!(Header::decode(header));
        let grouping = const_try!(header.take_grouping(K::CONTENT));
        if let Some(place) = first_invalid::<K>(header.precise) {
            return Err(Error::Corrupt { word: Header::PRECISE_AT + place });
        }
        if let Some(place) = first_invalid::<K>(header.fast) {
            return Err(Error::Corrupt { word: Header::FAST_AT + place });
        }
        let truncated = Err(Error::Truncated { needed: header.words(), words: words.len() });
        let Some((weight, rest)) = values.split_at_checked(header.channels) else {
            return truncated;
        };
        let bias = match rest.split_at_checked(header.channels) {
            _ if !header.has_bias => None,
            Some((bias, _)) => Some(bias),
            None => return truncated,
        };
        let common_bias = loaded_bias(header.common_bias);
        let Some(stage) = OutputStage::new(weight, bias, common_bias, header.shift) else {
            return truncated;
        };
        let zero_point = preamble.input.zero_point();
        Ok(Self {
            preamble,
            precise: loaded::<K>(header.precise, zero_point),
            fast: loaded::<K>(header.fast, zero_point),
            stage,
            grouping,
            add: Rescaling::plain(zero_point),
            kind: PhantomData,
        })
    }

    /// As [`load`](Self::load), from the words' little-endian bytes at a multiple of 4.
    ///
    /// # Errors
    /// [`Error::Misaligned`], and those of `load`.
    #[cfg(target_endian = "little")]
    pub fn load_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        Self::load(as_words(bytes)?)
    }
}

impl<'a, K: Kind, In: Integer, Out: Output<In>, P: Tier> Prepared<'a, K, In, Out, P> {
    /// The same layer in the [`Fast`] tier.
    pub const fn fast(self) -> Prepared<'a, K, In, Out, Fast> {
        let Self { preamble, precise, fast, stage, grouping, add, .. } = self;
        Prepared { preamble, precise, fast, stage, grouping, add, kind: PhantomData }
    }

    /// Makes [`forward_residual`](Layer::forward_residual) rescale its addends. Without this, both
    /// have the quantization of the layer's input.
    ///
    /// # Errors
    /// [`Error::SumQuantization`].
    pub const fn with_residual(self, add: ResidualAdd<In>) -> Result<Self, Error> {
        let (sum, input) = (add.sum(), self.input());
        if sum.scale().to_bits() != input.scale().to_bits()
            || sum.zero_point() != input.zero_point()
        {
            let (sum, input) =
                ((sum.scale(), sum.zero_point()), (input.scale(), input.zero_point()));
            return Err(Error::SumQuantization { sum, input });
        }
        Ok(Self { add: add.rescaling, ..self })
    }

    /// The same layer on a chosen backend.
    pub const fn on(self, backend: Backend) -> OnBackend<Self> {
        OnBackend { layer: self, backend }
    }

    /// The length of a row.
    pub const fn channels(&self) -> usize {
        self.stage.channels()
    }

    /// What the layer was prepared to read.
    pub const fn input(&self) -> Quantization<In> {
        self.preamble.input
    }

    /// What the layer was prepared to write.
    pub const fn output(&self) -> Quantization<Out> {
        self.preamble.output
    }

    #[inline(always)]
    fn operands<'b>(
        &'b self,
        stage: &'b OutputStage<'b>,
        buffers: Buffers<'b, In, Out>,
    ) -> (&'b K, Operands<'b, In, Out>) {
        let section @ [arithmetic, ..] = if P::FAST { &self.fast } else { &self.precise };
        let (arithmetic, grouping) = (*arithmetic as u8, &self.grouping);
        (kernel(section), Operands { buffers, stage, arithmetic, grouping })
    }
}

impl<In, Out, P> GroupNorm<'_, In, Out, P> {
    /// The rows of a sample.
    pub const fn positions(&self) -> usize {
        self.grouping.positions
    }
}

impl<K: Kind, In: Integer, Out: Output<In>, P: Tier> Layer<In, Out>
    for Prepared<'_, K, In, Out, P>
{
    #[inline]
    fn channels(&self) -> usize {
        self.channels()
    }
}

impl<K: Kind, In: Integer, Out: Output<In>, P: Tier> Run<In, Out> for Prepared<'_, K, In, Out, P> {
    run_methods!(In, Out, |_| Fastest);

    #[inline(always)]
    fn sample_rows(&self) -> usize {
        if const { K::CONTENT.has_groups() } { self.grouping.positions } else { 1 }
    }

    #[inline(always)]
    fn rows_on(&self, backend: impl Dispatch, buffers: Buffers<'_, In, Out>) {
        let (kernel, operands) = self.operands(&self.stage, buffers);
        backend.run(IntegerRows(kernel, operands));
    }

    #[inline(always)]
    fn channels_first_on(
        &self,
        backend: impl Dispatch,
        positions: usize,
        buffers: Buffers<'_, In, Out>,
    ) {
        let (kernel, operands) = self.operands(&self.stage, buffers);
        backend.run(IntegerChannelsFirst(kernel, positions, operands));
    }

    #[inline(always)]
    fn add_on(&self, backend: impl Dispatch, buffers: Buffers<'_, In>) {
        backend.run(IntegerAdd(self.add, buffers));
    }
}

impl<K: ElementWiseKind, In: Integer, Out: Output<In>, P: Tier> ElementWise<In, Out>
    for Prepared<'_, K, In, Out, P>
{
}

impl<K: ElementWiseKind, In: Integer, Out: Output<In>, P: Tier> RunPart<In, Out>
    for Prepared<'_, K, In, Out, P>
{
    run_methods!(part In, Out, |_| Fastest);

    #[inline(always)]
    fn part_on(&self, backend: impl Dispatch, first_channel: usize, buffers: Buffers<'_, In, Out>) {
        let stage = self.stage.part(first_channel, buffers.len());
        let (kernel, operands) = self.operands(&stage, buffers);
        backend.run(IntegerRows(kernel, operands));
    }
}
