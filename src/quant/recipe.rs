//! Preparing a layer: from reals and scales to words. Only this part of a layer uses floats.

use super::format::{self, Header, MAX_CHANNELS, Preamble};
use super::kind::{Kind, LayerShape};
use super::plan::{FAST_STEPS, PRECISE_STEPS, Plan};
use super::quantization::Quantization;
use super::tensor::Tensor;
use crate::element::{Float, Integer, Output};
use crate::error::Error;
use crate::kernel::integer::{GroupNorm, Grouped, Norm, Sigmoid};
use crate::lanes::Grouping;
use crate::layer::Formula;
use crate::math::fixed::{
    Argument, Arithmetic, Erf, Full, Isru, Precision, PseudoFloat, Tanh, fit,
};
use crate::tier::Tier;
use core::convert::identity;
use core::marker::PhantomData;

/// A layer to prepare for integers: a float layer, perhaps with other weights or biases.
///
/// Weights that are already quantized go in as a [`Tensor`]:
///
/// ```
/// use dynorm::Dyt;
/// use dynorm::quant::{Quantization, Recipe, Tensor, prepared_len};
///
/// let (input, output) = (Quantization::<i8>::new(0.1, -3)?, Quantization::<i8>::new(0.02, 5)?);
/// let mut buffer = [0; prepared_len(3)];
/// let words = Recipe::from(Dyt::unweighted(3, 0.5)?)
///     .with_weight(Tensor::i8(&[127, -40, 88], 0.015, 0)?)?
///     .with_bias(Tensor::i32(&[300, 0, -150], 0.0015)?)?
///     .prepare(input, output, &mut buffer)?;
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Recipe<'a> {
    formula: Formula,
    channels: usize,
    weight: Option<Tensor<'a>>,
    bias: Option<Tensor<'a>>,
}

macro_rules! recipe_from {
    ($($layer:ident)*) => {$(
        /// The layer's tier does not matter: a prepared layer holds both.
        impl<'a, W: Float, P: Tier> From<crate::layer::$layer<'a, W, P>> for Recipe<'a> {
            fn from(layer: crate::layer::$layer<'a, W, P>) -> Self {
                let (formula, weights) = layer.describe();
                let (weight, bias) = weights.slices();
                let (weight, bias) = (weight.map(Tensor::float), bias.map(Tensor::float));
                Self { formula, channels: weights.channels(), weight, bias }
            }
        }
    )*};
}

recipe_from!(RmsNorm LayerNorm Dyt DyIsru Derf GroupedRmsNorm GroupedLayerNorm GroupNorm);

impl<'a> Recipe<'a> {
    /// Replaces the weights.
    ///
    /// # Errors
    /// [`Error::WeightLength`].
    pub fn with_weight(self, weight: Tensor<'a>) -> Result<Self, Error> {
        if weight.len() != self.channels {
            return Err(Error::WeightLength { channels: self.channels, weight: weight.len() });
        }
        Ok(Self { weight: Some(weight), ..self })
    }

    /// Replaces the biases.
    ///
    /// # Errors
    /// [`Error::BiasLength`].
    pub fn with_bias(self, bias: Tensor<'a>) -> Result<Self, Error> {
        if bias.len() != self.channels {
            return Err(Error::BiasLength { channels: self.channels, bias: bias.len() });
        }
        Ok(Self { bias: Some(bias), ..self })
    }

