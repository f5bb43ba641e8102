//! `tanh` and its kin, to a relative error.
//!
//! As in `math/fixed/sigmoid.rs`, these are nearly straight in `v = 1 − (1 − x/span)^(2^k)`. Here the
//! curve is `v·P(2v − 1)`, and `v` keeps its exponent, so a small input loses nothing. Each of the `k`
//! steps is `v ← 2v·(1 − v/2)`, which takes one product.

use super::unpacked::{Unpacked, product, signed_product};
use crate::backend::scalar::barrier::compiler_barrier;

pub(super) struct Fit {
    pub(super) per_span: Unpacked,
    /// The share of the span, in Q32, from which the curve is 1.
    pub(super) limit: u32,
    pub(super) squarings: u32,
    /// The coefficients of `P` in Q30, highest power first.
    pub(super) coefficients: &'static [i32],
}

impl Fit {
    /// The result is at most 1, and its mantissa may lack a few leading bits.
    #[inline(always)]
    pub(super) fn at(&self, x: Unpacked) -> Unpacked {
        let mut v = x.times(self.per_span);
        if v.exponent > 0 || v.fraction() >= self.limit {
            return Unpacked::ONE;
        }
        // Up to the limit `v` stays below 1.
        let (mut fraction, mut steps) = (v.fraction(), 0);
        while steps < self.squarings {
            v.mantissa -= product(v.mantissa, fraction >> 1);
            steps += 1;
            fraction = v.fraction() << steps;
            compiler_barrier();
        }
        let (t, mut sum) = ((fraction ^ 1 << 31) as i32, 0);
        for &coefficient in self.coefficients {
            sum = (signed_product(sum, t) << 1).wrapping_add(coefficient);
            compiler_barrier();
        }
        let v = Unpacked { exponent: v.exponent + steps as i32, ..v }.normalized();
        Unpacked { mantissa: product(v.mantissa, (sum as u32) << 1), exponent: v.exponent + 1 }
    }
}
