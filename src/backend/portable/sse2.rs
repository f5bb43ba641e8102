//! What `wide` lacks, on SSE2. This set has no f16 conversion, so integer lanes do it.

use crate::backend::simd::{intrinsic, native_functions, partial};
use crate::backend::x86::*;
use crate::lanes::CachePolicy;
use wide::{f32x4, i16x8, i32x4, u32x4};

pub(super) const NAME: &str = "sse2";
pub(super) const ESTIMATE_ERROR: f32 = RSQRTPS_ERROR;

/// The difference of the two formats' exponent biases, in f32's exponent field.
const REBIAS: u32 = (127 - 15) << 23;
const SMALLEST_NORMAL_F16: f32 = 1.0 / 16384.0;

native_functions! {
    fn rsqrt_estimate(values: f32x4) -> f32x4 => intrinsic!(_mm_rsqrt_ps(values.into())).into();
    // With a NaN, x86 returns the second operand.
    fn at_most(values: f32x4, limit: f32x4) -> f32x4
        => intrinsic!(_mm_min_ps(limit.into(), values.into())).into();
    fn at_least(values: f32x4, limit: f32x4) -> f32x4
        => intrinsic!(_mm_max_ps(limit.into(), values.into())).into();
    /// Moves the first four 16-bit values to the high halves of the lanes.
    fn into_high_halves(halves: u32x4) -> u32x4
        => intrinsic!(_mm_unpacklo_epi16(_mm_setzero_si128(), halves.into())).into();
    fn to_f16(first: f32x4, second: f32x4) -> u32x4
        => high_halves(round_to_f16(first), round_to_f16(second));
    fn to_i16(first: i32x4, second: i32x4) -> u32x4
        => intrinsic!(_mm_packs_epi32(first.into(), second.into())).into();
    fn requantized_bytes(first: i16x8, second: i16x8) -> u32x4 => i16_to_i8(first, second);
    fn mul_tops(a: i32x4, b: i32x4) -> i32x4
        => intrinsic!(_mm_madd_epi16(a.into(), (b & i32x4::splat(-1 << 16)).into())).into();
    /// Packs the high halves of eight lanes.
    fn high_halves(first: u32x4, second: u32x4) -> u32x4 => {
        let (first, second) = (first.into(), second.into());
        intrinsic!(_mm_packs_epi32(_mm_srai_epi32::<16>(first), _mm_srai_epi32::<16>(second))).into()
    };
    fn from_f16(halves: u32x4) -> f32x4 => {
        let bits = into_high_halves(halves);
        let sign = bits & u32x4::splat(1 << 31);
        let rebiased = ((bits ^ sign) >> 3) + u32x4::splat(REBIAS);
        let normal = f32x4::from_bits(rebiased);
        // A subnormal `s` has now become `(s + smallest) / 2`. Undoing that lowers no other value.
        let finite = at_most(normal, normal + normal - f32x4::splat(SMALLEST_NORMAL_F16));
        let infinite = normal.simd_ge(f32x4::splat(65536.0)) & f32x4::splat(f32::INFINITY);
        finite | infinite | f32x4::from_bits(sign)
    };
    fn from_i8(bytes: u32x4) -> i32x4 => {
        let doubled = intrinsic!(_mm_unpacklo_epi8(bytes.into(), bytes.into()));
        intrinsic!(_mm_srai_epi32::<24>(_mm_unpacklo_epi16(doubled, doubled))).into()
    };
    fn to_i8(values: i32x4) -> u32x4 => {
        let values_i16 = to_i16(values, values).into();
        intrinsic!(_mm_packs_epi16(values_i16, values_i16)).into()
    };
    fn i16_from_i8(bytes: u32x4) -> i16x8
        => intrinsic!(_mm_srai_epi16::<8>(_mm_unpacklo_epi8(bytes.into(), bytes.into()))).into();
    fn i32_from_i16(values_i16: u32x4) -> i32x4 => intrinsic!(_mm_srai_epi32::<16>(into_high_halves(values_i16).into())).into();
    fn i16_to_i8(first: i16x8, second: i16x8) -> u32x4
        => intrinsic!(_mm_packs_epi16(first.into(), second.into())).into();
    fn round(first: f32x4, second: f32x4) -> i16x8
        => intrinsic!(_mm_packs_epi32(_mm_cvtps_epi32(first.into()), _mm_cvtps_epi32(second.into()))).into();
    /// `maxps` keeps only a NaN in its second operand. For one in the other, setting all bits but
    /// the sign gives NaN.
    fn greater(a: f32x4, b: f32x4) -> f32x4 => at_least(b, a) | a.is_nan().abs();
    fn greatest(x: f32x4) -> f32x4 => {
        let most = greater(x, intrinsic!(_mm_shuffle_ps::<0b01_00_11_10>(x.into(), x.into())).into());
        greater(most, intrinsic!(_mm_shuffle_ps::<0b10_11_00_01>(most.into(), most.into())).into())
    };
    /// One comparison finds a NaN in either of two vectors.
    fn peaks(vectors: [f32x4; 8]) -> f32x4 => {
        let (mut most, mut nan) = (f32x4::splat(0.0), f32x4::splat(0.0));
        for &[a, b] in vectors.as_chunks().0 {
            most = at_least(most, at_least(a.abs(), b.abs()));
            nan |= f32x4::from(intrinsic!(_mm_cmpunord_ps(a.into(), b.into())));
        }
        most | nan.abs()
    };
    fn dot(a: i16x8, b: i16x8) -> i32x4 => a.dot(b);
    fn mul_high_unsigned(a: i16x8, b: i16x8) -> i16x8
        => mul_high_unsigned_128(a.into(), b.into()).into();
    fn mul_high_add(a: i16x8, b: i16x8, addend: i16x8) -> i16x8 => i16x8::mul_keep_high(a, b) + addend;
    /// This uses the unsigned 16-bit high product, in which a negative `b` counts 2^16 too much.
    fn mul_top(a: i32x4, b: i32x4) -> i32x4 => {
        let b_top = intrinsic!(_mm_srli_epi32::<16>(b.into()));
        let low_part: i32x4 = intrinsic!(_mm_mulhi_epu16(a.into(), b_top)).into();
        let negative: i32x4 = intrinsic!(_mm_srai_epi16::<15>(b_top)).into();
        mul_tops(a, b) + low_part - (a & negative)
    };
    /// SSE2's 32 × 32 → 64-bit product is unsigned. A negative factor counts 2^32 too much in it.
    fn mul_high(a: i32x4, b: i32x4) -> i32x4 => {
        let unsigned: i32x4 = intrinsic!({
            let (a, b) = (a.into(), b.into());
            let even = _mm_srli_epi64::<32>(_mm_mul_epu32(a, b));
            let odd = _mm_mul_epu32(_mm_srli_epi64::<32>(a), _mm_srli_epi64::<32>(b));
            _mm_or_si128(even, _mm_and_si128(odd, _mm_set1_epi64x(-1 << 32))).into()
        });
        unsigned - (a & (b >> 31)) - (b & (a >> 31))
    };
}

