//! The constants of the fixed-point approximations.

use crate::minimax;

/// Each span is the one with the least error, from a search in steps of 3%.
const TANH: [Plan; 3] = [
    Plan { reach: 4.9, span: 7.64, squarings: 3, terms: 4, fraction_bits: 30 },
    Plan { reach: 6.6, span: 10.6, squarings: 3, terms: 7, fraction_bits: 30 },
    Plan { reach: 7.9, span: 12.32, squarings: 3, terms: 10, fraction_bits: 28 },
];
const ERF: [Plan; 3] = [
    Plan { reach: 2.75, span: 3.49, squarings: 2, terms: 5, fraction_bits: 30 },
    Plan { reach: 3.3, span: 4.31, squarings: 2, terms: 8, fraction_bits: 30 },
    Plan { reach: 3.65, span: 4.31, squarings: 2, terms: 11, fraction_bits: 27 },
];

/// A fit up to `reach`, in the variable `v = 1 − (1 − x/span)^(2^squarings)`.
struct Plan {
    reach: f64,
    span: f64,
    squarings: u32,
    terms: usize,
    fraction_bits: i32,
}

/// The text of `src/math/fixed/coefficients.rs`.
pub fn source() -> String {
    let imports = "use super::sigmoid::Fit;\n".to_owned();
    [imports, fits("TANH", libm::tanh, TANH), fits("ERF", libm::erf, ERF), rsqrt_seed()].join("\n")
}

fn fits(name: &str, function: fn(f64) -> f64, plans: [Plan; 3]) -> String {
    let fits = plans.map(|plan| fit(function, plan)).concat();
    format!("#[rustfmt::skip]\npub(super) const {name}: [Fit; 3] = [\n{fits}];\n")
}

/// `function(x) ≈ v·G(v − 1/2)`, for least absolute error.
fn fit(function: fn(f64) -> f64, plan: Plan) -> String {
    let Plan { reach, span, squarings, terms, fraction_bits } = plan;
    let power = f64::from(1 << squarings);
    let x = |v: f64| span * (1.0 - libm::pow(1.0 - v, 1.0 / power));
    let last_v = 1.0 - libm::pow(1.0 - reach / span, power);
    let ratio = |t: f64| function(x(t + 0.5)) / (t + 0.5);
    let fit = minimax::fit(ratio, |t| t + 0.5, -0.5..last_v - 0.5, (terms - 1, 0));
    format!(
        "    // Error of the fit: {:.1e}. Beyond the limit: {:.1e}.\n    Fit {{\n        \
         span: {span:?}, limit: {}, squarings: {squarings}, fraction_bits: {fraction_bits},\n        \
         coefficients: &{:?},\n    }},\n",
        fit.error,
        1.0 - function(reach),
        libm::scalbn(reach / span, 27).round(),
        to_fixed(&fit.numerator, fraction_bits),
    )
}

/// `1/√d` for `d` from 1/4 to 2, as a polynomial in `(d − 9/8)/2`.
fn rsqrt_seed() -> String {
    let root = |t: f64| (2.0 * t + 1.125).sqrt();
    let fit = minimax::fit(|t| 1.0 / root(t), root, -0.4376..0.4376, (5, 0));
    format!(
        "/// In Q27. Relative error of the fit: {:.1e}.\n#[rustfmt::skip]\n\
         pub(super) const RSQRT_SEED: [i32; 6] = {:?};\n",
        fit.error,
        to_fixed(&fit.numerator, 27),
    )
}

/// Checks that no step of Horner's rule overflows for `|t| ≤ 1/2`.
fn to_fixed(coefficients: &[f64], fraction_bits: i32) -> Vec<i32> {
    for t in (-500..=500).map(|step| f64::from(step) / 1000.0) {
        coefficients.iter().rev().fold(0.0, |sum, coefficient| {
            let sum = sum * t + coefficient;
            assert!(sum.abs() < libm::scalbn(0.999, 31 - fraction_bits), "{coefficients:?}");
            sum
        });
    }
    coefficients.iter().map(|&value| libm::scalbn(value, fraction_bits).round() as i32).collect()
}
