//! Loading and running a prepared layer.

use super::call::{Call, ChannelsFirst, Part, Rows};
use super::format::{
    ElementWiseKernel, Fields, HEADER_LEN, Header, StoredKernel, v1, v2, wrong_layer,
};
use super::quantization::Quantization;
use super::residual::ResidualAdd;
use crate::backend::{Backend, Dispatch, Fastest};
use crate::element::{Integer, Output};
use crate::error::{Error, const_try};
use crate::forms::sealed::{Run, RunPart, run_methods};
use crate::forms::{ElementWise, Layer, OnBackend};
use crate::kernel::integer::{
    Gate, GroupNorm as Sampled, Grouped, Norm, OutputStage, Rescaling, Sigmoid,
};
use crate::kernel::job::IntegerAdd;
use crate::lanes::{Buffers, Grouping, as_i16, as_words};
use crate::math::fixed::{
    ANY_ARITHMETIC, CubicTanh, Erf, I16_LONG, I16_SHORT, I32_FITTED, I32_NEWTON, Isru, Tanh, offers,
};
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
/// most 2^20 values of i8, or 65,536 of i16.
pub type GroupNorm<'a, In, Out = In, P = Precise> = Prepared<'a, Sampled, In, Out, P>;
/// [GELU](crate::Gelu) on integers.
///
/// ```
/// use dynorm::quant::{self, Quantization, Recipe};
/// use dynorm::{Gelu, Layer};
///
/// let (input, output) = (Quantization::<i8>::new(0.05, 0)?, Quantization::<i8>::new(0.025, -120)?);
/// let mut buffer = [0; quant::prepared_len(1)];
/// let words = Recipe::from(Gelu::new()).prepare(input, output, &mut buffer)?;
///
/// let mut values = [-100, 0, 40];
/// quant::Gelu::<i8>::load(words)?.forward_in_place(&mut values)?;
/// assert_eq!(values, [-120, -120, -42]);
/// # Ok::<(), dynorm::Error>(())
/// ```
pub type Gelu<'a, In, Out = In, P = Precise> = Prepared<'a, Gate<Erf>, In, Out, P>;
/// [`GeluTanh`](crate::GeluTanh) on integers.
pub type GeluTanh<'a, In, Out = In, P = Precise> = Prepared<'a, Gate<CubicTanh>, In, Out, P>;
/// [SiLU](crate::Silu) on integers.
pub type Silu<'a, In, Out = In, P = Precise> = Prepared<'a, Gate<Tanh>, In, Out, P>;

/// An integer layer that borrows its prepared words. Name it by an alias, such as [`RmsNorm`].
///
/// It can be a `static` over words in flash:
///
/// ```
/// use dynorm::{Fast, const_ok, quant};
///
/// // A build script can write this from what `Recipe::prepare` gives.
/// static WORDS: [u32; 23] = [
///     0x6d6e7964, 2, 0x80803, 0x3d800000, 0, 0x3c000000, 0, 1, 21, 0x100000,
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
    input: Quantization<In>,
    output: Quantization<Out>,
    /// The arithmetic codes of `Precise` and of `Fast`, in that order.
    codes: [u8; 2],
    constants: v2::Constants,
    stage: Stage<'a>,
    grouping: Grouping,
    add: Rescaling,
    kind: PhantomData<(K, P)>,
}

