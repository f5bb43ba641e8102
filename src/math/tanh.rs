//! The hyperbolic tangent.

use super::coefficients::{HALF_R_COTH_R, TANH_FAST, TANH_PRECISE};
use crate::lanes::{Lanes, OddCurve};
use crate::tier::Tier;
use core::f32::consts::{LN_2, LOG2_E};

/// The clamp on `|x|`. At `n = 26` the denominator rounds to the numerator, which gives exactly 1.
pub(crate) const LIMIT: f32 = 26.0 * LN_2 / 2.0;
/// Adding this rounds to an integer, and leaves it in the low bits with the exponent's bias.
pub(crate) const ROUNDER: f32 = (3 << 22) as f32 + 127.0;

/// The public `tanh`, whose `Precise` bound in ULP is too tight for the rational.
#[inline(always)]
pub(crate) fn tanh<V: Lanes, P: Tier>(x: V) -> V {
    if let Some(y) = x.curve_in_integers(OddCurve::Tanh { is_fast: P::FAST }, 1.0, 1.0) {
        return y;
    }
    if P::FAST { rational_tanh::<V, P>(x) } else { reduced_tanh(x) }
}

/// Minimax rationals, of degree 9 over 8 for `Precise` and 5 over 4 for `Fast`. DyT uses these: its
/// contract has room for their roundings, and they take three quarters of the time.
///
/// `Precise` is within 5.1 ULP (worst at 3.8986866), and 5.6 without FMA (at 5.7535). `Fast` is
/// within 9.3e-5, worst at its clamp, 4.9928.
#[inline(always)]
pub(crate) fn rational_tanh<V: Lanes, P: Tier>(x: V) -> V {
    if P::FAST { TANH_FAST.at(x) } else { TANH_PRECISE.at(x) }
}

/// Write `|x| = n·ln(2)/2 + r` with `|r| ≤ ln(2)/4`, so that `e^(2|x|) = s·e^(2r)` with `s = 2^n`.
/// For `A = r·(coth(r) + 1)/2`, `e^(2r)` is exactly `A / (A − r)`, and so
///
/// ```text
/// tanh|x| = N / (N + 2·(A − r)),    N = (s − 1)·A + r
/// ```
///
/// `r·coth(r)` is even and nearly flat: two coefficients give it to 0.04 u. One division serves
/// both the exponential and the quotient. For `n = 0` the numerator is `r` itself, so small
/// inputs lose nothing. For large ones the error of `N` cancels, and the result cannot exceed 1.
///
/// It is within 2.81 ULP (worst at 0.12528582), and 2.91 without FMA (at 0.1252449).
#[inline(always)]
fn reduced_tanh<V: Lanes>(x: V) -> V {
    let (half, one) = (V::splat(0.5), V::splat(1.0));

    let magnitude = x.abs().at_most(V::splat(LIMIT));
    let rounded = magnitude.mul_add(V::splat(2.0 * LOG2_E), V::splat(ROUNDER));
    let r = (rounded - V::splat(ROUNDER)).neg_mul_add(V::splat(LN_2 / 2.0), magnitude);
    let s = rounded.low_bits_as_exponent();

    let [c2, c4] = HALF_R_COTH_R;
    let a = (r * r).mul_add(V::splat(c4), V::splat(c2)).mul_add(r, half).mul_add(r, half);
    let numerator = (s - one).mul_add(a, r);
    (numerator / (a - r).mul_add(V::splat(2.0), numerator)).with_sign_of(x)
}
