//! The element-wise layers and the activations, between one unpacking and one packing.
//!
//! `tests.rs` has the error of each, with its worst input.

use super::coefficients::{CUBIC_TANH, CUBIC_TANH_FAST, ERF, ERF_FAST, TANH, TANH_FAST};
use super::sigmoid::Fit;
use super::unpacked::{SIGN, Unpacked, product};
use crate::backend::scalar::I32x1;
use crate::lanes::OddCurve;
use crate::math::fixed::{Full, over_root};
use crate::math::is_one;

/// `gain · curve(slope·x)`
#[inline(always)]
pub(in crate::backend) fn curve(x: f32, curve: OddCurve, slope: f32, gain: f32) -> f32 {
    match fit(curve) {
        Some(fit) => scaled_sigmoid(x, slope, gain, fit),
        None => scaled(x, slope, gain, isru),
    }
}

/// `x · (1 + curve(slope·x)) / 2`, for a positive slope.
#[inline(always)]
pub(in crate::backend) fn gate(x: f32, curve: OddCurve, slope: f32) -> Option<f32> {
    Some(gated(x, slope, fit(curve)?))
}

#[inline(always)]
fn fit(curve: OddCurve) -> Option<&'static Fit> {
    Some(match curve {
        OddCurve::Tanh { is_fast } => {
            if is_fast {
                &TANH_FAST
            } else {
                &TANH
            }
        }
        OddCurve::Erf { is_fast } => {
            if is_fast {
                &ERF_FAST
            } else {
                &ERF
            }
        }
        OddCurve::CubicTanh { is_fast } => {
            if is_fast {
                &CUBIC_TANH_FAST
            } else {
                &CUBIC_TANH
            }
        }
        OddCurve::Isru => return None,
    })
}

#[inline(never)]
fn scaled_sigmoid(x: f32, slope: f32, gain: f32, fit: &Fit) -> f32 {
    scaled(
        x,
        slope,
        gain,
        #[inline(always)]
        |x| fit.at(x),
    )
}

/// The slope and the gain are finite.
#[inline(always)]
fn scaled(x: f32, slope: f32, gain: f32, curve: impl Fn(Unpacked) -> Unpacked) -> f32 {
    let size = x.abs().to_bits();
    if size >= INFINITE && (size > INFINITE || slope.abs().to_bits() == 0) {
        return f32::NAN;
    }
    let sign = x.to_bits() ^ slope.to_bits() ^ gain.to_bits();
    let value = curve(times(Unpacked::of(x), slope)).normalized();
    // A fit's error could pass 1, and with the largest gain overflow.
    if value.exponent > 0 {
        return f32::from_bits(gain.abs().to_bits() | sign & SIGN);
    }
    times(value, gain).packed(sign)
}

const INFINITE: u32 = f32::INFINITY.to_bits();

#[inline(always)]
fn times(value: Unpacked, factor: f32) -> Unpacked {
    if is_one(factor) { value } else { value.times(Unpacked::of(factor)) }
}

#[inline(never)]
fn gated(x: f32, slope: f32, fit: &Fit) -> f32 {
    if x.abs().to_bits() > INFINITE {
        return x;
    }
    let size = Unpacked::of(x);
    let value = fit.at(times(size, slope)).normalized();
    if value.exponent > 0 {
        return if x.is_sign_negative() { 0.0 } else { x };
    }
    let half = value.fraction() >> 1;
    let gate = if x.is_sign_negative() { SIGN - half } else { SIGN + half };
    Unpacked { mantissa: product(size.mantissa, gate), ..size }.normalized().packed(x.to_bits())
}

/// `x / √(1 + x²)`. Of the two terms under the root, the larger is brought to between 1/4 and 1.
#[inline(always)]
fn isru(x: Unpacked) -> Unpacked {
    // From here on the curve rounds to 1.
    if x.exponent > 13 {
        return Unpacked::ONE;
    }
    let (above, below) = (x.exponent.max(0), x.exponent.min(0));
    let square = Unpacked { mantissa: product(x.mantissa, x.mantissa), exponent: 2 * below - 2 };
    let radicand = square.fraction() + (1 << 30 >> (2 * above));
    let root = over_root::<I32x1, Full>(I32x1((x.mantissa >> 1) as i32), I32x1(radicand as i32));
    Unpacked { mantissa: (root.0 as u32) << 1, exponent: below + 1 }
}
