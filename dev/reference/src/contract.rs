//! The numerical contract of the float layers, as `docs/accuracy.md` states it.

use crate::{Formula, Number, Step, Tier};
use dynorm::quant::Quantization;

/// A float layer: all that its results depend on, apart from the input.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names are those of the library")]
pub struct Case<'a, W> {
    pub formula: Formula,
    pub tier: Tier,
    pub channels: usize,
    pub weight: Option<&'a [W]>,
    pub bias: Option<&'a [W]>,
}

/// A result outside the contract.
#[derive(Clone, Copy, Debug)]
pub struct Violation {
    /// The place in the output.
    pub index: usize,
    /// The result.
    pub got: f64,
    /// The formula's value.
    pub exact: f64,
    /// The error allowed before the rounding to a half type.
    pub bound: f64,
}

impl<'a, W: Number> Case<'a, W> {
    /// A `Precise` layer with these weights and no bias.
    pub fn new(formula: Formula, weight: &'a [W]) -> Self {
        let channels = weight.len();
        Self { formula, tier: Tier::Precise, channels, weight: Some(weight), bias: None }
    }

    /// For each element of whole samples, group by group: its place, the formula's value, and the
    /// error allowed in f32.
    pub(crate) fn expect_by_group<T: Number>(
        &self,
        x: &[T],
    ) -> impl Iterator<Item = (usize, (f64, f64))> {
        let shape = (self.channels, x.len());
        assert!(x.len().is_multiple_of(self.formula.sample_len(self.channels)));
        self.formula.normalize_samples(shape, |place| x[place].widen()).map(move |(place, n)| {
            let (w, b) = self.affine(place % self.channels);
            (place, (w * n + b, self.bound(n.abs(), w.abs(), b.abs())))
        })
    }

    /// For each element of whole samples, the formula's value and the error allowed in f32.
    #[cfg(feature = "host")]
    pub fn expect<T: Number>(&self, x: &[T]) -> std::vec::IntoIter<(f64, f64)> {
        crate::in_order(x.len(), self.expect_by_group(x)).into_iter()
    }

    pub(crate) fn affine(&self, channel: usize) -> (f64, f64) {
        let w = self.weight.map_or(1.0, |weight| weight[channel].widen());
        (w, self.bias.map_or(0.0, |bias| bias[channel].widen()))
    }

    fn bound(&self, n: f64, w: f64, b: f64) -> f64 {
        let g = self.formula.gain().abs();
        if w * n + b >= libm::exp2(127.0) || w * g >= libm::exp2(127.0) {
            return f64::INFINITY;
        }
        let m = match self.formula.per_group().0 {
            Formula::LayerNorm { .. } => n.max(1.0),
            Formula::Derf { shift, .. } => n.max(g * f64::from(shift).abs().max(1.0)),
            _ => n,
        };
        let underflow = f64::from(f32::MIN_POSITIVE) * (1.0 + w) * g.max(1.0);
        let m = if self.tier == Tier::Fast { m.max(g) } else { m };
        self.tier.tolerance() * (w * m + b) + underflow
    }

    /// Checks the output `y` for the input `x`, and returns the largest share of its bound that an
    /// error takes. That share is 0 for a half type, whose rounding hides the rest.
    pub fn check<T: Number>(&self, x: &[T], y: &[T]) -> Result<f64, Violation> {
        self.check_on("", x, y)
    }

    /// What the bound is multiplied by on the backend of this name. Helium has f16 lanes, on which
    /// `Fast` RMSNorm and DyT are allowed 3e-3 in place of 5e-4.
    pub(crate) fn allowance<T: Number>(&self, backend: &str) -> f64 {
        let on_f16_lanes = (backend, T::NAME, W::NAME, self.tier)
            == ("helium", "f16", "f16", Tier::Fast)
            && matches!(self.formula.per_group().0, Formula::RmsNorm { .. } | Formula::Dyt { .. });
        if on_f16_lanes { 6.0 } else { 1.0 }
    }

