//! Plans a layer in the arithmetics 4 to 7, which serve only some layers, if they keep its bound.

use super::curve_fit::{Candidate, Fit, Target};
use super::curves::{isru, sigmoid};
use super::gate_plan;
use super::i32_plan::I32Formats;
use super::plan::{FAST_STEPS, Formats, PRECISE_STEPS, Plan, Q30, Request};
use crate::backend::I32x1;
use crate::kernel::integer::{Curve, I16Norm, MOST_SUMMED, RELATIVE_ERROR};
use crate::layer::Kind;
use crate::math::fixed::{
    Arithmetic, CubicTanh, Erf, Errors, Form, Full, I16_LONG, I16_SHORT, I16Polynomial, I32_FITTED,
    I32_NEWTON, I32Polynomial, ISRU_ERRORS, Long, Precision, SeededIsru, Shape, Short, Tanh,
};
use crate::quant::format::v2::{self, I16_SHIFTS, STEEPEST_SEEDED};

pub(super) fn plan(request: &Request) -> Option<Plan> {
    let &Request { formula, input_bits, input_step: step, zero_point, .. } = request;
    let (slope, squared) =
        (f64::from(formula.parameter) * step, request.in_squared_steps(formula.parameter));
    match formula.kind {
        // A big-endian CPU could not load 16-bit weights.
        _ if cfg!(target_endian = "big") && request.output_bits == 8 => None,
        Kind::DyIsru => curve(request, 0.0, isru(squared, zero_point, input_bits))
            .or_else(|| seeded_isru(request, squared)),
        _ if request.output_bits == 16 => None,
        Kind::Gelu => gate_plan::on_i16_lanes::<Erf>(request),
        Kind::GeluTanh => gate_plan::on_i16_lanes::<CubicTanh>(request),
        Kind::Silu => gate_plan::on_i16_lanes::<Tanh>(request),
        Kind::Dyt => curve(request, 0.0, sigmoid::<Tanh>(slope, 0.0, zero_point)),
        Kind::Derf => {
            let shift = f64::from(formula.shift);
            // Without a slope the curve is constant, and has no sign to flip.
            let crossing = if slope == 0.0 && shift != 0.0 {
                f64::NEG_INFINITY
            } else if shift == 0.0 {
                0.0
            } else {
                -shift / slope
            };
            curve(request, crossing, sigmoid::<Erf>(slope, shift, zero_point))
        }
        Kind::RmsNorm | Kind::GroupedRmsNorm => norm::<false>(request, squared),
        Kind::LayerNorm | Kind::GroupedLayerNorm | Kind::GroupNorm => {
            norm::<true>(request, squared)
        }
    }
}

/// The formats of 16-bit weights, where `one` stands for a normalized value of 1. Also returns the
/// steps that rounding a weight and a bias costs. Rounding the product down costs nothing: the bias
/// is whole, so the final shift would drop those bits too.
fn i16_formats(request: &Request, one: f64) -> Option<(Formats, f64)> {
    I16_SHIFTS.rev().find_map(|shift| {
        let (places, result_bits) = (f64::from(1 << shift), shift as i32);
        let weight_unit = 65536.0 * places / one;
        let fits =
            request.weight * weight_unit < 32767.0 && (request.bias + 129.0) * places < 32767.0;
        fits.then_some((Formats { weight_unit, result_bits }, (0.25 + 0.5) / places))
    })
}

#[inline(never)]
fn norm<const CENTERED: bool>(request: &Request, eps: f64) -> Option<Plan> {
    // These lanes take the sum of the squares of i8 in 32 bits.
    if request.len > MOST_SUMMED {
        return None;
    }
    let (norm, one, error) = I16Norm::<CENTERED>::new(request.len, request.input_bits, eps)?;
    let (formats, rounding) = i16_formats(request, one)?;
    // A larger product saturates the output, with or without the relative error.
    let unsaturated = request.weight.min(request.bias + 260.0);
    let steps = request.weight * error / one + unsaturated * RELATIVE_ERROR + rounding;
    (steps < PRECISE_STEPS).then(|| Plan {
        codes: [I16_SHORT; 2],
        sections: v2::encode_norm(norm),
        formats,
    })
}

