//! Odd rational functions that rise to exactly ±1.

use crate::lanes::Lanes;

/// `x·(c + P(x²)/Q(x²))`, with `x` clamped where that first gives 1. It is odd by construction.
///
/// Splitting off `c` lowers the degree of `P`, which trades a multiplication for an addition.
pub(crate) struct Sigmoid<const N: usize> {
    pub(crate) constant: f32,
    /// Lowest power first.
    pub(crate) numerator: [f32; N],
    /// Lowest power first, without the leading 1.
    pub(crate) denominator: [f32; N],
    pub(crate) fused_limit: f32,
    pub(crate) unfused_limit: f32,
}

impl<const N: usize> Sigmoid<N> {
    /// `dev/coefficients` finds the limits for this order of operations.
    #[inline(always)]
    pub(super) fn at<V: Lanes>(&self, x: V) -> V {
        let limit = if V::FUSED { self.fused_limit } else { self.unfused_limit };
        let x = x.within(limit);
        let square = x * x;
        let ([numerator @ .., p], [denominator @ .., q]) =
            (self.numerator.as_slice(), self.denominator.as_slice())
        else {
            return x;
        };
        let numerator = horner(V::splat(*p), numerator, square);
        let denominator = horner(square + V::splat(*q), denominator, square);
        x * (V::splat(self.constant) + numerator / denominator)
    }
}

#[inline(always)]
fn horner<V: Lanes>(mut sum: V, lower_coefficients: &[f32], x: V) -> V {
    for &coefficient in lower_coefficients.iter().rev() {
        sum = sum.mul_add(x, V::splat(coefficient));
    }
    sum
}
