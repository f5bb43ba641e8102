//! `tanh` and `erf`, with no division.
//!
//! `v = 1 − (1 − x/span)^(2^k)` is close to `1 − e^(−cx)`, in which both functions are nearly
//! straight. It takes `k` squarings, as `v ← 2v − v²`; in that form a product's error shrinks with
//! `v`, where the function is most sensitive. The result is `v·G(v − 1/2)` for a minimax
//! polynomial `G`, so it is 0 at 0, and each step of Horner's rule halves the errors before it.

use super::coefficients::{ERF, TANH};
use super::{Errors, FULL, LONG, MEDIUM, SHORT, product, round_factor};
use crate::simd::Words;

pub struct Fit {
    /// The `x` that an argument of 1 stands for.
    pub(crate) span: f64,
    pub(super) squarings: u32,
    /// The argument is clamped here, in Q27. That keeps `v` below 1 in spite of its errors.
    pub(super) limit: i32,
    pub(super) fraction_bits: u32,
    /// Lowest power first.
    pub(super) coefficients: &'static [i32],
}

/// An odd curve that rises to 1.
pub trait Shape: Copy {
    const FITS: [Fit; 3];
    const ERRORS: Errors;
}

pub(crate) const fn fit<S: Shape>(arithmetic: u8) -> Fit {
    let [short, long, full] = S::FITS;
    match arithmetic {
        SHORT => short,
        MEDIUM | LONG => long,
        FULL.. => full,
    }
}

/// Takes the magnitude of `x / span` in Q27, and gives Q30.
#[inline(always)]
pub(crate) fn sigmoid<S: Shape, W: Words, const ARITHMETIC: u8>(argument: W) -> W {
    let fit = const { fit::<S>(ARITHMETIC) };
    // The steps before the last three are halved often enough for 16 bits to do.
    let exact_steps = if ARITHMETIC == FULL { usize::MAX } else { 3 };
    let mut v = argument.at_most(W::splat(fit.limit)).shift_left(4);
    for _ in 0..fit.squarings {
        v = v.minus(product::<W, ARITHMETIC>(v, v)).shift_left(1);
    }
    // From Q31 to Q32, less 1/2.
    let t = round_factor::<W, ARITHMETIC>(v.shift_left(1).plus(W::splat(i32::MIN)));

    let [lower @ .., highest] = fit.coefficients else { return t };
    let mut g = W::splat(*highest);
    for (power, &coefficient) in lower.iter().enumerate().rev() {
        let term = if power < exact_steps { product::<W, ARITHMETIC>(g, t) } else { g.mul_tops(t) };
        g = term.plus(W::splat(coefficient));
    }
    // Both terms must see the same `g`, to cancel at 0.
    let g = if ARITHMETIC == SHORT { g.top() } else { g };
    product::<W, ARITHMETIC>(g, t).plus(g.shift_right(1)).shift_left(30 - fit.fraction_bits)
}

#[derive(Clone, Copy, Debug)]
pub struct Tanh;

impl Shape for Tanh {
    const FITS: [Fit; 3] = TANH;
    /// Worst at 2.771752, 0.624949, 4.938492 and 0.132320.
    const ERRORS: Errors = [Some(3.3e-4), Some(4.2e-5), Some(1.53e-5), Some(4.2e-7)];
}

#[derive(Clone, Copy, Debug)]
pub struct Erf;

impl Shape for Erf {
    const FITS: [Fit; 3] = ERF;
    /// Worst at 1.546479, 0.587153, 3.295723 and ∞.
    const ERRORS: Errors = [Some(2e-4), Some(3.1e-5), Some(1.22e-5), Some(4.1e-7)];
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::fixed::worst_error;
    use crate::simd::Word;

    fn check<S: Shape, const ARITHMETIC: u8>(exact: fn(f64) -> f64, stride: usize) {
        let x =
            |argument: i32| f64::from(argument) / f64::from(1 << 27) * fit::<S>(ARITHMETIC).span;
        // Past the limit the result stays as it is, and the error moves one way.
        let arguments = (0..=fit::<S>(ARITHMETIC).limit).step_by(stride).chain([i32::MAX]);
        let curve = |argument| (sigmoid::<S, _, ARITHMETIC>(Word(argument)), exact(x(argument)));
        let (error, argument) = worst_error::<ARITHMETIC>(arguments, curve);
        println!("arithmetic {ARITHMETIC}: {error:.3e} at {:.6}", x(argument));
        assert!(error <= S::ERRORS[usize::from(ARITHMETIC)].unwrap());
    }

    fn check_every_arithmetic<S: Shape>(exact: fn(f64) -> f64, stride: usize) {
        check::<S, SHORT>(exact, stride);
        check::<S, MEDIUM>(exact, stride);
        check::<S, LONG>(exact, stride);
        check::<S, FULL>(exact, stride);
    }

    #[test]
    fn the_curves_are_within_their_errors() {
        check_every_arithmetic::<Tanh>(libm::tanh, 101);
        check_every_arithmetic::<Erf>(libm::erf, 101);
    }

    /// Preparing relies on these errors, so this skips no argument.
    #[test]
    #[ignore = "takes a minute; .ci/run runs it"]
    fn the_curves_are_within_their_errors_at_every_argument() {
        check_every_arithmetic::<Tanh>(libm::tanh, 1);
        check_every_arithmetic::<Erf>(libm::erf, 1);
    }
}