/// Rounds to f16, in each lane's high half.
#[inline(always)]
fn round_to_f16(values: f32x4) -> u32x4 {
    let magnitude = at_most(values.abs(), f32x4::splat(65536.0));
    let binade = at_least(magnitude, f32x4::splat(SMALLEST_NORMAL_F16)).to_bits();
    let binade = binade & u32x4::splat(0xff << 23);
    // Adding 2^13 times the binade makes the FPU round to 11 bits, which land at the bottom.
    let rounded = magnitude + f32x4::from_bits(binade + u32x4::splat(13 << 23));
    // The leading bit of a normal value adds the 1 that this exponent lacks.
    let exponent = (binade - u32x4::splat(REBIAS + (1 << 23))) << 3;
    let sign = values.to_bits() & u32x4::splat(1 << 31);
    (exponent + (rounded.to_bits() << 16)) | sign | values.is_nan().to_bits()
}

/// `count` elements, or 16 bytes of them, padded with zeros.
///
/// # Safety
/// Those elements are readable.
#[inline(always)]
pub(super) unsafe fn read<T>(from: *const T, count: usize) -> u32x4 {
    // SAFETY: passed on from the caller.
    unsafe { partial::read(from.cast(), count * size_of::<T>()) }
}

/// # Safety
/// As for [`write_128`], for `count` elements.
#[inline(always)]
pub(super) unsafe fn write<T>(bits: u32x4, to: *mut T, count: usize, policy: CachePolicy) {
    // SAFETY: passed on from the caller.
    unsafe { write_128(bits.into(), to.cast(), count * size_of::<T>(), policy) }
}

/// # Safety
/// 32 bytes at `to` are writable.
#[inline(always)]
pub(super) unsafe fn write_two(vectors: [u32x4; 2], to: *mut i8) {
    // SAFETY: passed on from the caller.
    unsafe { to.cast::<[u32x4; 2]>().write_unaligned(vectors) }
}
