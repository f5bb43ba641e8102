//! A layer to prepare, and the writing of its words.

use super::plan::{Plan, Request, farthest_input};
use super::{fitted_plan, i32_plan};
use crate::element::{Float, Integer, Output};
use crate::error::Error;
use crate::lanes::Grouping;
use crate::layer::{Description, Formula};
use crate::quant::format::{Encoding, Fields, MAX_CHANNELS, Preamble, VERSION, longest_group};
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

/// How a prepared layer stores its weights and biases, from [`Recipe::units`]. Each is rounded to nearest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Units {
    /// What a weight of 1 is stored as.
    pub weight: f64,
    /// What a bias of 1 adds to `zero_bias`.
    pub bias: f64,
    /// What a bias of 0 is stored as.
    pub zero_bias: i32,
}

macro_rules! recipe_from {
    ($generics:tt $arguments:tt: $($layer:ident)*) => { $(recipe_from!($layer $generics $arguments);)* };
    ($layer:ident [$($generics:tt)*] [$($arguments:tt)*]) => {
        /// The layer's tier does not matter: a prepared layer holds both.
        impl<'a, $($generics)*> From<crate::layer::$layer<$($arguments)*>> for Recipe<'a> {
            fn from(layer: crate::layer::$layer<$($arguments)*>) -> Self {
                let Description { formula, channels, weight, bias } = layer.description();
                Self { formula, channels, weight: weight.map(Tensor::float), bias: bias.map(Tensor::float) }
            }
        }
    };
}

recipe_from!([W: Float, P: Tier] ['a, W, P]: RmsNorm LayerNorm Dyt DyIsru Derf);
recipe_from!([W: Float, P: Tier] ['a, W, P]: GroupedRmsNorm GroupedLayerNorm GroupNorm);
recipe_from!([P: Tier] [P]: Gelu GeluTanh Silu);

impl<'a> Recipe<'a> {
    /// Replaces the weights.
    ///
    /// # Errors
    /// [`Error::WeightLength`], [`Error::WeightedActivation`].
    pub fn with_weight(self, weight: Tensor<'a>) -> Result<Self, Error> {
        self.require_weights()?;
        if weight.len() != self.channels {
            return Err(Error::WeightLength { channels: self.channels, weight: weight.len() });
        }
        Ok(Self { weight: Some(weight), ..self })
    }

    /// Replaces the biases.
    ///
    /// # Errors
    /// [`Error::BiasLength`], [`Error::WeightedActivation`].
    pub fn with_bias(self, bias: Tensor<'a>) -> Result<Self, Error> {
        self.require_weights()?;
        if bias.len() != self.channels {
            return Err(Error::BiasLength { channels: self.channels, bias: bias.len() });
        }
        Ok(Self { bias: Some(bias), ..self })
    }

    fn require_weights(&self) -> Result<(), Error> {
        if self.formula.kind.is_activation() { Err(Error::WeightedActivation) } else { Ok(()) }
    }

    /// Writes the prepared layer to the start of `buffer`, and returns that part.
    /// [`prepared_len`](crate::quant::prepared_len) words are enough. Every little-endian machine writes
    /// the same words.
    ///
    /// It fits a polynomial to an element-wise layer and tries that on every input, which takes millions
    /// of instructions. So prepare on the host where you can.
    ///
    /// The layer's range is `(max|w| · max|n| + max|b|) / output scale`, where `max|n|` is the gain,
    /// for a norm the root of the values in a row or group, and for an activation its largest input. Any
    /// range up to 2^19 is accepted, and for a norm whose biases are within the output's range up to 2^22.
    ///
    /// # Errors
    /// [`Error::TooManyChannels`], [`Error::GroupLength`], [`Error::Weight`], [`Error::Bias`], [`Error::Range`],
    /// [`Error::Floor`], [`Error::BufferLength`]. The buffer is then untouched.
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

    /// What [`prepare`](Self::prepare) stores for each weight and bias, for a program that writes others over
    /// them. The layer keeps its bound with any that are no larger than this recipe's largest.
    ///
    /// # Errors
    /// As for [`prepare`](Self::prepare).
    pub fn units(&self, input: Encoding, output: Encoding) -> Result<Units, Error> {
        let (Plan { formats, .. }, _, gain) = self.plan([input, output], fitted_plan::plan)?;
        let step = f64::from(output.scale);
        Ok(Units {
            weight: formats.weight_unit * gain / step,
            bias: libm::scalbn(1.0 / step, formats.result_bits),
            zero_bias: formats.bias(output.zero_point.into()),
        })
    }

    /// Plans for any types, in one copy, and also gives the groups and the gain. `fit` is a pointer, so only
    /// programs that use the fit link it.
    #[inline(always)]
    fn plan(
        &self,
        [input, output]: [Encoding; 2],
        fit: fn(&Request) -> Option<Plan>,
    ) -> Result<(Plan, Grouping, f64), Error> {
        if self.channels > MAX_CHANNELS {
            return Err(Error::TooManyChannels(self.channels));
        }
        let Formula { kind, gain, groups, positions, .. } = self.formula;
        let grouping =
            Grouping::new(self.channels, groups, positions, longest_group(kind, input.bits))?;
        let len = grouping.len();
        let gain = match gain {
            Some(gain) => gain.into(),
            None if kind.is_activation() => {
                farthest_input(input.bits.into(), input.zero_point) * f64::from(input.scale)
            }
            // A norm's results reach the root of its length.
            None => libm::sqrt(len as f64),
        };
        let step = f64::from(output.scale);
        let weight = largest(self.weight, |channel, value| Error::Weight { channel, value })?;
        let bias = largest(self.bias, |channel, value| Error::Bias { channel, value })?;
        let request = Request {
            formula: without_floor(self.formula, len, input.scale)?,
            len,
            input_bits: input.bits.into(),
            input_step: input.scale.into(),
            zero_point: input.zero_point,
            output_bits: output.bits.into(),
            output_zero_point: output.zero_point,
            weight: weight.unwrap_or(1.0) * gain.abs() / step,
            bias: bias.unwrap_or(0.0) / step,
        };
        // The fit must not change which layers are accepted, so this comes first.
        let too_wide = Error::Range((request.weight + request.bias) as f32);
        let plan = i32_plan::plan(&request).ok_or(too_wide)?;
        Ok((fit(&request).unwrap_or(plan), grouping, gain))
    }

    fn write<'b>(
        &self,
        sides @ [_, output]: [Encoding; 2],
        fit: fn(&Request) -> Option<Plan>,
        buffer: &'b mut [u32],
    ) -> Result<&'b [u32], Error> {
        let (Plan { codes, sections, formats }, grouping, gain) = self.plan(sides, fit)?;
        let (kind, step, zero_point) =
            (self.formula.kind, f64::from(output.scale), f64::from(output.zero_point));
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

/// A row of integers is all zeros, or has a value of at least one step. A floor below that never acts.
fn without_floor(formula: Formula, len: usize, step: f32) -> Result<Formula, Error> {
    let Formula { is_floor: true, parameter: floor, .. } = formula else { return Ok(formula) };
    match f64::from(floor) * len as f64 <= f64::from(step) * f64::from(step) {
        true => Ok(Formula { parameter: 0.0, is_floor: false, ..formula }),
        false => Err(Error::Floor(floor)),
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
