//! Each formula's kernel on 32-bit lanes, with its error for one layer.

use super::plan::farthest_input;
use crate::kernel::integer::{Norm, Sigmoid};
use crate::math::fixed::{Argument, Arithmetic, Full, Isru, Precision, PseudoFloat, Shape, fit};
use core::marker::PhantomData;

/// The kernel of LayerNorm, whose constants RMSNorm shares. `eps` is in squared input steps.
pub(super) fn norm(channels: usize, eps: f64, zero_point: i32) -> Norm<true> {
    let channels = channels as f64;
    Norm {
        zero_point,
        eps: PseudoFloat::from_f64(channels * eps),
        per_channel: PseudoFloat::from_f64(1.0 / channels),
    }
}

/// The kernel of DyT or Derf and its error, for the argument `slope·(q − zero_point) + intercept`.
pub(super) fn sigmoid<S: Shape>(
    slope: f64,
    intercept: f64,
    zero_point: i32,
) -> impl Fn(Precision, f64) -> (Sigmoid<S>, f64) {
    move |precision, curve_error| {
        let span = fit::<S>(precision).span;
        let (argument, error) = Argument::new(slope, intercept, zero_point, span, precision);
        (Sigmoid(argument, PhantomData), curve_error + error)
    }
}

/// The kernel of DyISRU and its error. `beta` is in squared input steps.
pub(super) fn isru(
    beta: f64,
    zero_point: i32,
    input_bits: u32,
) -> impl Fn(Precision, f64) -> (Isru, f64) {
    let farthest = farthest_input(input_bits, zero_point);
    let largest = farthest / libm::sqrt(beta + farthest * farthest);
    move |precision, error| {
        // The default gain is √C rounded to f32, and the bound covers the exact root too.
        let error = error + 6e-8;
        // With a large β the curve stays far below 1, and a calibrated output is that much finer.
        // The full arithmetic can follow, since its error is relative but for two roundings.
        let error = if precision.code == Full::CODE { error * largest + 1e-8 } else { error };
        (Isru::new(beta, zero_point, input_bits), error)
    }
}
