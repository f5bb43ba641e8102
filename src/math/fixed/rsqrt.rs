//! The reciprocal square root, with no division.

use super::arithmetic::{Arithmetic, Short};
use super::coefficients::RSQRT_SEED;
use crate::lanes::I32Lanes;

/// `numerator / √radicand` in Q30, for a numerator in Q31 and a radicand from 1/4 to 2 in Q30.
///
/// A polynomial gives `y ≈ 1/√radicand` within 0.6%. Cut to 16 bits, `y` has an exact square, and
/// so a residual `r = 1 − radicand·y²` that is as exact as the arithmetic. The result is
/// `numerator·y·(1 + r/2 + 3r²/8)`, whose series leaves a relative 5r³/16, or 6e-7. The short
/// arithmetic stops after `r/2`, which leaves 6e-5.
#[inline(always)]
pub(crate) fn over_root<W: I32Lanes, A: Arithmetic>(numerator: W, radicand: W) -> W {
    let t = radicand.minus(W::splat(9 << 27)).shift_left(1);
    let [lower @ .., highest] = RSQRT_SEED;
    let mut seed = W::splat(highest);
    for &coefficient in lower.iter().rev() {
        seed = seed.mul_tops(t).plus(W::splat(coefficient));
    }
    let y = seed.shift_left(2).top(); // Q29
    let square = y.mul_tops(y).shift_left(2); // Q28
    let r = W::splat(1 << 26).minus(A::product(radicand, square)).shift_left(11); // Q37

    // As Q38 the same bits are r/2, and r² is Q42.
    let mut correction = r;
    if A::CODE != Short::CODE {
        let r_squared = r.mul_tops(r);
        correction = r.plus(r_squared.shift_right(6)).plus(r_squared.shift_right(7));
    }
    let rough = A::product_with_top(numerator, y).shift_left(2);
    rough.plus(A::product(rough, correction).shift_right(6))
}
