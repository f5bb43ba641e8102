//! `tanh` and `erf`, with no division.
//!
//! `u = (1 − |x|/span)^(2^k)` takes `k` squarings and is close to `e^(−c|x|)`, in which both
//! functions are nearly straight. The result is a minimax polynomial in `u − 1/2` that is 0 at
//! `x = 0`. Each step of Horner's rule halves the errors before it, so early steps need few bits.

use super::arithmetic::{Arithmetic, Errors, Medium, Precision};
use super::coefficients::{CUBIC_TANH, ERF, TANH};
use super::fit::Fit;
use crate::lanes::I32Lanes;

/// An odd curve that rises to 1.
pub trait Shape: Copy {
    const FITS: [Fit; 3];
    const ERRORS: Errors;
    /// Whether its layer shifts the input.
    #[allow(dead_code, reason = "only assembly asks")]
    const HAS_SHIFT: bool;
}

pub(crate) const fn fit<S: Shape>(precision: Precision) -> Fit {
    let [short, long, full] = S::FITS;
    match precision.fit {
        0 => short,
        1 => long,
        _ => full,
    }
}

/// Evaluates the curve, from `x / span` in Q27 to Q30.
#[inline(always)]
pub(crate) fn sigmoid<S: Shape, W: I32Lanes, A: Arithmetic>(argument: W) -> W {
    let fit = const { fit::<S>(A::PRECISION) };
    odd_polynomial::<W, A>(&fit, fit.coefficients, argument)
}

/// The polynomial's variable, and all ones where the argument is negative.
#[inline(always)]
pub(super) fn variable<W: I32Lanes, A: Arithmetic>(fit: &Fit, argument: W) -> (W, W) {
    let sign = argument.shift_right(31);
    let magnitude = argument.xor(sign);
    match A::CODE {
        Medium::CODE => (by_complements(fit, magnitude), sign),
        _ => (by_squares::<W, A>(fit, magnitude), sign),
    }
}

/// Evaluates the polynomial as an odd function. It negates the argument and the result by flipping
/// their bits, which is off by one LSB and saves an instruction.
#[inline(always)]
pub(super) fn odd_polynomial<W: I32Lanes, A: Arithmetic>(
    fit: &Fit,
    coefficients: &[i32],
    argument: W,
) -> W {
    let (t, sign) = variable::<W, A>(fit, argument);
    // The medium arithmetic evaluates at `−t`, so its odd coefficients change sign.
    let signed = |power: usize, value: i32| {
        if A::CODE == Medium::CODE && power % 2 == 1 { -value } else { value }
    };

    let [lower @ .., highest] = coefficients else { return t };
    let mut sum = W::splat(signed(lower.len(), *highest));
    for (power, &coefficient) in lower.iter().enumerate().rev() {
        let term =
            if power < A::PRECISION.wide_steps { A::product(sum, t) } else { sum.mul_tops(t) };
        sum = term.plus(W::splat(signed(power, coefficient)));
    }
    sum.shift_left(30 - fit.fraction_bits).xor(sign)
}

/// `u − 1/2` in Q32.
#[inline(always)]
fn by_squares<W: I32Lanes, A: Arithmetic>(fit: &Fit, magnitude: W) -> W {
    let mut u = W::splat((1 << 27) - 1).minus(magnitude).at_least(W::splat(0)).shift_left(4);
    for _ in 0..fit.squarings {
        u = A::product(u, u);
    }
    // From Q31, the squares are Q30, Q28 and Q24.
    u.shift_left(1 << fit.squarings).plus(W::splat(i32::MIN))
}

/// `1/2 − u` in Q32, rounded for its top 16 bits, from `v = 1 − u` and `v ← 2v − v²`. A square of
/// 16 bits would be too coarse near `x = 0`; this product's error shrinks there.
#[inline(always)]
fn by_complements<W: I32Lanes>(fit: &Fit, magnitude: W) -> W {
    let mut v = magnitude.at_most(W::splat(fit.medium_limit)).shift_left(4);
    for _ in 0..fit.squarings {
        v = v.minus(v.mul_top(v)).shift_left(1);
    }
    v.shift_left(1).plus(W::splat(i32::MIN + (1 << 15)))
}

#[derive(Clone, Copy, Debug)]
pub struct Tanh;

impl Shape for Tanh {
    const FITS: [Fit; 3] = TANH;
    /// The worst inputs, in the same order, are 0.226102, 0.619642, 4.540334 and 0.193749.
    const ERRORS: Errors = [Some(1.32e-3), Some(4.1e-5), Some(1.1e-5), Some(5.9e-7)];
    const HAS_SHIFT: bool = false;
}

#[derive(Clone, Copy, Debug)]
pub struct Erf;

impl Shape for Erf {
    const FITS: [Fit; 3] = ERF;
    /// The worst inputs, in the same order, are 0.447017, 0.585791, 0.012306 and 0.018019.
    const ERRORS: Errors = [Some(1.22e-3), Some(3.1e-5), Some(1.5e-5), Some(3.7e-7)];
    const HAS_SHIFT: bool = true;
}

/// `tanh(2/√π · (x + 0.08943·x³))`, which the tanh form of GELU has in the place of `erf`.
#[derive(Clone, Copy, Debug)]
pub struct CubicTanh;

impl Shape for CubicTanh {
    const FITS: [Fit; 3] = CUBIC_TANH;
    /// The worst inputs are 0.010598 and any past the span.
    const ERRORS: Errors = [None, None, Some(1.9e-5), Some(6.2e-7)];
    const HAS_SHIFT: bool = false;
}
