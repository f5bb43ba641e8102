//! The reciprocal square root, with no division.

use super::coefficients::RSQRT_SEED;
use super::{SHORT, Scaled, product, product_with_top};
use crate::simd::Words;

/// `numerator / √radicand` in Q30, for a numerator in Q31 and a radicand from 1/4 to 2 in Q30.
///
/// A polynomial gives `y ≈ 1/√radicand` within 0.6%. Cut to 16 bits, `y` has an exact square, and
/// so a residual `r = 1 − radicand·y²` that is as exact as the arithmetic. The result is
/// `numerator·y·(1 + r/2 + 3r²/8)`, whose series leaves a relative 5r³/16, or 6e-7. The short
/// arithmetic stops after `r/2`, which leaves 6e-5.
#[inline(always)]
pub(super) fn over_root<W: Words, const ARITHMETIC: u8>(numerator: W, radicand: W) -> W {
    let t = radicand.minus(W::splat(9 << 27)).shift_left(1);
    let [lower @ .., highest] = RSQRT_SEED;
    let mut seed = W::splat(highest);
    for &coefficient in lower.iter().rev() {
        seed = seed.mul_tops(t).plus(W::splat(coefficient));
    }
    let y = seed.shift_left(2).top(); // Q29
    let square = y.mul_tops(y).shift_left(2); // Q28
    let r = W::splat(1 << 26).minus(product::<W, ARITHMETIC>(radicand, square)).shift_left(11); // Q37

    // As Q38 the same bits are r/2, and r² is Q42.
    let mut correction = r;
    if ARITHMETIC != SHORT {
        let r_squared = r.mul_tops(r);
        correction = r.plus(r_squared.shift_right(6)).plus(r_squared.shift_right(7));
    }
    let rough = product_with_top::<W, ARITHMETIC>(numerator, y).shift_left(2);
    rough.plus(product::<W, ARITHMETIC>(rough, correction).shift_right(6))
}

/// `1/√x` from Q16 to Q16, within half a step and a relative 7e-7. Zero saturates.
#[inline]
pub(crate) fn rsqrt_q16(x: u32) -> u32 {
    if x == 0 {
        return u32::MAX;
    }
    let (fraction, halved_exponent) = Scaled::new(x.into(), 0).rsqrt();
    // The result is 2^24/√x, and `halved_exponent` is from 0 to 16.
    ((fraction as u32).wrapping_shr((halved_exponent + 4) as u32) + 1) >> 1
}
