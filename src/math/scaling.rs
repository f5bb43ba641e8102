//! Multiplying by a gain, and powers of two.

use crate::lanes::Lanes;

/// `gain · value`. The usual gain is 1, and a branch that always goes one way costs less.
#[inline(always)]
pub(crate) fn amplify<V: Lanes>(value: V, gain: f32) -> V {
    if is_one(gain) {
        return value;
    }
    core::hint::cold_path();
    value * V::splat(gain)
}

#[inline(always)]
pub(crate) fn is_one(factor: f32) -> bool {
    factor.to_bits() == 1.0_f32.to_bits()
}

/// Whether a factor's magnitude is from `2^-largest_exponent` to `2^largest_exponent`. NaN's is not.
#[inline(always)]
pub(crate) fn is_moderate(factor: f32, largest_exponent: i32) -> bool {
    (pow2(-largest_exponent).to_bits()..=pow2(largest_exponent).to_bits())
        .contains(&factor.abs().to_bits())
}

/// `2^exponent`, for an exponent of a normal f32.
pub(crate) const fn pow2(exponent: i32) -> f32 {
    f32::from_bits(((exponent + 127) as u32) << 23)
}
