//! Conversions of f16 that are short enough to inline, for an FPU that has none. It does the work for
//! subnormals. Their results are those of the `half` crate, but for a NaN's payload.

use crate::math::pow2;
use half::f16;

/// The difference of the two formats' exponent biases.
const REBIAS: u32 = 127 - 15;

#[inline(always)]
pub(super) fn widen_f16(value: f16) -> f32 {
    // The sign fills the top four bits, and the exponent has the next five.
    let bits = (i32::from(value.to_bits() as i16) << 13) as u32;
    if !value.is_finite() {
        core::hint::cold_path();
        return f32::from_bits(bits | 0x7000_0000);
    }
    f32::from_bits(bits & !0x7000_0000) * pow2(REBIAS as i32)
}

#[inline(always)]
pub(super) fn narrow_to_f16(value: f32) -> f16 {
    let (size, sign) = (value.abs().to_bits(), value.to_bits() >> 31 << 15);
    let above_subnormals = size.wrapping_sub((REBIAS + 1) << 23);
    let bits = if above_subnormals < 30 << 23 {
        // This rounds to nearest even, and a carry from the largest exponent gives ∞.
        (above_subnormals + (1 << 23) + 0xfff + (size >> 13 & 1)) >> 13
    } else {
        core::hint::cold_path();
        match size {
            // The last place of a half is that of the subnormals.
            _ if (above_subnormals as i32) < 0 => (value.abs() + 0.5).to_bits(),
            ..=0x7f80_0000 => 0x7c00,
            _ => 0x7e00,
        }
    };
    f16::from_bits((bits | sign) as u16)
}

#[test]
fn both_agree_with_the_half_crate() {
    let is_same = |a: f32, b: f32| a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan();
    for half in (0..=u16::MAX).map(f16::from_bits) {
        assert!(is_same(widen_f16(half), half.to_f32()), "{half}");
    }
    // Every f16 and every tie between two has zeros in its low 12 bits.
    let ties = (0..1 << 20).map(|top: u32| top << 12);
    for value in ties.flat_map(|bits| [bits.wrapping_sub(1), bits, bits + 1]).map(f32::from_bits) {
        assert!(is_same(narrow_to_f16(value).to_f32(), f16::from_f32(value).to_f32()), "{value:e}");
    }
}
