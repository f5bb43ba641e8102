//! The constants of the floating-point approximations.

use crate::minimax;
use std::f64::consts::LN_2;

/// A name, a function, how far it is fitted, and the degree of the denominator in `x²`.
type Sigmoid = (&'static str, fn(f64) -> f64, f64, usize);

pub const SIGMOIDS: [Sigmoid; 4] = [
    ("TANH_PRECISE", libm::tanh, 7.7, 4),
    ("TANH_FAST", libm::tanh, 4.9, 2),
    ("ERF_PRECISE", libm::erf, 3.9, 5),
    ("ERF_FAST", libm::erf, 2.6, 2),
];

/// The text of `src/math/coefficients.rs`.
pub fn source() -> String {
    let start = ["use super::sigmoid::Sigmoid;\n".to_owned(), cotangent()];
    [&start[..], &SIGMOIDS.map(sigmoid)].concat().join("\n")
}

/// `r·coth(r) / 2 ≈ 1/2 + c₀r² + c₁r⁴` on the reduced range of the precise `tanh`.
fn cotangent() -> String {
    let reach = LN_2 / 4.0 * 1.001;
    let remainder = |t: f64| (t.sqrt() / libm::tanh(t.sqrt()) - 1.0) / (2.0 * t);
    // Below this start the remainder is lost to cancellation, and counts for nothing.
    let fit = minimax::fit(remainder, |t| 2.0 * t, 1e-5..reach * reach, (1, 0));
    format!(
        "/// Relative error of the fit: {:.1e}.\npub(crate) const HALF_R_COTH_R: [f32; 2] = {:?};\n",
        fit.error,
        rounded(&fit.numerator),
    )
}

/// `function(x) ≈ x·(c + P(x²)/Q(x²))` up to `reach`, for least relative error.
pub struct Rational {
    pub constant: f32,
    pub numerator: Vec<f64>,
    /// Without its leading 1.
    pub denominator: Vec<f64>,
    error: f64,
}

pub fn rational(function: fn(f64) -> f64, reach: f64, degree: usize) -> Rational {
    let ratio = |t: f64| function(t.sqrt()) / t.sqrt();
    let fit = minimax::fit(ratio, |t| 1.0 / ratio(t), 0.0..reach * reach, (degree, degree));
    let leading = fit.denominator[degree];
    let constant = (fit.numerator[degree] / leading) as f32;
    let remainder = |(p, q): (&f64, &f64)| (p - f64::from(constant) * q) / leading;
    Rational {
        constant,
        numerator: fit.numerator.iter().zip(&fit.denominator).map(remainder).take(degree).collect(),
        denominator: fit.denominator[..degree].iter().map(|q| q / leading).collect(),
        error: fit.error,
    }
}

fn sigmoid((name, function, reach, degree): Sigmoid) -> String {
    let fit = rational(function, reach, degree);
    let (constant, numerator, denominator) =
        (fit.constant, rounded(&fit.numerator), rounded(&fit.denominator));
    let fused = limit(constant, &numerator, &denominator, f32::mul_add);
    let unfused = limit(constant, &numerator, &denominator, |a, b, c| a * b + c);
    format!(
        "/// Relative error of the fit: {:.1e}. Error beyond the limits: {:.1e}.\n\
         #[rustfmt::skip]\n\
         pub(crate) const {name}: Sigmoid<{degree}> = Sigmoid {{\n    \
             constant: {constant:?},\n    \
             numerator: {numerator:?},\n    \
             denominator: {denominator:?},\n    \
             fused_limit: {fused:?},\n    \
             unfused_limit: {unfused:?},\n\
         }};\n",
        fit.error,
        1.0 - function(fused.min(unfused).into()),
    )
}

/// The first f32 at which the library's order of evaluation gives 1. Clamping the argument
/// there makes the curve saturate at exactly 1 and never pass it.
fn limit(
    constant: f32,
    numerator: &[f32],
    denominator: &[f32],
    mul_add: fn(f32, f32, f32) -> f32,
) -> f32 {
    let evaluate = |x: f32| {
        let step = |sum, &coefficient| mul_add(sum, x * x, coefficient);
        let above = numerator.iter().rev().fold(0.0, step);
        x * (constant + above / denominator.iter().rev().fold(1.0, step))
    };
    let mut candidates = (2.0_f32.to_bits()..8.0_f32.to_bits()).map(f32::from_bits);
    let limit = candidates.find(|&x| evaluate(x) >= 1.0).expect("the curve never reaches 1");
    assert_eq!(evaluate(limit), 1.0, "the curve jumps over 1; change its reach");
    limit
}

fn rounded(coefficients: &[f64]) -> Vec<f32> {
    coefficients.iter().map(|&coefficient| coefficient as f32).collect()
}

/// The constant `K` for which the float with bits `K − bits(x)/2` is nearest to `1/√x`, and
/// its largest relative error. The error repeats every two binades.
pub fn rsqrt_seed() -> String {
    let extremes = |constant: u32| {
        (1.0_f32.to_bits()..4.0_f32.to_bits()).step_by(64).fold((0.0, 0.0), |(low, high), bits| {
            let estimate = f64::from(f32::from_bits(constant - bits / 2));
            let error = estimate * f64::from(f32::from_bits(bits)).sqrt() - 1.0;
            (error.min(low), error.max(high))
        })
    };
    let below = level(0x5f00_0000, 0x5f40_0000, extremes);
    format!(
        "/// Halving a float's bits halves its logarithm; taking them from this negates it.\n\
         pub(crate) const RSQRT_SEED: u32 = {below:#x};\n\n\
         /// The largest relative error of the estimate from [`RSQRT_SEED`].\n\
         pub(super) const RSQRT_SEED_ERROR: f32 = {:.4};\n",
        extremes(below).1 + 1e-4,
    )
}

/// A larger constant raises every estimate, so bisection levels the least and the greatest error.
pub fn level(mut below: u32, mut above: u32, extremes: impl Fn(u32) -> (f64, f64)) -> u32 {
    while above - below > 1 {
        let middle = below.midpoint(above);
        let (low, high) = extremes(middle);
        *if high > -low { &mut above } else { &mut below } = middle;
    }
    below
}
