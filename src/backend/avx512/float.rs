//! Sixteen float lanes.

use super::int16::I16x32;
use super::int32::I32x16;
use super::masked::{self, first_lanes};
use crate::backend::simd::{StepLanes, intrinsic};
use crate::backend::x86::*;
use crate::element::{Float, Format};
use crate::lanes::{CachePolicy, Lanes, Pair, Vector, lane_methods, operators};

#[derive(Clone, Copy)]
pub(super) struct F32x16(__m512);

operators!(
    [] F32x16,
    |a, b| Self(intrinsic!(_mm512_add_ps(a.0, b.0))),
    Self(intrinsic!(_mm512_sub_ps(a.0, b.0))),
    Self(intrinsic!(_mm512_mul_ps(a.0, b.0))),
    Self(intrinsic!(_mm512_div_ps(a.0, b.0)))
);

impl F32x16 {
    #[inline(always)]
    fn bits(self) -> __m512i {
        intrinsic!(_mm512_castps_si512(self.0))
    }

    #[inline(always)]
    fn from_bits(bits: __m512i) -> Self {
        Self(intrinsic!(_mm512_castsi512_ps(bits)))
    }

    /// The lane-wise maximum of the four 128-bit quarters, in every quarter.
    #[inline(always)]
    fn greatest_of_quarters(self) -> Self {
        let most =
            self.greater(Self(intrinsic!(_mm512_shuffle_f32x4::<0b01_00_11_10>(self.0, self.0))));
        most.greater(Self(intrinsic!(_mm512_shuffle_f32x4::<0b10_11_00_01>(most.0, most.0))))
    }

    #[inline(always)]
    fn to_bf16(self) -> __m256i {
        let bits = self.bits();
        intrinsic!({
            let odd = _mm512_and_si512(_mm512_srli_epi32::<16>(bits), _mm512_set1_epi32(1));
            let half_to_even = _mm512_add_epi32(odd, _mm512_set1_epi32(0x7fff));
            // A NaN is left as it is, or its payload could carry into the sign.
            let numbers = _mm512_cmp_ps_mask::<_CMP_ORD_Q>(self.0, self.0);
            let rounded = _mm512_mask_add_epi32(bits, numbers, bits, half_to_even);
            _mm512_cvtepi32_epi16(_mm512_srli_epi32::<16>(rounded))
        })
    }
}

impl Lanes for F32x16 {
    const WIDTH: usize = 16;
    const FUSED: bool = true;
    const ESTIMATE_ERROR: f32 = 1.0 / 16384.0;

    lane_methods! {
        fn splat(value: f32) => Self(intrinsic!(_mm512_set1_ps(value)));
        fn prefetch(start: *const u8, len: usize) -> () => prefetch_ahead(start, len);
        mul_add(x, factor, addend) => Self(intrinsic!(_mm512_fmadd_ps(x.0, factor.0, addend.0)));
        mul_sub(x, factor, subtrahend)
            => Self(intrinsic!(_mm512_fmsub_ps(x.0, factor.0, subtrahend.0)));
        neg_mul_add(x, factor, addend)
            => Self(intrinsic!(_mm512_fnmadd_ps(x.0, factor.0, addend.0)));
        abs(x) => Self(intrinsic!(_mm512_abs_ps(x.0)));
        with_sign_of(x, other) => {
            Self(intrinsic!(_mm512_or_ps(x.0, _mm512_and_ps(other.0, _mm512_set1_ps(-0.0)))))
        };
        // With a NaN, x86 returns the second operand.
        at_most(x, limit) => Self(intrinsic!(_mm512_min_ps(limit.0, x.0)));
        at_least(x, limit) => Self(intrinsic!(_mm512_max_ps(limit.0, x.0)));
        if_less(x, other, then, otherwise) => Self(intrinsic!({
            _mm512_mask_blend_ps(_mm512_cmp_ps_mask::<_CMP_LT_OQ>(x.0, other.0), otherwise.0, then.0)
        }));
        low_bits_as_exponent(x) => Self::from_bits(intrinsic!(_mm512_slli_epi32::<23>(x.bits())));
        rsqrt_estimate(x) => Self(intrinsic!(_mm512_rsqrt14_ps(x.0)));
    }

    #[inline(always)]
    unsafe fn read<T: Float, Order: Float>(from: *const T, count: usize) -> Self {
        // SAFETY: the caller vouches for `count` elements.
        unsafe {
            if let Format::F32 = T::FORMAT {
                return Self::from_bits(masked::read_32(from.cast(), count));
            }
            let halves = masked::read_16(from.cast(), count);
            match T::FORMAT {
                Format::F16 => Self(_mm512_cvtph_ps(halves)),
                _ => Self::from_bits(_mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(halves))),
            }
        }
    }

    #[inline(always)]
    unsafe fn write<T: Float>(self, to: *mut T, count: usize, policy: CachePolicy) {
        // SAFETY: the caller vouches for `count` elements. A streamed vector is whole.
        unsafe {
            let halves = match (T::FORMAT, policy) {
                (Format::F32, CachePolicy::Cached) => {
                    return masked::write_32(self.bits(), to.cast(), count);
                }
                (Format::F32, CachePolicy::Streamed) => {
                    write_256(_mm512_castsi512_si256(self.bits()), to.cast(), 32, policy);
                    let high = _mm512_extracti64x4_epi64::<1>(self.bits());
                    return write_256(high, to.add(8).cast(), 32, policy);
                }
                (Format::F16, _) => _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(self.0),
                (Format::Bf16, _) => self.to_bf16(),
            };
            match policy {
                CachePolicy::Cached => masked::write_16(halves, to.cast(), count),
                CachePolicy::Streamed => write_256(halves, to.cast(), 32, policy),
            }
        }
    }
}

