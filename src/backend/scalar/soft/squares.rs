//! A sum of squares in integers, for a core on which each float operation is a call.

use crate::backend::scalar::I32x1;
use crate::lanes::I32Lanes;

/// The bits below the last place of the largest square so far.
const GUARD_BITS: u32 = 16;

/// Each square keeps 28 bits, and loses 2^-44 of the largest when it is added. Over 65,536 values
/// that is within 2^-27, and the rounding to f32 brings it to 1.2 u.
#[derive(Clone, Copy, Default)]
pub(in crate::backend) struct SumOfSquares {
    sum: u64,
    /// The largest biased exponent so far.
    exponent: u32,
}

impl SumOfSquares {
    /// Adds `x²`. A subnormal adds nothing, since its square underflows in f32 too.
    #[inline(always)]
    pub(in crate::backend) fn add(&mut self, x: f32) {
        let exponent = x.abs().to_bits() >> 23;
        // The second test keeps a row that is longer than the contract's from overflowing.
        while exponent > self.exponent || self.sum >> 62 != 0 {
            let rise = exponent.saturating_sub(self.exponent).clamp(1, 31);
            (self.sum, self.exponent) = (self.sum >> (2 * rise), self.exponent + rise);
        }
        let below = self.exponent - exponent;
        if exponent > 0 && below < 24 {
            let significand = I32x1(((x.to_bits() << 8 | 1 << 31) >> 1) as i32);
            let square = significand.mul_high(significand).0 as u32;
            self.sum += u64::from(square) << GUARD_BITS >> (2 * below);
        }
    }

    /// The sum as an f32: NaN if it is not finite, and 0 if it is not normal.
    #[inline(always)]
    pub(in crate::backend) fn total(self) -> f32 {
        // The square of 1.0 is 2^(28 + GUARD_BITS) here, at an exponent of 127. No sum but 0 is less.
        let (high, low) = ((self.sum >> 32) as u32, self.sum as u32);
        let zeros = high.leading_zeros() as i32;
        let exponent = 63 - zeros - 28 - GUARD_BITS as i32 + 2 * self.exponent as i32 - 127;
        match exponent {
            ..1 => 0.0,
            1..254 => {
                let significand =
                    (high.wrapping_shl(zeros as u32) | low.wrapping_shr(32 - zeros as u32)) >> 7;
                f32::from_bits((((exponent - 1) as u32) << 23) + ((significand + 1) >> 1))
            }
            _ => f32::NAN,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SumOfSquares;

    fn total(row: impl Iterator<Item = f32>) -> f32 {
        let mut sum = SumOfSquares::default();
        row.for_each(|x| sum.add(x));
        sum.total()
    }

    #[test]
    fn is_within_its_bound_at_every_magnitude() {
        for exponent in (-60..=50).step_by(5) {
            for (len, growth) in [(1, 1.0), (100, 1.1), (100, 0.9), (65_536, 1.0), (1 << 20, 1.0)] {
                let row = (0..len).map(|at| {
                    libm::scalbnf(-1.99, exponent) * libm::powf(growth, at as f32 - 99.0).min(2.0)
                });
                let exact: f64 = row.clone().map(|x| f64::from(x) * f64::from(x)).sum();
                assert!(
                    (f64::from(total(row)) / exact - 1.0).abs() < 7.2e-8,
                    "{len} of 2^{exponent}"
                );
            }
        }
    }

    #[test]
    fn what_f32_cannot_hold_is_0_or_nan() {
        for x in [0.0, 1e-40, 1e-20] {
            assert_eq!(total([x; 3].into_iter()), 0.0);
        }
        for x in [1e20, f32::MAX, f32::INFINITY, f32::NAN] {
            assert!(total([1.0, x, 1.0].into_iter()).is_nan());
        }
    }
}
