//! Float layers that quantize their results.

use super::quantization::Quantization;
use crate::backend::OneLane;
use crate::element::Float;
use crate::error::Error;
use crate::forms::sealed::RunQuantized;
use crate::forms::{Layer, check_output, check_residual, count_samples};
use crate::kernel::float::steps::{BLOCK, Rounding};
use crate::kernel::float::{QuantizedBuffers, Scaling};
use crate::lanes::{Dst, Src};
use crate::math::pow2;

/// The scales of a [`ForwardQuantized`] call.
///
/// A computed scale is symmetric, `real = scale · q`, and takes the largest magnitude of its values
/// to 127. It is 0 if all of them are, and otherwise at least 2^-126. If one of them is NaN or ±∞,
/// the scale is NaN or ∞ and each `q` is 0.
#[derive(Debug)]
#[non_exhaustive]
pub enum Scales<'a> {
    /// One scale and zero point for all results. Results saturate, and NaN gives the zero point.
    Given(Quantization<i8>),
    /// The call finds a scale for each row, and stores them here.
    PerRow(&'a mut [f32]),
    /// The call finds a scale for each [`BLOCK`](Self::BLOCK) of a row, and stores them here, row after
    /// row. A row's last block may be shorter. That is the block length of llama.cpp's Q8_0, but not its format.
    PerBlock(&'a mut [f32]),
}

impl Scales<'_> {
    /// The length of a block: 32.
    pub const BLOCK: usize = BLOCK;
}

/// Runs a float layer and quantizes its results to `i8`, in one call and with no scratch memory. Every
/// float layer has it. The trait is sealed.
///
/// A result is within the layer's float bound plus one step.
///
/// ```
/// use dynorm::RmsNorm;
/// use dynorm::quant::{ForwardQuantized, Quantization, Scales};
///
/// let norm = RmsNorm::new(&[1.0_f32, 2.0], 0.0)?;
/// let (x, mut q, mut scales) = ([4.0_f32, 3.0, /* row 1: */ 0.0, 0.0], [0; 4], [1.0; 2]);
///
/// norm.forward_quantized(&x, &mut q, Scales::Given(Quantization::new(0.1, -5)?))?;
/// assert_eq!(q, [6, 12, -5, -5]);
///
/// norm.forward_quantized(&x, &mut q, Scales::PerRow(&mut scales))?;
/// assert_eq!(q, [85, 127, 0, 0]);
/// assert!((127.0 * scales[0] - 1.697056).abs() < 1e-5 && scales[1] == 0.0);
/// # Ok::<(), dynorm::Error>(())
/// ```
pub trait ForwardQuantized<T: Float>: Layer<T> + RunQuantized<T> {
    /// [`Layer::forward`], to `i8`.
    ///
    /// # Errors
    /// [`Error::PartialRow`], [`Error::OutputLength`], [`Error::ScalesLength`], [`Error::OutputScale`].
    #[inline]
    fn forward_quantized(
        &self,
        input: &[T],
        output: &mut [i8],
        scales: Scales<'_>,
    ) -> Result<(), Error> {
        run(self, input, None, output, scales)
    }

    /// [`Layer::forward_residual`], to `i8`.
    ///
    /// # Errors
    /// As for [`forward_quantized`](Self::forward_quantized), and [`Error::ResidualLength`].
    #[inline]
    fn forward_residual_quantized(
        &self,
        input: &[T],
        residual: &mut [T],
        output: &mut [i8],
        scales: Scales<'_>,
    ) -> Result<(), Error> {
        check_residual(input, residual)?;
        run(self, input, Some(Dst::new(residual)), output, scales)
    }
}

impl<T: Float, L: Layer<T> + RunQuantized<T>> ForwardQuantized<T> for L {}

#[inline(always)]
fn run<T: Float>(
    layer: &(impl ForwardQuantized<T> + ?Sized),
    input: &[T],
    residual: Option<Dst<'_, T>>,
    output: &mut [i8],
    scales: Scales<'_>,
) -> Result<(), Error> {
    let rows = count_samples(layer, input)? * layer.sample_rows();
    check_output(input, output)?;
    let scaling = match scales {
        Scales::Given(quantization) => Scaling::Given(rounding(quantization)?),
        Scales::PerRow(scales) => Scaling::PerRow(exactly(rows, scales)?),
        Scales::PerBlock(scales) => {
            Scaling::PerBlock(exactly(rows * layer.channels().div_ceil(BLOCK), scales)?)
        }
    };
    layer.run_quantized(&QuantizedBuffers {
        x: Src::new(input),
        residual,
        y: Dst::new(output),
        scaling,
    });
    Ok(())
}

#[inline(always)]
fn exactly(needed: usize, scales: &mut [f32]) -> Result<Dst<'_, f32>, Error> {
    match scales.len() {
        len if len == needed => Ok(Dst::new(scales)),
        scales => Err(Error::ScalesLength { needed, scales }),
    }
}

/// The rounding for a given quantization. The scale and its reciprocal must both be normal.
#[inline(always)]
fn rounding(quantization: Quantization<i8>) -> Result<Rounding, Error> {
    let scale = quantization.scale();
    if !(pow2(-126).to_bits()..=pow2(126).to_bits()).contains(&scale.to_bits()) {
        return Err(Error::OutputScale(scale));
    }
    Ok(Rounding::new::<OneLane>(scale, quantization.zero_point()))
}
