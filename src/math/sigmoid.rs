//! Odd rational functions that rise to exactly ±1.

use crate::lanes::Lanes;

/// `x·(c + P(x²)/Q(x²))`, with `x` clamped where that first gives 1. It is odd by construction.
///
/// Splitting off `c` lowers the degree of `P`, which trades a multiplication for an addition.
#[derive(Clone, Copy)]
pub(crate) struct Sigmoid<const N: usize> {
    pub(crate) constant: f32,
    /// The coefficients of `P`, lowest power first.
    pub(crate) numerator: [f32; N],
    /// The coefficients of `Q`, lowest power first, without the leading 1.
    pub(crate) denominator: [f32; N],
    pub(crate) fused_limit: f32,
    pub(crate) unfused_limit: f32,
}

impl<const N: usize> Sigmoid<N> {
    /// `gain` times the same curve of `slope·x`, for factors from 2^-10 to 2^10, with which nothing overflows.
    ///
    /// The powers of `1/slope²` keep the denominator's leading 1. Their base errs by 3 u, which is as if the
    /// slope were 1.5 u off. All terms are positive, so the coefficients' own roundings add at most 7 u, and
    /// the limits may be that far from `±gain`. Powers of two change no bit.
    #[inline(always)]
    pub(crate) fn stretched(mut self, slope: f32, gain: f32) -> Self {
        let (span, factor, mut power) = (1.0 / slope, slope * gain, 1.0);
        for (p, q) in self.numerator.iter_mut().zip(&mut self.denominator).rev() {
            power *= span * span;
            (*p, *q) = (*p * factor * power, *q * power);
        }
        let [fused_limit, unfused_limit] =
            [self.fused_limit * span.abs(), self.unfused_limit * span.abs()];
        Self { constant: self.constant * factor, fused_limit, unfused_limit, ..self }
    }

    /// Evaluates the curve. `dev/coefficients` finds the limits for exactly this order of operations.
    #[inline(always)]
    pub(crate) fn at<V: Lanes>(&self, x: V) -> V {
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
