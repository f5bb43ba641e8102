//! A float's magnitude as two integers, which several operations can share before one rounding.

use crate::backend::scalar::barrier::compiler_barrier;

/// `mantissa · 2^(exponent − 32)`. The mantissa's top bit is set, unless a method says otherwise.
#[derive(Clone, Copy)]
pub(super) struct Unpacked {
    pub(super) mantissa: u32,
    pub(super) exponent: i32,
}

/// The exponent of ∞, and negated that of 0. No finite factor brings either back into range.
const EXTREME: i32 = 1000;
pub(super) const SIGN: u32 = 1 << 31;

impl Unpacked {
    pub(super) const ONE: Self = Self { mantissa: SIGN, exponent: 1 };

    /// The magnitude of anything but a NaN.
    #[inline(always)]
    pub(super) fn of(value: f32) -> Self {
        let (mantissa, biased) = (value.to_bits() << 8, value.to_bits() << 1 >> 24);
        let normal = Self { mantissa: mantissa | SIGN, exponent: biased as i32 - 126 };
        if biased.wrapping_sub(1) < 254 { normal } else { Self::of_rare(mantissa, biased) }
    }

    #[cold]
    #[inline(never)]
    fn of_rare(mantissa: u32, biased: u32) -> Self {
        match biased {
            0 => Self { mantissa, exponent: -125 }.normalized(),
            _ => Self { mantissa: SIGN, exponent: EXTREME },
        }
    }

    /// Takes any mantissa. Few bits are missing as a rule, so a loop is the cheapest way.
    #[inline(always)]
    pub(super) fn normalized(mut self) -> Self {
        if self.mantissa == 0 {
            return Self { mantissa: SIGN, exponent: -EXTREME };
        }
        while self.mantissa < SIGN {
            self = Self { mantissa: self.mantissa << 1, exponent: self.exponent - 1 };
            compiler_barrier();
        }
        self
    }

    #[inline(always)]
    pub(super) fn times(self, other: Self) -> Self {
        let mantissa = product(self.mantissa, other.mantissa);
        Self { mantissa, exponent: self.exponent + other.exponent }.normalized()
    }

    /// The value in Q32, for an exponent of at most 0.
    #[inline(always)]
    pub(super) fn fraction(self) -> u32 {
        self.mantissa.checked_shr(self.exponent.wrapping_neg() as u32).unwrap_or(0)
    }

    /// Rounds to nearest, with ties away from zero. The value is at most `f32::MAX`.
    #[inline(always)]
    pub(super) fn packed(self, sign: u32) -> f32 {
        // The leading bit adds 1 to the exponent, and so does a carry out of the rounding.
        let (biased, doubled) = match self.exponent + 125 {
            biased @ 0.. => (biased as u32, self.mantissa >> 7),
            below => (0, Self { exponent: below - 7, ..self }.fraction()),
        };
        f32::from_bits(((biased << 23) + ((doubled + 1) >> 1)) | (sign & SIGN))
    }
}

/// `a·b / 2^32`, rounded down. A Cortex-M0 leaves out the product of the low halves, and is then up to 2
/// lower.
#[inline(always)]
pub(super) fn product(a: u32, b: u32) -> u32 {
    if !by_halves() {
        return ((u64::from(a) * u64::from(b)) >> 32) as u32;
    }
    let (a_high, b_high) = (a >> 16, b >> 16);
    a_high * b_high + ((a_high * (b & 0xffff)) >> 16) + ((b_high * (a & 0xffff)) >> 16)
}

/// [`product`] of signed numbers, within 1.5 of the exact one on a Cortex-M0.
#[inline(always)]
pub(super) fn signed_product(a: i32, b: i32) -> i32 {
    if !by_halves() {
        return ((i64::from(a) * i64::from(b)) >> 32) as i32;
    }
    let (a_high, b_high) = (a >> 16, b >> 16);
    a_high * b_high + ((a_high * (b & 0xffff)) >> 16) + ((b_high * (a & 0xffff)) >> 16) + 1
}

#[inline(always)]
fn by_halves() -> bool {
    cfg_select! {
        test => { super::tests::BY_HALVES.get() }
        _ => { cfg!(thumb1) }
    }
}
