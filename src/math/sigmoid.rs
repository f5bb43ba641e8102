//! Odd rational functions that rise to exactly ±1.

use crate::simd::Lanes;

/// `x·P(x²)/Q(x²)`, with `x` clamped where that first gives 1. It is odd by construction.
pub(super) struct Sigmoid<const P: usize, const Q: usize> {
    /// Lowest power first.
    pub(super) numerator: [f32; P],
    /// Lowest power first, without the leading 1.
    pub(super) denominator: [f32; Q],
    pub(super) fused_limit: f32,
    pub(super) unfused_limit: f32,
}

impl<const P: usize, const Q: usize> Sigmoid<P, Q> {
    /// `tools/coefficients` finds the limits for this order of operations.
    #[inline(always)]
    pub(super) fn at<V: Lanes>(&self, x: V) -> V {
        let limit = if V::FUSED { self.fused_limit } else { self.unfused_limit };
        let x = x.at_most(V::splat(limit)).at_least(V::splat(-limit));
        let square = x * x;
        let ([numerator @ .., p], [denominator @ .., q]) =
            (self.numerator.as_slice(), self.denominator.as_slice())
        else {
            return x;
        };
        x * horner(V::splat(*p), numerator, square)
            / horner(square + V::splat(*q), denominator, square)
    }
}

#[inline(always)]
fn horner<V: Lanes>(mut sum: V, lower_coefficients: &[f32], x: V) -> V {
    for &coefficient in lower_coefficients.iter().rev() {
        sum = sum.mul_add(x, V::splat(coefficient));
    }
    sum
}
