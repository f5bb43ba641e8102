//! A prepared layer whose arithmetic is known when the firmware is built.

use super::format::{Header, StoredKernel};
use super::prepared::Prepared;
use super::quantization::Quantization;
use super::residual::ResidualAdd;
use crate::backend::{Dispatch, FastestWith};
use crate::element::{Integer, Output};
use crate::error::{Error, const_try};
use crate::forms::sealed::{Run, RunPart, run_methods};
use crate::forms::{ElementWise, Layer};
use crate::lanes::Buffers;
use crate::tier::Tier;

/// A [`Prepared`] layer that runs the arithmetic `CODE`, so that a microcontroller links no other.
/// [`Prepared::only`] makes it, and `dynorm export` writes it.
///
/// ```
/// use dynorm::quant::arithmetic::{I16_SHORT, I32_SHORT};
/// use dynorm::quant::{self, Quantization, Recipe};
/// use dynorm::{Error, Layer};
///
/// let (input, output) = (Quantization::<i8>::new(0.05, 0)?, Quantization::<i8>::new(0.01, 0)?);
/// let mut buffer = [0; quant::prepared_len(2)];
/// let recipe = Recipe::from(dynorm::Dyt::unweighted(2, 0.5)?);
/// let layer = quant::Dyt::<i8>::load(recipe.prepare(input, output, &mut buffer)?)?;
///
/// assert_eq!(layer.arithmetic(), I16_SHORT);
/// layer.only::<I16_SHORT>()?.forward_in_place(&mut [40, -40])?;
/// assert_eq!(layer.only::<I32_SHORT>().err(), Some(Error::Arithmetic { expected: 0, found: 4 }));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct OneArithmetic<L, const CODE: u8>(L);

impl<K: StoredKernel, In: Integer, Out: Output<In>, P: Tier> Prepared<'_, K, In, Out, P> {
    /// The same layer, with only the loops of its [`arithmetic`](Self::arithmetic).
    ///
    /// # Errors
    /// [`Error::Arithmetic`], if that is not `CODE`.
    #[inline(always)]
    pub const fn only<const CODE: u8>(self) -> Result<OneArithmetic<Self, CODE>, Error> {
        match self.arithmetic() {
            found if found == CODE => Ok(OneArithmetic(self)),
            found => Err(Error::Arithmetic { expected: CODE, found }),
        }
    }
}

/// Loads the layer, as [`Prepared`] does, and then keeps [`only`](Prepared::only) this arithmetic.
impl<'a, K: StoredKernel, In: Integer, Out: Output<In>, P: Tier, const CODE: u8> TryFrom<Header<'a>>
    for OneArithmetic<Prepared<'a, K, In, Out, P>, CODE>
{
    type Error = Error;

    #[inline(always)]
    fn try_from(header: Header<'a>) -> Result<Self, Error> {
        Prepared::from_header::<CODE>(header)?.only()
    }
}

impl<L: Copy, const CODE: u8> OneArithmetic<L, CODE> {
    /// Lifts the restriction to one arithmetic, so that layers of several codes can share one type.
    pub const fn any(self) -> L {
        self.0
    }
}

impl<K: StoredKernel, In: Integer, Out: Output<In>, P: Tier, const CODE: u8>
    OneArithmetic<Prepared<'_, K, In, Out, P>, CODE>
{
    /// [`Prepared::with_residual`], keeping the one arithmetic.
    ///
    /// # Errors
    /// [`Error::SumQuantization`].
    pub const fn with_residual(self, add: ResidualAdd<In>) -> Result<Self, Error> {
        Ok(Self(const_try!(self.0.with_residual(add))))
    }

    /// The length of a row.
    pub const fn channels(&self) -> usize {
        self.0.channels()
    }

    /// The quantization of the layer's input.
    pub const fn input(&self) -> Quantization<In> {
        self.0.input()
    }

    /// The quantization of the layer's output.
    pub const fn output(&self) -> Quantization<Out> {
        self.0.output()
    }
}

impl<In: Copy, Out: Copy, L: Layer<In, Out>, const CODE: u8> Layer<In, Out>
    for OneArithmetic<L, CODE>
{
    #[inline]
    fn channels(&self) -> usize {
        self.0.channels()
    }
}

impl<In: Copy, Out: Copy, L: ElementWise<In, Out>, const CODE: u8> ElementWise<In, Out>
    for OneArithmetic<L, CODE>
{
}

impl<In, Out, L: Run<In, Out>, const CODE: u8> Run<In, Out> for OneArithmetic<L, CODE> {
    run_methods!(In, Out, |_| FastestWith::<CODE>);

    #[inline(always)]
    fn sample_rows(&self) -> usize {
        self.0.sample_rows()
    }

    #[inline(always)]
    fn is_activation(&self) -> bool {
        self.0.is_activation()
    }

    #[inline(always)]
    fn rows_on(&self, backend: impl Dispatch, buffers: Buffers<'_, In, Out>) {
        self.0.rows_on(backend, buffers);
    }

    #[inline(always)]
    fn channels_first_on(
        &self,
        backend: impl Dispatch,
        samples: usize,
        buffers: Buffers<'_, In, Out>,
    ) {
        self.0.channels_first_on(backend, samples, buffers);
    }

    #[inline(always)]
    fn add_on(&self, backend: impl Dispatch, buffers: Buffers<'_, In>) {
        self.0.add_on(backend, buffers);
    }
}

impl<In, Out, L: RunPart<In, Out>, const CODE: u8> RunPart<In, Out> for OneArithmetic<L, CODE> {
    run_methods!(part In, Out, |_| FastestWith::<CODE>);

    #[inline(always)]
    fn part_on(&self, backend: impl Dispatch, first_channel: usize, buffers: Buffers<'_, In, Out>) {
        self.0.part_on(backend, first_channel, buffers);
    }
}