    /// As [`check`](Self::check), for the backend of this name.
    pub fn check_on<T: Number>(&self, backend: &str, x: &[T], y: &[T]) -> Result<f64, Violation> {
        assert_eq!(x.len(), y.len());
        let (allowance, mut worst) = (self.allowance::<T>(backend), 0.0_f64);
        for (index, (exact, bound)) in self.expect_by_group(x) {
            let (got, bound) = (y[index].widen(), allowance * bound);
            // Rounding never reorders, so the rounded ends of the interval enclose the result.
            let holds = match exact.is_nan() {
                true => got.is_nan(),
                false if bound == f64::INFINITY => true,
                false => rounded::<T>(exact - bound) <= got && got <= rounded::<T>(exact + bound),
            };
            if !holds {
                return Err(Violation { index, got, exact, bound });
            }
            if size_of::<T>() == 4 {
                worst = worst.max((got - exact).abs() / bound);
            }
        }
        Ok(worst)
    }
}

impl Tier {
    /// Checks an integer result against the rounded and saturated `exact`, and returns their distance.
    pub fn check_step<T: Step>(self, index: usize, exact: f64, got: T) -> Result<i32, Violation> {
        let allowed = if self == Self::Fast { 2 } else { 1 };
        match (got.into() - T::clamped(libm::round(exact) as i32).into()).abs() {
            distance if distance <= allowed => Ok(distance),
            _ => Err(Violation { index, got: got.into().into(), exact, bound: allowed.into() }),
        }
    }
}

/// To a half type. The bound of f32 includes its rounding.
pub(crate) fn rounded<T: Number>(value: f64) -> f64 {
    if size_of::<T>() == 4 { value } else { T::narrow(value as f32).widen() }
}

impl Case<'_, f32> {
    /// `max|w| · max|n| + max|b|`, which an integer layer's range is in output steps.
    pub fn reach(&self) -> f64 {
        let largest = |values: &[f32]| values.iter().fold(0.0, |most, &x| x.abs().max(most)).into();
        let n = match self.formula.is_norm() {
            true => libm::sqrt(
                (self.formula.sample_len(self.channels) / self.formula.per_group().1) as f64,
            ),
            false => self.formula.gain().abs(),
        };
        self.weight.map_or(1.0, largest) * n + self.bias.map_or(0.0, largest)
    }

    /// For each element of whole samples, group by group: its place, and the formula's value in output
    /// steps, before any rounding.
    pub fn expect_steps<In: Step, Out: Step>(
        &self,
        x: &[In],
        input: Quantization<In>,
        output: Quantization<Out>,
    ) -> impl Iterator<Item = (usize, f64)> {
        let shape = (self.channels, x.len());
        self.formula.normalize_samples(shape, move |place| x[place].real(input)).map(
            move |(place, n)| {
                let (w, b) = self.affine(place % self.channels);
                (place, (w * n + b) / f64::from(output.scale()) + f64::from(output.zero_point()))
            },
        )
    }

    /// The output scale that gives an integer layer this range.
    pub fn scale_for_range(&self, range: f32) -> f32 {
        (self.reach() / f64::from(range)) as f32
    }
}

/// The error of `got`, in units of the last place of an f32 as large as `exact`.
pub fn ulps(got: f32, exact: f64) -> f64 {
    (f64::from(got) - exact).abs() / last_place::<f32>(exact)
}

/// The distance between the values of `T` that are as large as `value`.
pub fn last_place<T: Number>(value: f64) -> f64 {
    let power = |exponent: i32| f64::from_bits(((exponent + 1023) as u64) << 52);
    let binade = f64::from_bits(value.to_bits() & f64::INFINITY.to_bits());
    binade.max(power(T::LEAST_EXPONENT)) * power(1 - T::DIGITS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use dynorm::f16;

    #[test]
    fn a_result_just_outside_the_contract_is_a_violation() {
        let case = Case::new(Formula::RmsNorm { eps: 0.0 }, &[1.0_f32]);
        assert!(case.check(&[3.0], &[1.0 + 1.8e-6]).is_ok());
        for wrong in [1.0 + 2.2e-6, 1.0 - 2.2e-6, f32::NAN] {
            assert!(case.check(&[3.0], &[wrong]).is_err());
        }
        assert!(case.check(&[f32::INFINITY], &[1.0]).is_err());
        assert!(case.check(&[f16::ONE], &[f16::ONE]).is_ok());
        assert!(case.check(&[f16::ONE], &[f16::ONE + f16::EPSILON]).is_err());
        assert_eq!(ulps(1.0 + f32::EPSILON, 1.0), 1.0);
    }
}
