//! The constants of the float curves that a core without an FPU evaluates in integers.

use crate::fixed::{Plan, cubic_tanh};
use crate::minimax;

/// A name, the function, the `x` from which it counts as 1, and the plan. Each span is the one with the least
/// error, from a search in steps of 2%.
type Curve = (&'static str, fn(f64) -> f64, f64, Plan);

const CURVES: [Curve; 6] = [
    ("TANH", libm::tanh, 9.02, Plan { span: 13.65, squarings: 3, degree: 12 }),
    ("TANH_FAST", libm::tanh, 5.0, Plan { span: 6.72, squarings: 2, degree: 5 }),
    ("ERF", libm::erf, 3.92, Plan { span: 4.97, squarings: 2, degree: 11 }),
    ("ERF_FAST", libm::erf, 2.8, Plan { span: 3.55, squarings: 2, degree: 4 }),
    ("CUBIC_TANH", gelu_tanh, 5.4, Plan { span: 6.08, squarings: 2, degree: 12 }),
    ("CUBIC_TANH_FAST", gelu_tanh, 3.8, Plan { span: 5.11, squarings: 2, degree: 4 }),
];

/// The curve of GELU's tanh form, of GELU's own input.
fn gelu_tanh(x: f64) -> f64 {
    cubic_tanh(x * std::f64::consts::FRAC_1_SQRT_2)
}

/// The text of `src/backend/scalar/soft/coefficients.rs`.
pub fn source() -> String {
    "use super::sigmoid::Fit;\nuse super::unpacked::Unpacked;\n".to_owned()
        + &CURVES.map(fit).concat()
}

/// `function(x) ≈ v·P(2v − 1)` with `v = 1 − u`, for least relative error.
fn fit((name, function, limit, plan): Curve) -> String {
    let quotient =
        |t: f64| function(plan.span * plan.share_of_span(0.5 - t / 2.0)) / (0.5 + t / 2.0);
    let end = 1.0 - 2.0 * plan.u(limit);
    let fit = minimax::fit(quotient, |t| 1.0 / quotient(t), -1.0..end, (plan.degree, 0));
    let fixed = |value: f64, bits| libm::scalbn(value, bits).round() as i64;
    let coefficients: Vec<_> = fit.numerator.iter().rev().map(|&value| fixed(value, 30)).collect();
    let (mantissa, exponent) = libm::frexp(1.0 / plan.span);
    format!(
        "\n/// Relative error of the fit: {:.1e}. Error beyond the limit: {:.1e}.\n#[rustfmt::skip]\n\
         pub(super) static {name}: Fit = Fit {{\n    \
         per_span: Unpacked {{ mantissa: {}, exponent: {exponent} }}, limit: {}, squarings: {},\n    \
         coefficients: &{coefficients:?},\n}};\n",
        fit.error,
        1.0 - function(limit),
        fixed(mantissa, 32),
        fixed(limit / plan.span, 32),
        plan.squarings,
    )
}