impl Vector for F32x16 {
    type Block = Pair<Pair<Self>>;
    type I32 = I32x16;
    type I32Block = Pair<Pair<I32x16>>;
    type I16 = I16x32;
    type I16Block = Pair<Pair<I16x32>>;

    lane_methods! {
        fn dot(a: I16x32, b: I16x32) -> I32x16 => I32x16(intrinsic!(_mm512_madd_epi16(a.0, b.0)));
        fn from_i32(integers: I32x16) => Self(intrinsic!(_mm512_cvtepi32_ps(integers.0)));
        to_i32(x) -> I32x16 => I32x16(intrinsic!(_mm512_cvttps_epi32(x.0)));
        first(x) -> f32 => intrinsic!(_mm512_cvtss_f32(x.0));
        keep_first(x, count: usize)
            => Self(intrinsic!(_mm512_maskz_mov_ps(first_lanes(count) as __mmask16, x.0)));
        all_at_most(x, limit) -> bool
            => intrinsic!(_mm512_cmp_ps_mask::<_CMP_NLE_UQ>(x.0, limit.0)) == 0;
        sum_lanes(x) => {
            let sum = x + Self(intrinsic!(_mm512_shuffle_f32x4::<0b01_00_11_10>(x.0, x.0)));
            let sum = sum + Self(intrinsic!(_mm512_shuffle_f32x4::<0b10_11_00_01>(sum.0, sum.0)));
            let sum = sum + Self(intrinsic!(_mm512_permute_ps::<0b01_00_11_10>(sum.0)));
            sum + Self(intrinsic!(_mm512_permute_ps::<0b10_11_00_01>(sum.0)))
        };
    }
}

impl StepLanes for F32x16 {
    type Strip = Pair<Self>;

    lane_methods! {
        greater(a, b) => Self::from_bits(intrinsic!(_mm512_max_epi32(a.bits(), b.bits())));
        greatest(x) => {
            let most = x.greatest_of_quarters();
            let most = most.greater(Self(intrinsic!(_mm512_permute_ps::<0b01_00_11_10>(most.0))));
            most.greater(Self(intrinsic!(_mm512_permute_ps::<0b10_11_00_01>(most.0))))
        };
        fn greatest_of_each(vectors: [Self; 4]) -> [f32; 4] => intrinsic!({
            let [a, b, c, d] = vectors;
            let ab = Self(_mm512_unpacklo_ps(a.0, b.0)).greater(Self(_mm512_unpackhi_ps(a.0, b.0))).0;
            let cd = Self(_mm512_unpacklo_ps(c.0, d.0)).greater(Self(_mm512_unpackhi_ps(c.0, d.0))).0;
            let low = Self(_mm512_shuffle_ps::<0b01_00_01_00>(ab, cd));
            let most = low.greater(Self(_mm512_shuffle_ps::<0b11_10_11_10>(ab, cd))).greatest_of_quarters();
            wide::f32x4::from(_mm512_castps512_ps128(most.0)).to_array()
        });
        fn peaks(strip: Self::Strip) => strip.0.abs().greater(strip.1.abs());
    }

    #[inline(always)]
    unsafe fn write_steps(
        Pair(a, b): Self::Strip,
        zero_point: i16,
        to: *mut i8,
        least: &mut I16x32,
    ) {
        // SAFETY: the caller vouches for 32 bytes.
        unsafe {
            let packed = _mm512_packs_epi32(_mm512_cvtps_epi32(a.0), _mm512_cvtps_epi32(b.0));
            let bytes =
                _mm512_cvtsepi16_epi8(_mm512_adds_epi16(packed, _mm512_set1_epi16(zero_point)));
            // Packing takes four lanes from each vector in turn.
            let bytes =
                _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
            _mm256_storeu_si256(to.cast(), bytes);
            // A value that cannot be converted becomes `i16::MIN`.
            least.0 = _mm512_min_epi16(least.0, packed);
        }
    }

    #[inline(always)]
    fn has_minimum(least: I16x32) -> bool {
        intrinsic!(_mm512_cmpeq_epi16_mask(least.0, _mm512_set1_epi16(i16::MIN))) != 0
    }
}

features!("avx512f,avx512dq,avx512bw,avx512vl" for F32x16, I32x16, I16x32);
