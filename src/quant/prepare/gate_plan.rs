//! Plans an activation, whose curve's error is multiplied by its input.

use super::curve_fit::{Candidate, Target};
use super::curves::sigmoid;
use super::plan::{FAST_STEPS, Formats, PRECISE_STEPS, Plan, Q30, Request, farthest_input};
use crate::backend::{I16x1, I32x1};
use crate::element::StoredInteger;
use crate::kernel::integer::{Curve, Gate, I16Gate, Sigmoid, weight_shift};
use crate::math::fixed::{
    Argument, Arithmetic, Form, Full, I16_LONG, I16_SHORT, I16Polynomial, Long, Precision, fit,
};
use crate::quant::format::v1::GateShape;
use crate::quant::format::{Section, v2};

/// The output steps for one input step, where the gate is open.
fn gain(request: &Request) -> f64 {
    request.weight / farthest_input(request.input_bits, request.zero_point)
}

/// The curve in one arithmetic, and its error.
fn curve<S: GateShape>(request: &Request, precision: Precision) -> Option<(Sigmoid<S>, f64)> {
    let error = (*S::ERRORS.get(usize::from(precision.code))?)?;
    Some(sigmoid(S::SLOPE * request.input_step, 0.0, request.zero_point)(precision, error))
}

/// A gate in one arithmetic, with all that its error depends on.
struct Offer {
    code: u8,
    argument: Argument,
    /// The largest error of the gate, which is from 0 to 1.
    error: f64,
    /// The input steps below the zero point from which the gate is exactly 0.
    span: f64,
}

#[inline(always)]
fn offer<S: GateShape, A: Arithmetic>(request: &Request) -> Option<Offer> {
    let (Sigmoid(argument, _), error) = curve::<S>(request, A::PRECISION)?;
    let error_of_one = (f64::from(Gate::<S>::one::<I32x1, A>()) * (2.0 / Q30) - 1.0).abs();
    // The margin is for the rounding of the slope.
    let span = 1.001 * fit::<S>(A::PRECISION).span / (S::SLOPE * request.input_step);
    Some(Offer { code: A::CODE, argument, error: (error + error_of_one) / 2.0, span })
}

/// Gives each tier the cheapest arithmetic that keeps its bound.
#[inline(never)]
pub(super) fn on_i32_lanes<S: GateShape>(request: &Request) -> Option<Plan> {
    cheapest(request, &[offer::<S, Long>(request)?, offer::<S, Full>(request)?])
}

#[inline(never)]
fn cheapest(request: &Request, offers: &[Offer; 2]) -> Option<Plan> {
    let (gain, half_range) = (gain(request), f64::from(1 << (request.input_bits - 1)));
    // The gate is in Q30, and each of the kernel's two products drops 32 bits.
    let factor_bits = 34 - weight_shift(request.input_bits) as i32;
    let factor = |shift: i32| libm::scalbn(gain, shift + factor_bits);
    // A larger shift would take the zero point past the 30 bits of a bias.
    let shift = (1..=21).rev().find(|&shift| factor(shift) < f64::from(i32::MAX))?;
    let zero_point = f64::from(request.zero_point);
    // Above zero the gate is at least half open, so larger weights saturate the output.
    let above = (gain * (half_range - zero_point)).min(f64::from(2 << request.output_bits));
    let section = |allowed_steps: f64| {
        offers.iter().find_map(|&Offer { code, argument, error, span }| {
            let weight = above.max(gain * span.min(half_range + zero_point));
            // Rounding the factor and the weight costs 0.32 LSB. Rounding the product down costs
            // nothing, since the bias is whole.
            let steps = weight * error + libm::scalbn(0.32, -shift);
            let Argument { center, shift, slope, .. } = argument;
            let section: Section = [code.into(), center as u32, shift, slope as u32, 0, 0];
            (steps < allowed_steps).then_some(section)
        })
    };
    Some(Plan {
        codes: [0; 2],
        sections: [section(PRECISE_STEPS)?, section(FAST_STEPS)?],
        formats: Formats { weight_unit: factor(shift) / request.weight, result_bits: shift },
    })
}

/// Fits a polynomial to the full arithmetic's curve, for an activation from i8 to i8.
#[inline(never)]
pub(super) fn on_i16_lanes<S: GateShape>(request: &Request) -> Option<Plan> {
    let (curve, error) =
        curve::<S>(request, Full::PRECISION).filter(|_| request.input_bits == 8)?;
    let (at, center) = (&|q| curve.at::<I32x1, Full>(I32x1(q)).0, request.zero_point.into());
    fitted(request, &Target { at, ends: [-128, 127], center, zero: None }, error)
}

/// Tries every input. A runtime's own table is exact, so this keeps within one step of the exact value,
/// and not only of the rounded one.
#[inline(never)]
fn fitted(request: &Request, target: &Target, target_error: f64) -> Option<Plan> {
    let (gain, zero_point) = (gain(request), request.zero_point);
    let allowed = 1.0 - request.weight * target_error / 2.0;
    // The product of a weight and an open gate, which is twice the curve's 1.
    let product = gain * f64::from(65_536 << I16Gate::SHIFT);
    let output_zero_point = f64::from(request.output_zero_point);
    let bias =
        Formats { weight_unit: 0.0, result_bits: I16Gate::SHIFT as i32 }.bias(output_zero_point);
    for (code, is_long) in [(I16_SHORT, false), (I16_LONG, true)] {
        let mut candidate = (I16Polynomial::default(), Form { is_long, reads_i8: true });
        let fit = target.fit(&mut candidate);
        // An open gate must fit 15 bits, with room for the fit's error.
        let factor = libm::ceil(product / (2.0 * (fit.largest_scale * Q30).min(16_300.0)));
        let exact_one = product / (2.0 * factor);
        candidate.set_coefficients(fit.scaled(exact_one / Q30));
        let start = (-zero_point).wrapping_mul(factor as i32) as i16;
        // The second closes the gate exactly, where the inputs reach that far.
        for one in [exact_one as i16, (-candidate.at(-128)) as i16] {
            let gate = I16Gate { polynomial: candidate.0, start, one };
            let holds = |q: i32| {
                let weight = gain * f64::from(q - zero_point);
                let exact = weight * (0.5 + f64::from((target.at)(q)) * (0.5 / Q30));
                let stage = (I16x1(factor as i16), I16x1(bias as i16));
                let got = i8::saturate(gate.at(is_long, I16x1(q as i16), stage).0.into());
                (f64::from(got) - (exact + output_zero_point).clamp(-128.0, 127.0)).abs() <= allowed
            };
            if factor <= f64::from(i16::MAX) && (-128..128).all(holds) {
                let (weight_unit, result_bits) = (factor / request.weight, I16Gate::SHIFT as i32);
                let formats = Formats { weight_unit, result_bits };
                return Some(Plan {
                    codes: [code; 2],
                    sections: v2::encode_i16_gate(gate),
                    formats,
                });
            }
        }
    }
    None
}
