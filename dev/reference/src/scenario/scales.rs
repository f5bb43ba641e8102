//! What makes an integer layer of a float one.

use super::Finite;
use crate::{Case, Quantized, Step, Version, in_order};
use arbitrary::Arbitrary;
use dynorm::quant::{Quantization, ResidualAdd};

/// The quantizations around an integer layer.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Scales {
    input: (Finite, i8),
    output: (Finite, i8),
    /// Sets the output's scale so that the range is from 1 to 2^22. Few others could be prepared.
    range: Option<u16>,
    /// Of the two addends. Each scale is relative to the input's.
    addends: Option<[(Finite, i8); 2]>,
}

impl Scales {
    /// The case, between these quantizations.
    pub fn quantized<'a, In: Step, Out: Step>(
        &self,
        case: Case<'a, f32>,
    ) -> Quantized<'a, In, Out> {
        let for_range = |range| case.reach() / (22.0 * f64::from(range) / 65_536.0).exp2();
        let scale = self.range.map_or(self.output.0.0, |range| for_range(range) as f32);
        let (input, output) = (self.input(), quantization(scale, self.output.1));
        // A field of its own would change the meaning of the seeds.
        let version = Version::ALL[usize::from((self.input.1 ^ self.output.1) & 3 != 3)];
        Quantized { case, input, output, version }
    }

    /// The quantizations of the residual form's input and residual.
    pub fn addends<T: Step>(&self) -> [Quantization<T>; 2] {
        let sum = self.input::<T>();
        let addend = |(Finite(ratio), zero_point)| quantization(ratio * sum.scale(), zero_point);
        self.addends.map_or([sum; 2], |addends| addends.map(addend))
    }

    /// The prepared residual add, if there is one and preparing accepts it.
    pub fn add<T: Step>(&self) -> Option<ResidualAdd<T>> {
        self.addends?;
        let ([x, residual], sum) = (self.addends::<T>(), self.input());
        let words = ResidualAdd::prepare(x, residual, sum);
        let ratio = f64::from(x.scale().max(residual.scale())) / f64::from(sum.scale());
        assert_eq!(words.is_ok(), ratio < 4096.0, "{words:?} at a ratio of {ratio}");
        Some(ResidualAdd::load(&words.ok()?).unwrap())
    }

    fn input<T: Step>(&self) -> Quantization<T> {
        quantization(self.input.0.0, self.input.1)
    }
}

pub(super) fn quantization<T: Step>(scale: f32, zero_point: i8) -> Quantization<T> {
    T::quantization(scale.abs().clamp(1e-45, f32::MAX), zero_point.into()).unwrap()
}

/// Biases that cancel the first row's results, which a wide range would saturate and so hide.
pub fn opposite<In: Step, Out>(layer: Quantized<In, Out>, x: &[In]) -> Vec<f32> {
    let Case { formula, channels, weight, .. } = layer.case;
    let shape = (channels, formula.sample_len(channels));
    let normalized = formula.normalize_samples(shape, |place| x[place].real(layer.input));
    let normalized = in_order(shape.1, normalized).into_iter().take(channels);
    let weight = |channel: usize| weight.map_or(1.0, |weight| weight[channel].into());
    let results = normalized.enumerate().map(|(channel, n)| (-n * weight(channel)) as f32);
    results.map(|bias| bias.clamp(f32::MIN, f32::MAX)).collect()
}
