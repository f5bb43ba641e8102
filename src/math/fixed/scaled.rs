//! Numbers with an exponent, for the few operations that a norm needs once a row.

use super::FULL;
use super::rsqrt::over_root;
use crate::simd::Word;

/// `mantissa · 2^exponent`. Each operation rounds down, by less than a relative 2^-30.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scaled {
    /// In `2^30..2^31`, or 0.
    pub(crate) mantissa: u32,
    pub(crate) exponent: i32,
}

impl Scaled {
    /// Exponents within ± this keep all arithmetic on them far from overflow.
    pub(crate) const EXPONENT_LIMIT: i32 = 1024;
    /// Its exponent is the least, so that adding it shifts nothing out.
    const ZERO: Self = Self { mantissa: 0, exponent: -Self::EXPONENT_LIMIT };

    /// `value · 2^exponent`, for a value that is not 0.
    #[inline]
    pub(crate) fn new(value: u64, exponent: i32) -> Self {
        let zeros = value.leading_zeros();
        Self {
            mantissa: (value.wrapping_shl(zeros) >> 33) as u32,
            exponent: exponent + 33 - zeros as i32,
        }
    }

    /// For preparing. The value is a product of a few f32, and not negative.
    pub(crate) fn from_f64(value: f64) -> Self {
        if value == 0.0 {
            return Self::ZERO;
        }
        let exponent = libm::ilogb(value) - 30;
        Self { mantissa: libm::scalbn(value, -exponent) as u32, exponent }
    }

    #[inline]
    pub(crate) fn times(self, other: Self) -> Self {
        Self::new(
            u64::from(self.mantissa) * u64::from(other.mantissa),
            self.exponent + other.exponent,
        )
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        let sum = large.mantissa + (small.mantissa >> (large.exponent - small.exponent).min(31));
        let carry = sum >> 31;
        Self { mantissa: sum >> carry, exponent: large.exponent + carry as i32 }
    }

    /// `(y, h)` with `1/√self = y · 2^(−29 − h)`, where `h` is `log2 √self`, rounded.
    #[inline]
    pub(crate) fn rsqrt(self) -> (i32, i32) {
        let odd = self.exponent & 1;
        let radicand = Word((self.mantissa >> odd) as i32);
        (over_root::<_, FULL>(Word(1 << 30), radicand).0, (30 + self.exponent + odd) >> 1)
    }
}