    /// Writes the prepared layer to the start of `buffer`, and returns that part.
    /// [`prepared_len`](super::prepared_len) words are enough. Every machine writes the same words.
    ///
    /// The layer's range is `(max|w| · max|n| + max|b|) / output scale`, where `max|n|` is the gain,
    /// or for a norm the root of the values in a row or group. Any range up to 2^19 is accepted.
    ///
    /// # Errors
    /// [`Error::TooManyChannels`], [`Error::GroupLength`], [`Error::Weight`], [`Error::Bias`], [`Error::Range`],
    /// [`Error::BufferLength`]. The buffer is then untouched.
    pub fn prepare<'b, In: Integer, Out: Output<In>>(
        &self,
        input: Quantization<In>,
        output: Quantization<Out>,
        buffer: &'b mut [u32],
    ) -> Result<&'b [u32], Error> {
        if self.channels > MAX_CHANNELS {
            return Err(Error::TooManyChannels(self.channels));
        }
        let preamble = Preamble { input, output };
        let (step, zero_point) = (f64::from(input.scale()), input.zero_point());
        let grouping = self.formula.grouping().map(|it| it.checked(self.channels, MAX_CHANNELS));
        let len = grouping.transpose()?.map_or(self.channels, Grouping::len);
        macro_rules! norm {
            ($eps:ident, $kind:expr) => {{
                let kernel = $kind(norm(len, f64::from($eps) / (step * step), zero_point));
                self.write(preamble, libm::sqrt(len as f64), |_, error| (kernel, error), buffer)
            }};
        }
        match self.formula {
            Formula::RmsNorm { eps } => norm!(eps, identity::<Norm<false>>),
            Formula::LayerNorm { eps } => norm!(eps, identity::<Norm<true>>),
            Formula::GroupedRmsNorm { eps, .. } => norm!(eps, Grouped::<false>),
            Formula::GroupedLayerNorm { eps, .. } => norm!(eps, Grouped::<true>),
            Formula::GroupNorm { eps, .. } => norm!(eps, GroupNorm),
            Formula::Dyt { alpha, gain } => {
                let kernel = sigmoid::<Tanh>(f64::from(alpha) * step, 0.0, zero_point);
                self.write(preamble, gain.into(), kernel, buffer)
            }
            Formula::Derf { alpha, shift, gain } => {
                let kernel = sigmoid::<Erf>(f64::from(alpha) * step, shift.into(), zero_point);
                self.write(preamble, gain.into(), kernel, buffer)
            }
            Formula::DyIsru { beta, gain } => {
                let kernel =
                    isru(f64::from(beta) / (step * step), zero_point, 8 * size_of::<In>() as u32);
                self.write(preamble, gain.into(), kernel, buffer)
            }
        }
    }

    fn write<'b, K: Kind, In: Integer, Out: Integer>(
        &self,
        preamble: Preamble<In, Out>,
        gain: f64,
        kernel: impl Fn(Precision, f64) -> (K, f64),
        buffer: &'b mut [u32],
    ) -> Result<&'b [u32], Error> {
        let (step, zero_point) = (f64::from(preamble.output.scale()), preamble.output.zero_point());
        let weight = largest(self.weight, |channel, value| Error::Weight { channel, value })?;
        let bias = largest(self.bias, |channel, value| Error::Bias { channel, value })?;
        let weight = weight.unwrap_or(1.0) * gain.abs() / step;
        let range = weight + bias.unwrap_or(0.0) / step;

        let too_wide = Error::Range(range as f32);
        let plan = Plan::new::<K>(weight, range).ok_or(too_wide)?;
        let header = Header {
            channels: self.channels,
            has_bias: self.bias.is_some(),
            shift: plan.result_bits as u32,
            common_bias: plan.bias(zero_point.into()),
            precise: plan.section(PRECISE_STEPS, &kernel).ok_or(too_wide)?,
            fast: plan.section(FAST_STEPS, &kernel).ok_or(too_wide)?,
        };
        let header = self.formula.grouping().map_or(header, |it| header.with_grouping(it));
        let weights = (0..self.channels)
            .map(|channel| self.weight.map_or(1.0, |weight| weight.get(channel)))
            .map(|weight| plan.weight(weight * gain / step));
        let biases = self.bias.into_iter().flat_map(Tensor::values);
        let biases = biases.map(|bias| plan.bias(bias / step + f64::from(zero_point)) as u32);
        let words = preamble.encode(K::CONTENT).into_iter().chain(header.encode());
        format::write(buffer, header.words(), words.chain(weights).chain(biases))
    }
}

/// The largest magnitude in a tensor that is present, or the error for a value that is not finite.
fn largest(
    tensor: Option<Tensor<'_>>,
    error: fn(usize, f32) -> Error,
) -> Result<Option<f64>, Error> {
    let widen = |largest: f64, (channel, value): (usize, f64)| match value.is_finite() {
        true => Ok(largest.max(value.abs())),
        false => Err(error(channel, value as f32)),
    };
    tensor.map(|tensor| tensor.values().enumerate().try_fold(0.0, widen)).transpose()
}

/// `eps` is in squared input steps.
fn norm<const CENTERED: bool>(channels: usize, eps: f64, zero_point: i32) -> Norm<CENTERED> {
    let channels = channels as f64;
    Norm {
        zero_point,
        eps: PseudoFloat::from_f64(channels * eps),
        per_channel: PseudoFloat::from_f64(1.0 / channels),
    }
}

/// For the curve at `slope·(q − zero_point) + intercept`.
fn sigmoid<S: LayerShape>(
    slope: f64,
    intercept: f64,
    zero_point: i32,
) -> impl Fn(Precision, f64) -> (Sigmoid<S>, f64) {
    move |precision, curve_error| {
        let span = fit::<S>(precision).span;
        let (argument, error) = Argument::new(slope, intercept, zero_point, span, precision);
        (Sigmoid(argument, PhantomData), curve_error + error)
    }
}

/// `beta` is in squared input steps.
fn isru(beta: f64, zero_point: i32, input_bits: u32) -> impl Fn(Precision, f64) -> (Isru, f64) {
    let farthest = libm::scalbn(1.0, input_bits as i32 - 1) + f64::from(zero_point.abs());
    let largest = farthest / libm::sqrt(beta + farthest * farthest);
    move |precision, error| {
        // The default gain is √C rounded to f32, and the bound covers the exact root too.
        let error = error + 6e-8;
        // With a large β the curve stays far below 1, and a calibrated output is that much finer.
        // The full arithmetic can follow, since its error is relative but for two roundings.
        let error = if precision.code == Full::CODE { error * largest + 1e-8 } else { error };
        (Isru::new(beta, zero_point, input_bits), error)
    }
}
