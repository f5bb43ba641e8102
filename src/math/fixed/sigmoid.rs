//! `tanh` and `erf`, with no division.
//!
//! `u = (1 − |x|/span)^(2^k)` takes `k` squarings and is close to `e^(−c|x|)`, in which both
//! functions are nearly straight. The result is a minimax polynomial in `u − 1/2` that is 0 at
//! `x = 0`. Each step of Horner's rule halves the errors before it, so early steps need few bits.

use super::arithmetic::{Arithmetic, Errors, Medium, Precision};
use super::coefficients::{CUBIC_TANH, ERF, ISRU_SEED, TANH};
use super::fit::Fit;
use crate::lanes::I32Lanes;

/// An odd curve that rises to 1.
pub trait Shape: Copy {
    const FITS: [Fit; 3];
    const ERRORS: Errors;
    /// Whether its layer shifts the input.
    #[allow(dead_code, reason = "only assembly asks")]
    const HAS_SHIFT: bool;
    /// Whether the polynomial is not the curve, but the seed of [`newton_step`].
    const IS_SEED: bool = false;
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
    if S::IS_SEED {
        let (t, _) = variable::<W, A>(&fit, argument);
        return newton_step(argument, polynomial::<W, A>(&fit, fit.coefficients, t));
    }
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
    polynomial::<W, A>(fit, coefficients, t).xor(sign)
}

/// Horner's rule, to Q30.
#[inline(always)]
fn polynomial<W: I32Lanes, A: Arithmetic>(fit: &Fit, coefficients: &[i32], t: W) -> W {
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
    sum.shift_left(30 - fit.fraction_bits)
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

/// `x / √(1 + x²)` up to `ISRU_REACH`. Its tail is no exponential, so no short polynomial in `u` is
/// accurate there. One gives a seed for the root, which a step of Newton's refines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SeededIsru;

impl Shape for SeededIsru {
    const FITS: [Fit; 3] = [ISRU_SEED; 3];
    /// The worst input is 9.995322.
    const ERRORS: Errors = [None, None, Some(1.2e-5), None];
    const HAS_SHIFT: bool = false;
    const IS_SEED: bool = true;
}

/// From `x` in Q22 and a seed `g ≈ 1/√(1 + x²)` in Q30, to `x / √(1 + x²)` in Q30.
///
/// With `n = x·g`, the seed's residual `1 − (1 + x²)·g²` is `r = 1 − g² − n²`, in which nothing
/// exceeds 1 however large `x` is. The result `n·(1 + r/2)` has 3/2 of the square of the seed's error.
#[inline(always)]
fn newton_step<W: I32Lanes>(x: W, seed: W) -> W {
    let n = x.mul_top(seed).shift_left(10);
    let squares = n.mul_high(n).plus(seed.mul_tops(seed));
    // In Q31 the 1 wraps, and the difference fits.
    let residual = W::splat(i32::MIN).minus(squares.shift_left(3));
    n.plus(residual.mul_top(n))
}
