//! Numbers with an exponent, for the few operations that a norm needs once a row.

use super::arithmetic::Full;
use super::rsqrt::over_root;
use crate::lanes::I32Lanes;

/// `mantissa · 2^exponent`. Each operation rounds down, by less than a relative 2^-30.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct PseudoFloat {
    /// The mantissa is in `2^30..2^31`, or is 0.
    pub(crate) mantissa: u32,
    pub(crate) exponent: i32,
}

impl PseudoFloat {
    /// Exponents within ± this keep all arithmetic on them far from overflow.
    pub(crate) const EXPONENT_LIMIT: i32 = 1024;
    /// Zero has the least exponent, so that adding it shifts no bit out of the other addend.
    const ZERO: Self = Self { mantissa: 0, exponent: -Self::EXPONENT_LIMIT };

    /// `value · 2^exponent`, for a value that is not 0.
    #[inline]
    pub(crate) fn new<W: I32Lanes>(value: u64, exponent: i32) -> Self {
        let zeros = W::leading_zeros(value);
        Self {
            mantissa: (value.wrapping_shl(zeros) >> 33) as u32,
            exponent: exponent + 33 - zeros as i32,
        }
    }

    /// Converts at preparation time. The value is a product of a few f32, and not negative.
    pub(crate) fn from_f64(value: f64) -> Self {
        if value == 0.0 {
            return Self::ZERO;
        }
        let exponent = libm::ilogb(value) - 30;
        Self { mantissa: libm::scalbn(value, -exponent) as u32, exponent }
    }

    #[inline]
    pub(crate) fn times<W: I32Lanes>(self, other: Self) -> Self {
        Self::new::<W>(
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
    pub(crate) fn rsqrt<W: I32Lanes + Into<i32>>(self) -> (i32, i32) {
        let odd = self.exponent & 1;
        let radicand = W::splat((self.mantissa >> odd) as i32);
        (over_root::<W, Full>(W::splat(1 << 30), radicand).into(), (30 + self.exponent + odd) >> 1)
    }
}

/// `1/√x` from Q16 to Q16, within half a step and a relative 7e-7. Zero saturates.
#[inline]
pub(crate) fn rsqrt_q16<W: I32Lanes + Into<i32>>(x: u32) -> u32 {
    if x == 0 {
        return u32::MAX;
    }
    let (fraction, halved_exponent) = PseudoFloat::new::<W>(x.into(), 0).rsqrt::<W>();
    // The result is 2^24/√x, and `halved_exponent` is from 0 to 16.
    ((fraction as u32).wrapping_shr((halved_exponent + 4) as u32) + 1) >> 1
}
