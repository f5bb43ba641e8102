//! Plans a layer in the arithmetics on 32-bit lanes whose bounds are known beforehand.

use super::curves::{isru, norm, sigmoid};
use super::gate_plan;
use super::plan::{FAST_STEPS, Formats, PRECISE_STEPS, Plan, Request};
use crate::kernel::integer::{ROOT_ERROR, ROUNDING_ERROR};
use crate::layer::Kind;
use crate::math::fixed::{Arithmetic, CubicTanh, Erf, Full, Medium, PRECISIONS, Precision, Tanh};
use crate::quant::format::v1::Stored;

/// The formats of 32-bit weights, with what it takes to bound an arithmetic's error in them.
#[derive(Clone, Copy)]
pub(super) struct I32Formats {
    /// The largest weight, in output steps for a normalized value of 1.
    weight: f64,
    weight_bits: i32,
    pub(super) formats: Formats,
}

impl I32Formats {
    /// Picks the formats for the largest weight and bias, in output steps. A normalized value has
    /// `fraction_bits`.
    pub(super) fn new(weight: f64, bias: f64, fraction_bits: i32) -> Option<Self> {
        // The margin lets a weight be rounded to 16 bits. The top limit leaves room for a zero point.
        let fits =
            |bits: &i32| libm::scalbn(weight + bias, *bits) < f64::from(i32::MAX - (1 << 15));
        let weight_bits = (8..=24).rev().find(fits)?;
        let (weight_unit, result_bits) =
            (libm::scalbn(1.0, weight_bits), fraction_bits + weight_bits - 32);
        Some(Self { weight, weight_bits, formats: Formats { weight_unit, result_bits } })
    }

    /// The largest error of a result in output steps, from that of a normalized value.
    pub(super) fn steps(self, precision: Precision, error: f64) -> f64 {
        // The product is rounded down, and the bias to nearest.
        self.weight * error
            + libm::scalbn(precision.weight_error * 1.01, -self.weight_bits)
            + libm::scalbn(1.5, -self.formats.result_bits)
    }
}

/// Returns `None` if the layer's range is too wide. A norm with groups has the constants of a norm
/// of one group.
#[inline(never)]
pub(super) fn plan(request: &Request) -> Option<Plan> {
    let &Request { formula, len, input_bits, input_step, zero_point, .. } = request;
    let (slope, squared) =
        (f64::from(formula.parameter) * input_step, request.in_squared_steps(formula.parameter));
    match formula.kind {
        Kind::Dyt => cheapest(request, sigmoid::<Tanh>(slope, 0.0, zero_point)),
        Kind::Derf => cheapest(request, sigmoid::<Erf>(slope, formula.shift.into(), zero_point)),
        Kind::DyIsru => cheapest(request, isru(squared, zero_point, input_bits)),
        Kind::Gelu => gate_plan::on_i32_lanes::<Erf>(request),
        Kind::GeluTanh => gate_plan::on_i32_lanes::<CubicTanh>(request),
        Kind::Silu => gate_plan::on_i32_lanes::<Tanh>(request),
        Kind::RmsNorm
        | Kind::LayerNorm
        | Kind::GroupedRmsNorm
        | Kind::GroupedLayerNorm
        | Kind::GroupNorm => {
            let kernel = norm(len, squared, zero_point);
            cheapest(request, |precision, error| match precision.code {
                Full::CODE => (kernel, error.min(saturating_error(request))),
                _ => (kernel, error),
            })
        }
    }
}

/// The full arithmetic's error in a norm whose largest results saturate, as those of a long group do. The
/// root's error is relative, so it counts only for products that the bias can bring back into range.
fn saturating_error(request: &Request) -> f64 {
    let unsaturated = request.bias + f64::from((1 << request.output_bits) + 4);
    ROOT_ERROR * unsaturated / request.weight + ROUNDING_ERROR
}

/// Gives each tier the cheapest arithmetic that keeps its bound. `kernel` takes an arithmetic and its
/// error, and gives the kernel and this layer's error.
fn cheapest<K: Stored>(
    request: &Request,
    kernel: impl Fn(Precision, f64) -> (K, f64),
) -> Option<Plan> {
    let formats = I32Formats::new(request.weight, request.bias, K::FRACTION_BITS)?;
    let section = |allowed_steps: f64, takes_medium: bool| {
        let offered = PRECISIONS.iter().zip(K::ERRORS);
        let mut wanted =
            offered.filter(|(precision, _)| takes_medium || precision.code != Medium::CODE);
        wanted.find_map(|(&precision, error)| {
            let (kernel, error) = kernel(precision, error?);
            let [a, b, c, d, e] = kernel.encode().map(|constant| constant as u32);
            (formats.steps(precision, error) < allowed_steps).then_some([
                precision.code.into(),
                a,
                b,
                c,
                d,
                e,
            ])
        })
    };
    // With a long multiply, the medium arithmetic is slower than the next. So that `Fast` is never
    // slower than `Precise`, only the norms get it, and their `Fast` never steps down to it.
    let precise = section(PRECISE_STEPS, !K::KIND.is_element_wise())?;
    let fast = section(FAST_STEPS, precise[0] == Medium::CODE.into())?;
    Some(Plan { codes: [0; 2], sections: [precise, fast], formats: formats.formats })
}