/// Fits a polynomial to the full arithmetic's curve, which is 0 at `crossing` steps from the zero
/// point.
fn curve<C: Curve>(
    request: &Request,
    crossing: f64,
    kernel: impl Fn(Precision, f64) -> (C, f64),
) -> Option<Plan> {
    let [.., error] = C::ERRORS;
    let (kernel, error) = kernel(Full::PRECISION, error?);
    let most = (1 << (request.input_bits - 1)) - 1;
    let center = (f64::from(request.zero_point) + crossing)
        .max(f64::from(-most - 1))
        .min(f64::from(most) + 0.5);
    let (at, zero) = (
        &|q| kernel.at::<I32x1, Full>(I32x1(q)).0,
        (crossing == 0.0).then_some(request.zero_point),
    );
    let target = Target { at, ends: [-most - 1, most], center, zero };
    if request.output_bits == 8 {
        on_i16_lanes(request, &target, error)
    } else {
        on_i32_lanes(request, &target, error)
    }
}

#[inline(never)]
fn on_i16_lanes(request: &Request, target: &Target, target_error: f64) -> Option<Plan> {
    let reads_i8 = request.input_bits == 8;
    let [mut short, mut long] =
        [false, true].map(|is_long| (I16Polynomial::default(), Form { is_long, reads_i8 }));
    let keeps = |candidate: &mut dyn Candidate, fit: &Fit, scale: f64, steps: f64| {
        let (formats, rounding) = i16_formats(request, scale * Q30)?;
        let allowed = ((steps - rounding) / request.weight - target_error).min(1.0);
        (scale <= fit.largest_scale && target.holds(candidate, fit, scale, allowed * Q30))
            .then_some(formats)
    };
    let plan = |formats, tiers: [(I16Polynomial, Form); 2]| Plan {
        codes: tiers.map(|(_, form)| if form.is_long { I16_LONG } else { I16_SHORT }),
        sections: tiers.map(|(polynomial, _)| v2::encode_i16_polynomial(polynomial)),
        formats,
    };
    let short_fit = target.fit(&mut short);
    if let Some(formats) = keeps(&mut short, &short_fit, short_fit.largest_scale, PRECISE_STEPS) {
        return Some(plan(formats, [short; 2]));
    }
    // The tiers share their weights, so both polynomials must have the same scale.
    let long_fit = target.fit(&mut long);
    let scale = long_fit.largest_scale;
    let formats = keeps(&mut long, &long_fit, scale, PRECISE_STEPS)?;
    let fast = keeps(&mut short, &short_fit, scale, FAST_STEPS).map_or(long, |_| short);
    Some(plan(formats, [long, fast]))
}

#[inline(never)]
fn on_i32_lanes(request: &Request, target: &Target, target_error: f64) -> Option<Plan> {
    let mut polynomial = I32Polynomial::over(1.0);
    let fit = target.fit(&mut polynomial);
    let scale = fit.largest_scale;
    let unscaled = I32Formats::new(request.weight / scale, request.bias, 30)?;
    let allowed = ((PRECISE_STEPS - unscaled.steps(Long::PRECISION, 0.0)) / request.weight
        - target_error)
        .min(1.0);
    let formats = Formats { weight_unit: unscaled.formats.weight_unit / scale, ..unscaled.formats };
    let holds = target.holds(&mut polynomial, &fit, scale, allowed * Q30);
    holds.then(|| Plan {
        codes: [I32_FITTED; 2],
        sections: v2::encode_i32_polynomial(polynomial),
        formats,
    })
}

/// `beta` is in squared input steps. A layer that the short arithmetic serves is faster there.
#[inline(never)]
fn seeded_isru(request: &Request, beta: f64) -> Option<Plan> {
    // The kernel's `x` is in Q22, and its product drops 16 bits.
    let slope = libm::round(libm::scalbn(1.0 / libm::sqrt(beta), 38));
    let formats = I32Formats::new(request.weight, request.bias, 30)?;
    let holds = |precision: Precision, errors: Errors, more: f64| {
        let error = errors.get(usize::from(precision.code)).copied().flatten();
        error.is_some_and(|error| formats.steps(precision, error + more) < PRECISE_STEPS)
    };
    // Rounding the slope moves `x` by 2^-24 at most, and the default gain is rounded to f32.
    let is_right = request.output_bits == 16
        && slope <= STEEPEST_SEEDED.into()
        && holds(Long::PRECISION, SeededIsru::ERRORS, 1.2e-7);
    (is_right && !holds(Short::PRECISION, ISRU_ERRORS, 6e-8)).then(|| Plan {
        codes: [I32_NEWTON; 2],
        sections: v2::encode_seeded_isru(slope as u32),
        formats: formats.formats,
    })
}