/// The output stage, whose weights are as wide as the lanes.
#[derive(Clone, Copy, Debug)]
enum Stage<'a> {
    I32(OutputStage<'a>),
    I16(OutputStage<'a, i16>),
}

impl<'a> Stage<'a> {
    /// Borrows the weights and biases from the words after the header, unless those are too few.
    #[inline(always)]
    const fn new(fields: &Fields, values: &'a [u32]) -> Option<Self> {
        let Fields { channels, common_bias, shift, .. } = *fields;
        let Some((weight, rest)) = values.split_at_checked(fields.weight_words()) else {
            return None;
        };
        let bias = match rest.split_at_checked(weight.len()) {
            _ if !fields.has_bias => None,
            Some((bias, _)) => Some(bias),
            None => return None,
        };
        if !fields.has_i16_weights() {
            let Some(stage) = OutputStage::new(weight, bias, common_bias, shift) else {
                return None;
            };
            return Some(Self::I32(stage));
        }
        let bias = if let Some(bias) = bias { Some(as_i16(bias, channels)) } else { None };
        match OutputStage::new(as_i16(weight, channels), bias, common_bias, shift) {
            Some(stage) => Some(Self::I16(stage)),
            None => None,
        }
    }
}

impl<'a, K: StoredKernel, In: Integer, Out: Output<In>> Prepared<'a, K, In, Out, Precise> {
    /// Borrows what [`Recipe::prepare`](super::Recipe::prepare) wrote, in any release. Words after
    /// it are ignored.
    ///
    /// No array that loads can cause a panic or an access out of bounds. There is no checksum, so a
    /// damaged weight gives wrong results, though the same on every backend.
    ///
    /// # Errors
    /// [`Error::NotPrepared`], [`Error::Version`], [`Error::WrongLayer`], [`Error::WrongTypes`],
    /// [`Error::Truncated`], [`Error::Corrupt`].
    pub const fn load(words: &'a [u32]) -> Result<Self, Error> {
        Self::from_header::<ANY_ARITHMETIC>(const_try!(Header::read_as(words, Some(K::KIND as u8))))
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

impl<'a, K: StoredKernel, In: Integer, Out: Output<In>, P: Tier> Prepared<'a, K, In, Out, P> {
    /// Loads the layer. If `ONLY` names one arithmetic, only the checks of its section format are
    /// linked.
    #[inline(always)]
    pub(super) const fn from_header<const ONLY: u8>(header: Header<'a>) -> Result<Self, Error> {
        if header.preamble.number != K::KIND as u8 {
            return Err(wrong_layer(K::KIND.name(), header.preamble.number));
        }
        let (input, output) = const_try!(header.preamble.quantizations::<In, Out>());
        let mut fields = const_try!(header.fields());
        let grouping = const_try!(fields.take_grouping(K::KIND, 8 * size_of::<In>() as u8));
        let (zero_point, sizes) = (input.zero_point(), (size_of::<In>(), size_of::<Out>()));
        let [precise, fast] = header.arithmetics();
        let other_arithmetic =
            Error::Arithmetic { expected: ONLY, found: if P::FAST { fast } else { precise } };
        const_try!(match fields.codes {
            [0, 0] if ONLY < I16_SHORT || ONLY == ANY_ARITHMETIC =>
                v1::load::<K>(&mut fields, zero_point),
            [0, 0] => Err(other_arithmetic),
            _ if ONLY >= I16_SHORT => v2::load(&mut fields, (K::KIND, sizes), zero_point),
            _ => Err(other_arithmetic),
        });
        let Some(stage) = Stage::new(&fields, header.values) else {
            let words = HEADER_LEN + header.values.len();
            return Err(Error::Truncated { needed: fields.words(), words });
        };
        let (codes, constants) = (fields.codes, v2::Constants::new(fields.sections));
        let add = Rescaling::plain(zero_point);
        Ok(Self { input, output, codes, constants, stage, grouping, add, kind: PhantomData })
    }

    /// The same layer in the [`Fast`] tier.
    pub const fn fast(self) -> Prepared<'a, K, In, Out, Fast> {
        let Self { input, output, codes, constants, stage, grouping, add, .. } = self;
        Prepared { input, output, codes, constants, stage, grouping, add, kind: PhantomData }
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
        match &self.stage {
            Stage::I32(stage) => stage.channels(),
            Stage::I16(stage) => stage.channels(),
        }
    }

    /// The quantization of the layer's input.
    pub const fn input(&self) -> Quantization<In> {
        self.input
    }

    /// The quantization of the layer's output.
    pub const fn output(&self) -> Quantization<Out> {
        self.output
    }

    /// The code of the arithmetic that this tier runs, one of [`arithmetic`](super::arithmetic).
    pub const fn arithmetic(&self) -> u8 {
        if P::FAST { self.codes[1] } else { self.codes[0] }
    }

    /// Hands the tier's kernel to the call. Kernels that the layer cannot have are not compiled.
    #[inline(always)]
    fn run<D: Dispatch>(&self, call: impl Call<In, Out>, backend: D) {
        let code = if D::ONLY == ANY_ARITHMETIC { self.arithmetic() } else { D::ONLY };
        let (sections @ [precise, fast], rest) =
            (&self.constants.sections, (backend, code, &self.grouping));
        let section = if P::FAST { fast } else { precise };
        macro_rules! may_have {
            ($code:expr) => {
                const {
                    let sizes = (size_of::<In>(), size_of::<Out>());
                    (D::ONLY == ANY_ARITHMETIC || D::ONLY == $code)
                        && v2::offers(K::KIND, sizes, $code)
                }
            };
        }
        match &self.stage {
            Stage::I16(stage) if may_have!(I16_SHORT) || may_have!(I16_LONG) => {
                call.run(v2::i16_kernel::<K>(sections, P::FAST), stage, rest);
            }
            Stage::I32(stage) if may_have!(I32_FITTED) && code == I32_FITTED => {
                call.run(self.constants.polynomial(), stage, rest);
            }
            Stage::I32(stage) if may_have!(I32_NEWTON) && code == I32_NEWTON => {
                call.run(self.constants.seeded_isru(), stage, rest);
            }
            Stage::I32(stage) if const { D::ONLY == ANY_ARITHMETIC || offers(K::ERRORS, D::ONLY) } =>
            {
                call.run(v1::kernel::<K>(section), stage, rest);
            }
            _ => {}
        }
    }
}

/// Loads the layer in either tier, with the errors of [`load`](Prepared::load).
impl<'a, K: StoredKernel, In: Integer, Out: Output<In>, P: Tier> TryFrom<Header<'a>>
    for Prepared<'a, K, In, Out, P>
{
    type Error = Error;

    // Inlining lets the compiler drop the fields that the caller does not use.
    #[inline(always)]
    fn try_from(header: Header<'a>) -> Result<Self, Error> {
        Self::from_header::<ANY_ARITHMETIC>(header)
    }
}

impl<In, Out, P> GroupNorm<'_, In, Out, P> {
    /// The number of rows in a sample.
    pub const fn positions(&self) -> usize {
        self.grouping.positions
    }
}

impl<K: StoredKernel, In: Integer, Out: Output<In>, P: Tier> Layer<In, Out>
    for Prepared<'_, K, In, Out, P>
{
    #[inline]
    fn channels(&self) -> usize {
        self.channels()
    }
}

impl<K: StoredKernel, In: Integer, Out: Output<In>, P: Tier> Run<In, Out>
    for Prepared<'_, K, In, Out, P>
{
    run_methods!(In, Out, |_| Fastest);

    #[inline(always)]
    fn sample_rows(&self) -> usize {
        if const { K::KIND.has_groups() } { self.grouping.positions } else { 1 }
    }

    #[inline(always)]
    fn is_activation(&self) -> bool {
        const { K::KIND.is_activation() }
    }

    #[inline(always)]
    fn rows_on(&self, backend: impl Dispatch, buffers: Buffers<'_, In, Out>) {
        self.run(Rows(buffers), backend);
    }

    #[inline(always)]
    fn channels_first_on(
        &self,
        backend: impl Dispatch,
        positions: usize,
        buffers: Buffers<'_, In, Out>,
    ) {
        match const { K::KIND.is_activation() } {
            true => self.run(Rows(buffers), backend),
            false => self.run(ChannelsFirst(positions, buffers), backend),
        }
    }

    #[inline(always)]
    fn add_on(&self, backend: impl Dispatch, buffers: Buffers<'_, In>) {
        backend.run(IntegerAdd(self.add, buffers));
    }
}

impl<K: ElementWiseKernel, In: Integer, Out: Output<In>, P: Tier> ElementWise<In, Out>
    for Prepared<'_, K, In, Out, P>
{
}

impl<K: ElementWiseKernel, In: Integer, Out: Output<In>, P: Tier> RunPart<In, Out>
    for Prepared<'_, K, In, Out, P>
{
    run_methods!(part In, Out, |_| Fastest);

    #[inline(always)]
    fn part_on(&self, backend: impl Dispatch, first_channel: usize, buffers: Buffers<'_, In, Out>) {
        self.run(Part(first_channel, buffers), backend);
    }
}
