//! The constants of the fixed-point approximations.

use crate::minimax;

/// Each span is the one with the least error, from a search in steps of 1%.
const TANH: [Plan; 3] = [
    Plan { span: 3.48, squarings: 1, degree: 4 },
    Plan { span: 10.51, squarings: 3, degree: 7 },
    Plan { span: 12.45, squarings: 3, degree: 10 },
];
const ERF: [Plan; 3] = [
    Plan { span: 3.32, squarings: 1, degree: 4 },
    Plan { span: 4.3, squarings: 2, degree: 8 },
    Plan { span: 4.3, squarings: 2, degree: 10 },
];
const CUBIC_TANH: [Plan; 3] = [
    Plan { span: 3.32, squarings: 1, degree: 4 },
    Plan { span: 3.66, squarings: 1, degree: 8 },
    Plan { span: 3.41, squarings: 1, degree: 10 },
];

/// The span is a power of two, so that the kernel has `x` by a shift.
const ISRU_SEED: Plan = Plan { span: 32.0, squarings: 3, degree: 7 };
/// The largest `x` of that fit.
const ISRU_REACH: f64 = 10.0;

/// A fit in the variable `u = (1 − x/span)^(2^squarings)`.
pub struct Plan {
    pub span: f64,
    pub squarings: u32,
    pub degree: usize,
}

/// The text of `src/math/fixed/coefficients.rs`.
pub fn source() -> String {
    let imports = "use super::fit::Fit;\n".to_owned();
    let (tanh, erf) = (fits("TANH", libm::tanh, TANH), fits("ERF", libm::erf, ERF));
    let cubic_tanh = fits("CUBIC_TANH", cubic_tanh, CUBIC_TANH);
    [imports, tanh, erf, cubic_tanh, isru_seed(), rsqrt_seed()].join("\n")
}

/// What the tanh form of GELU has in the place of `erf`.
pub fn cubic_tanh(x: f64) -> f64 {
    libm::tanh(std::f64::consts::FRAC_2_SQRT_PI * x * (1.0 + 2.0 * 0.044_715 * x * x))
}

fn fits(name: &str, function: fn(f64) -> f64, plans: [Plan; 3]) -> String {
    let fits = plans.map(|plan| fit(function, plan)).concat();
    format!("#[rustfmt::skip]\npub(super) const {name}: [Fit; 3] = [\n{fits}];\n")
}

/// `function(x) ≈ P(u − 1/2)`, for least absolute error among those that are 0 at `x = 0`.
fn fit(function: fn(f64) -> f64, plan: Plan) -> String {
    let quotient = |t: f64| function(plan.span * plan.share_of_span(t + 0.5)) / (0.5 - t);
    let fit = minimax::fit(quotient, |t| 0.5 - t, -0.5..0.5, (plan.degree - 1, 0));
    let term = |power: usize| fit.numerator.get(power).copied().unwrap_or(0.0);
    let times_factor = |power: usize| 0.5 * term(power) - term(power.wrapping_sub(1));
    let coefficients: Vec<_> = (0..=plan.degree).map(times_factor).collect();
    format!(
        "    // Error of the fit: {:.1e}.\n    {},\n",
        fit.error,
        plan.text(&coefficients, "    ")
    )
}

/// `1/√(1 + x²) ≈ P(u − 1/2)`, for least relative error.
fn isru_seed() -> String {
    let plan = ISRU_SEED;
    let root = |t: f64| libm::hypot(1.0, plan.span * plan.share_of_span(t + 0.5));
    let fit =
        minimax::fit(|t| 1.0 / root(t), root, plan.u(ISRU_REACH) - 0.5..0.5, (plan.degree, 0));
    format!(
        "/// The largest `x` of [`ISRU_SEED`].\npub(crate) const ISRU_REACH: f64 = {ISRU_REACH:?};\n\n\
         /// Relative error of the fit: {:.1e}.\n#[rustfmt::skip]\npub(super) const ISRU_SEED: Fit = {};\n",
        fit.error,
        plan.text(&fit.numerator, ""),
    )
}

impl Plan {
    pub fn u(&self, x: f64) -> f64 {
        (0..self.squarings).fold(1.0 - x / self.span, |u, _| u * u)
    }

    pub fn share_of_span(&self, u: f64) -> f64 {
        1.0 - libm::pow(u, 1.0 / f64::from(1 << self.squarings))
    }

    /// The `Fit` with these coefficients, as Rust.
    fn text(&self, coefficients: &[f64], indent: &str) -> String {
        let (Self { span, squarings, .. }, (coefficients, bits)) = (self, to_fixed(coefficients));
        format!(
            "Fit {{\n{indent}    span: {span:?}, squarings: {squarings}, medium_limit: {}, fraction_bits: {bits},\n\
             {indent}    coefficients: &{coefficients:?},\n{indent}}}",
            libm::scalbn(self.share_of_span(1.0 / 4096.0), 27).round(),
        )
    }
}

/// `1/√d` for `d` from 1/4 to 2, as a polynomial in `(d − 9/8)/2`.
fn rsqrt_seed() -> String {
    let root = |t: f64| (2.0 * t + 1.125).sqrt();
    let fit = minimax::fit(|t| 1.0 / root(t), root, -0.4376..0.4376, (5, 0));
    let (coefficients, fraction_bits) = to_fixed(&fit.numerator);
    format!(
        "/// The coefficients, in Q{fraction_bits}. Relative error of the fit: {:.1e}.\n#[rustfmt::skip]\n\
         pub(crate) const RSQRT_SEED: [i32; 6] = {coefficients:?};\n",
        fit.error,
    )
}

/// With the most fraction bits, up to 30, at which no step of Horner's rule overflows for
/// `|t| ≤ 1/2`.
fn to_fixed(coefficients: &[f64]) -> (Vec<i32>, i32) {
    let mut largest = 1.0_f64;
    for t in (-500..=500).map(|step| f64::from(step) / 1000.0) {
        coefficients.iter().rev().fold(0.0, |sum, coefficient| {
            let sum = sum * t + coefficient;
            largest = largest.max(sum.abs()).max(coefficient.abs());
            sum
        });
    }
    let bits = 30 - libm::ilogb(largest * 1.001);
    (coefficients.iter().map(|&value| libm::scalbn(value, bits).round() as i32).collect(), bits)
}
