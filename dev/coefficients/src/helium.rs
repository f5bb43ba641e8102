//! The rationals of `float`, for Helium, whose lanes cannot divide.
//!
//! [`Curve::at`] repeats the assembly's operations one by one, so the limits and the errors that
//! it finds are those of the core.

use crate::float::{Rational, SIGMOIDS, rational};
use half::f16;

/// The text of Helium's `coefficients.rs`.
pub fn source() -> String {
    let mut text = format!(
        "use super::fit::Sigmoid;\n\n\
         /// Taking a float's bits from this negates its logarithm, to within {:.2}%.\n\
         pub(super) const RECIPROCAL_SEED: u32 = {:#x};\n",
        100.0 * seed_extremes(reciprocal_seed()).1,
        reciprocal_seed(),
    );
    for Curve { name, factor, constant, numerator, denominator, limit, function, .. } in curves() {
        text += &format!(
            "\n/// Error beyond the limit: {:.1e}.\n\
             #[rustfmt::skip]\n\
             pub(super) const {name}: Sigmoid = Sigmoid {{\n    \
                 factor: {factor:?},\n    \
                 constant: {constant:?},\n    \
                 numerator: &{numerator:?},\n    \
                 denominator: &{denominator:?},\n    \
                 limit: {limit:?},\n\
             }};\n",
            1.0 - function(limit.into()),
        );
    }
    text
}

/// `x·(constant + factor·P(x²)/Q(x²))`. Both polynomials are monic, and omit their leading 1.
struct Curve {
    name: String,
    function: fn(f64) -> f64,
    /// Whether the lanes are f16.
    half: bool,
    seed: u32,
    factor: f32,
    constant: f32,
    numerator: Vec<f32>,
    denominator: Vec<f32>,
    limit: f32,
}

fn curves() -> impl Iterator<Item = Curve> {
    let seed = reciprocal_seed();
    let lanes = SIGMOIDS.map(|sigmoid| (sigmoid, false)).into_iter().chain([(SIGMOIDS[1], true)]);
    lanes.map(move |((name, function, reach, degree), half)| {
        let Rational { constant, numerator, denominator, .. } = rational(function, reach, degree);
        let factor = numerator[degree - 1];
        let all = |values: &[f64], divisor: f64| {
            values.iter().map(|value| round(value / divisor, half)).collect()
        };
        let mut curve = Curve {
            name: if half { format!("{name}_F16") } else { name.into() },
            function,
            half,
            seed,
            factor: round(factor, half),
            constant: round(constant.into(), half),
            numerator: all(&numerator[..degree - 1], factor),
            denominator: all(&denominator, 1.0),
            limit: 0.0,
        };
        // The last input before the first that would exceed 1.
        let below_one = curve.inputs(2.0, 9.0).take_while(|&x| curve.at(x) <= 1.0);
        curve.limit = below_one.last().expect("the curve starts above 1");
        curve
    })
}

fn round(value: f64, half: bool) -> f32 {
    if half { f16::from_f64_const(value).to_f32_const() } else { value as f32 }
}

impl Curve {
    fn inputs(&self, from: f32, to: f32) -> impl Iterator<Item = f32> + use<> {
        let step = if self.half { 1 << 13 } else { 1 };
        (from.to_bits()..to.to_bits()).step_by(step).map(f32::from_bits)
    }

    fn fma(&self, a: f32, b: f32, c: f32) -> f32 {
        match self.half {
            true => round(f64::from(a) * f64::from(b) + f64::from(c), true),
            false => a.mul_add(b, c),
        }
    }

    /// For an `x` within the limit.
    fn at(&self, x: f32) -> f32 {
        let square = self.fma(x, x, 0.0);
        let monic =
            |lower: &[f32]| lower.iter().rev().fold(1.0, |sum, &c| self.fma(sum, square, c));
        let (above, below) = (monic(&self.numerator), monic(&self.denominator));
        let estimate = match self.half {
            true => {
                let seed = (self.seed - (224 << 23)) >> 13;
                f16::from_bits(seed as u16 - f16::from_f32_const(below).to_bits()).to_f32_const()
            }
            false => f32::from_bits(self.seed - below.to_bits()),
        };
        let (mut quotient, mut miss) =
            (self.fma(above, estimate, 0.0), self.fma(-below, estimate, 1.0));
        if self.denominator.len() > 2 {
            (quotient, miss) = (self.fma(quotient, miss, quotient), self.fma(miss, miss, 0.0));
        }
        let quotient = self.fma(quotient, self.fma(miss, miss, miss), quotient);
        self.fma(x, self.fma(quotient, self.factor, self.constant), 0.0)
    }
}

/// The least and greatest relative error of the estimate. It repeats in every binade.
fn seed_extremes(seed: u32) -> (f64, f64) {
    (1.0_f32.to_bits()..2.0_f32.to_bits()).step_by(64).fold((0.0, 0.0), |(low, high), bits| {
        let error = f64::from(f32::from_bits(seed - bits)) * f64::from(f32::from_bits(bits)) - 1.0;
        (error.min(low), error.max(high))
    })
}

fn reciprocal_seed() -> u32 {
    crate::float::level(0x7e80_0000, 0x7f00_0000, seed_extremes)
}

/// Helium's `tables.rs` states these. Below 2^-13 the square no longer counts, so the errors
/// there repeat in every binade.
#[test]
#[ignore = "takes a minute in a release build"]
fn the_curves_are_within_their_errors_at_every_input() {
    for (curve, allowed) in curves().zip([3.8e-7, 1.6e-4, 3.6e-7, 3.8e-4, 1.7e-3]) {
        let error = |x: f32| {
            let exact = (curve.function)(x.into());
            let got = if x > curve.limit { 1.0 } else { f64::from(curve.at(x)) };
            ((got - exact).abs() / if allowed < 1e-5 { exact } else { 1.0 }, x)
        };
        let errors = curve.inputs(1.0 / 16384.0, curve.limit * 1.01).map(error);
        let (error, x) = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("{}: {error:.3e} at {x}", curve.name);
        assert!(error <= allowed);
    }
}
