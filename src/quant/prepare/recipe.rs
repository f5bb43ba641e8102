//! A layer to prepare, and the writing of its words.

use super::plan::{Plan, Request};
use super::{fitted_plan, i32_plan};
use crate::element::{Float, Integer, Output};
use crate::error::Error;
use crate::lanes::Grouping;
use crate::layer::{Description, Formula};
use crate::quant::format::{Encoding, Fields, MAX_CHANNELS, Preamble, VERSION};
use crate::quant::quantization::Quantization;
use crate::quant::tensor::Tensor;
use crate::tier::Tier;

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
                let Description { formula, channels, weight, bias } = layer.description();
                Self { formula, channels, weight: weight.map(Tensor::float), bias: bias.map(Tensor::float) }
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
    /// [`prepared_len`](crate::quant::prepared_len) words are enough. Every little-endian machine writes
    /// the same words.
    ///
    /// It fits a polynomial to an element-wise layer and tries that on every input, which takes millions
    /// of instructions. So prepare on the host where you can.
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
        self.write([input.into(), output.into()], fitted_plan::plan, buffer)
    }

    /// As [`prepare`](Self::prepare), for a device that cannot spare the time or the flash to fit a
    /// polynomial to the layer. The bounds are the same, and so are the layers that are accepted. The layer
    /// then stays on 32-bit lanes, where most with i8 outputs are slower and their weights twice as large.
    ///
    /// # Errors
    /// As for [`prepare`](Self::prepare).
    pub fn prepare_without_fit<'b, In: Integer, Out: Output<In>>(
        &self,
        input: Quantization<In>,
        output: Quantization<Out>,
        buffer: &'b mut [u32],
    ) -> Result<&'b [u32], Error> {
        self.write([input.into(), output.into()], |_| None, buffer)
    }

    /// Prepares for any types, in one copy. `fit` is a pointer, so only programs that use the fit
    /// link it.
    fn write<'b>(
        &self,
        sides @ [input, output]: [Encoding; 2],
        fit: fn(&Request) -> Option<Plan>,
        buffer: &'b mut [u32],
    ) -> Result<&'b [u32], Error> {
        if self.channels > MAX_CHANNELS {
            return Err(Error::TooManyChannels(self.channels));
        }
        let Formula { kind, gain, groups, positions, .. } = self.formula;
        let grouping = Grouping::new(self.channels, groups, positions, MAX_CHANNELS)?;
        let len = grouping.len();
        // A norm's results reach the root of its length.
        let gain = gain.map_or_else(|| libm::sqrt(len as f64), f64::from);
        let (step, zero_point) = (f64::from(output.scale), f64::from(output.zero_point));
        let weight = largest(self.weight, |channel, value| Error::Weight { channel, value })?;
        let bias = largest(self.bias, |channel, value| Error::Bias { channel, value })?;
        let request = Request {
            formula: self.formula,
            len,
            input_bits: input.bits.into(),
            input_step: input.scale.into(),
            zero_point: input.zero_point,
            output_bits: output.bits.into(),
            weight: weight.unwrap_or(1.0) * gain.abs() / step,
            bias: bias.unwrap_or(0.0) / step,
        };
        // The fit must not change which layers are accepted, so this comes first.
        let too_wide = Error::Range((request.weight + request.bias) as f32);
        let plan = i32_plan::plan(&request).ok_or(too_wide)?;

        let Plan { codes, sections, formats } = fit(&request).unwrap_or(plan);
        let weight = |channel| self.weight.map_or(1.0, |weight| weight.get(channel));
        let bias = |channel| self.bias.map_or(0.0, |bias| bias.get(channel));
        let fields = Fields {
            channels: self.channels,
            has_bias: self.bias.is_some(),
            shift: formats.result_bits as u32,
            codes,
            common_bias: formats.bias(zero_point),
            sections,
        };
        if kind.has_groups() { fields.with_grouping(grouping) } else { fields }.write(
            Preamble::new(VERSION, kind as u8, sides).encode(),
            &|channel| formats.weight(weight(channel) * gain / step),
            &|channel| formats.bias(bias(channel) / step + zero_point),
            buffer,
        )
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
