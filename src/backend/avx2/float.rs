//! Eight float lanes.

use super::int16::I16x16;
use super::int32::I32x8;
use crate::backend::simd::{StepLanes, intrinsic, partial};
use crate::backend::x86::*;
use crate::element::{Float, Format};
use crate::lanes::{CachePolicy, Lanes, Pair, Vector, lane_methods, operators};

#[derive(Clone, Copy)]
pub(super) struct F32x8(__m256);

operators!(
    [] F32x8,
    |a, b| Self(intrinsic!(_mm256_add_ps(a.0, b.0))),
    Self(intrinsic!(_mm256_sub_ps(a.0, b.0))),
    Self(intrinsic!(_mm256_mul_ps(a.0, b.0))),
    Self(intrinsic!(_mm256_div_ps(a.0, b.0)))
);

impl F32x8 {
    #[inline(always)]
    fn bits(self) -> __m256i {
        intrinsic!(_mm256_castps_si256(self.0))
    }

    #[inline(always)]
    fn from_bits(bits: __m256i) -> Self {
        Self(intrinsic!(_mm256_castsi256_ps(bits)))
    }

    /// Swaps the 128-bit halves. With one source the compiler picks `vpermpd`, which takes twice as
    /// long on AMD.
    #[inline(always)]
    fn swap_halves(self) -> Self {
        intrinsic!(Self::from_bits(_mm256_permute2x128_si256::<0x21>(
            self.bits(),
            opaque(self.bits())
        )))
    }

    /// Rounds sixteen values to bf16, `self` to the even places and `odd` to the others. Working
    /// in 16-bit lanes halves the instructions.
    #[inline(always)]
    fn to_bf16(self, odd: Self) -> __m256i {
        const HIGH_HALVES: i32 = 0b1010_1010;
        let (even, odd) = (self.bits(), odd.bits());
        intrinsic!({
            let kept =
                _mm256_blend_epi16::<HIGH_HALVES>(opaque(_mm256_srli_epi32::<16>(even)), odd);
            let dropped =
                _mm256_blend_epi16::<HIGH_HALVES>(even, opaque(_mm256_slli_epi32::<16>(odd)));
            // The top dropped bit rounds up. Taking 1 off first stops a tie from leaving an even value.
            let is_even = _mm256_andnot_si256(kept, _mm256_set1_epi16(1));
            let carry = _mm256_srli_epi16::<15>(_mm256_subs_epu16(dropped, is_even));
            // Only the NaNs 0x7fff and 0xffff could wrap: saturation holds one, the maximum the other.
            _mm256_max_epu16(kept, _mm256_adds_epi16(kept, carry))
        })
    }
}

impl Lanes for F32x8 {
    const WIDTH: usize = 8;
    const FUSED: bool = true;
    const ESTIMATE_ERROR: f32 = RSQRTPS_ERROR;

    lane_methods! {
        fn splat(value: f32) => Self(intrinsic!(_mm256_set1_ps(value)));
        fn prefetch(start: *const u8, len: usize) -> () => prefetch_ahead(start, len);
        mul_add(x, factor, addend) => Self(intrinsic!(_mm256_fmadd_ps(x.0, factor.0, addend.0)));
        mul_sub(x, factor, subtrahend)
            => Self(intrinsic!(_mm256_fmsub_ps(x.0, factor.0, subtrahend.0)));
        neg_mul_add(x, factor, addend)
            => Self(intrinsic!(_mm256_fnmadd_ps(x.0, factor.0, addend.0)));
        abs(x) => Self(intrinsic!(_mm256_andnot_ps(_mm256_set1_ps(-0.0), x.0)));
        with_sign_of(x, other) => {
            Self(intrinsic!(_mm256_or_ps(x.0, _mm256_and_ps(other.0, _mm256_set1_ps(-0.0)))))
        };
        // With a NaN, x86 returns the second operand.
        at_most(x, limit) => Self(intrinsic!(_mm256_min_ps(limit.0, x.0)));
        at_least(x, limit) => Self(intrinsic!(_mm256_max_ps(limit.0, x.0)));
        if_less(x, other, then, otherwise) => Self(intrinsic!({
            _mm256_blendv_ps(otherwise.0, then.0, _mm256_cmp_ps::<_CMP_LT_OQ>(x.0, other.0))
        }));
        low_bits_as_exponent(x) => Self::from_bits(intrinsic!(_mm256_slli_epi32::<23>(x.bits())));
        rsqrt_estimate(x) => Self(intrinsic!(_mm256_rsqrt_ps(x.0)));
    }

    #[inline(always)]
    unsafe fn read<T: Float, Order: Float>(from: *const T, count: usize) -> Self {
        let (from, len) = (from.cast(), count * size_of::<T>());
        // SAFETY: the caller vouches for `len` bytes.
        unsafe {
            match T::FORMAT {
                Format::F32 => Self::from_bits(read_256(from, len)),
                Format::F16 => Self(_mm256_cvtph_ps(partial::read(from, len).into())),
                Format::Bf16 => {
                    let widened = _mm256_cvtepu16_epi32(partial::read(from, len).into());
                    Self::from_bits(_mm256_slli_epi32::<16>(widened))
                }
            }
        }
    }

    /// If `Order` is bf16, one vector takes the even elements and one the odd, which needs no
    /// shuffle for bf16.
    #[inline(always)]
    unsafe fn read_two<T: Float, Order: Float>(from: *const T) -> (Self, Self) {
        // SAFETY: the caller vouches for 16 elements.
        unsafe {
            if let (Format::Bf16, Format::Bf16) = (T::FORMAT, Order::FORMAT) {
                let both = opaque(read_256(from.cast(), 32));
                let odd = _mm256_and_si256(both, _mm256_set1_epi32(-1 << 16));
                return (Self::from_bits(_mm256_slli_epi32::<16>(both)), Self::from_bits(odd));
            }
            let (first, second) = (Self::read::<T, T>(from, 8), Self::read::<T, T>(from.add(8), 8));
            let Format::Bf16 = Order::FORMAT else { return (first, second) };
            let low = _mm256_permute2f128_ps::<0x20>(first.0, second.0);
            let high = _mm256_permute2f128_ps::<0x31>(first.0, second.0);
            let even = _mm256_shuffle_ps::<0b10_00_10_00>(low, high);
            (Self(even), Self(_mm256_shuffle_ps::<0b11_01_11_01>(low, high)))
        }
    }

    #[inline(always)]
    unsafe fn write<T: Float>(self, to: *mut T, count: usize, policy: CachePolicy) {
        let (to, len) = (to.cast(), count * size_of::<T>());
        // SAFETY: the caller vouches for `len` bytes, and for the policy.
        unsafe {
            let halves = match T::FORMAT {
                Format::F32 => return write_256(self.bits(), to, len, policy),
                Format::F16 => _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(self.0),
                Format::Bf16 => {
                    let spread = _mm256_srli_epi32::<16>(self.to_bf16(self));
                    let high = _mm256_extracti128_si256::<1>(spread);
                    _mm_packus_epi32(_mm256_castsi256_si128(spread), high)
                }
            };
            write_128(halves, to, len, policy);
        }
    }

    #[inline(always)]
    unsafe fn write_two<T: Float>(self, second: Self, to: *mut T, policy: CachePolicy) {
        // SAFETY: the caller vouches for 16 elements, and for the policy.
        unsafe {
            if let Format::Bf16 = T::FORMAT {
                write_256(self.to_bf16(second), to.cast(), 32, policy);
            } else {
                self.write(to, Self::WIDTH, policy);
                second.write(to.add(Self::WIDTH), Self::WIDTH, policy);
            }
        }
    }
}

impl Vector for F32x8 {
    const SPILLS_ARE_SLOW: bool = true;
    type Block = Pair<Pair<Self>>;
    type I32 = I32x8;
    type I32Block = Pair<Pair<I32x8>>;
    type I16 = I16x16;
    type I16Block = Pair<Pair<I16x16>>;

    lane_methods! {
        fn dot(a: I16x16, b: I16x16) -> I32x8 => I32x8(intrinsic!(_mm256_madd_epi16(a.0, b.0)));
        fn from_i32(integers: I32x8) => Self(intrinsic!(_mm256_cvtepi32_ps(integers.0)));
        to_i32(x) -> I32x8 => I32x8(intrinsic!(_mm256_cvttps_epi32(x.0)));
        first(x) -> f32 => intrinsic!(_mm256_cvtss_f32(x.0));
        all_at_most(x, limit) -> bool
            => intrinsic!(_mm256_movemask_ps(_mm256_cmp_ps::<_CMP_NLE_UQ>(x.0, limit.0))) == 0;
        sum_lanes(x) => {
            let sum = x + x.swap_halves();
            let sum = sum + Self(intrinsic!(_mm256_permute_ps::<0b01_00_11_10>(sum.0)));
            sum + Self(intrinsic!(_mm256_permute_ps::<0b10_11_00_01>(sum.0)))
        };
        keep_first(x, count: usize) => Self::from_bits(intrinsic!({
            let lane = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
            _mm256_and_si256(x.bits(), _mm256_cmpgt_epi32(_mm256_set1_epi32(count as i32), lane))
        }));
    }
}

impl StepLanes for F32x8 {
    type Strip = Pair<Pair<Self>>;

    lane_methods! {
        greater(a, b) => Self::from_bits(intrinsic!(_mm256_max_epi32(a.bits(), b.bits())));
        greatest(x) => {
            let most = x.greater(x.swap_halves());
            let most = most.greater(Self(intrinsic!(_mm256_permute_ps::<0b01_00_11_10>(most.0))));
            most.greater(Self(intrinsic!(_mm256_permute_ps::<0b10_11_00_01>(most.0))))
        };
        fn greatest_of_each(vectors: [Self; 4]) -> [f32; 4] => intrinsic!({
            let [a, b, c, d] = vectors;
            let ab = Self(_mm256_unpacklo_ps(a.0, b.0)).greater(Self(_mm256_unpackhi_ps(a.0, b.0))).0;
            let cd = Self(_mm256_unpacklo_ps(c.0, d.0)).greater(Self(_mm256_unpackhi_ps(c.0, d.0))).0;
            let low = Self(_mm256_shuffle_ps::<0b01_00_01_00>(ab, cd));
            let most = low.greater(Self(_mm256_shuffle_ps::<0b11_10_11_10>(ab, cd)));
            wide::f32x4::from(_mm256_castps256_ps128(most.greater(most.swap_halves()).0)).to_array()
        });
        fn peaks(strip: Self::Strip) => {
            let Pair(Pair(a, b), Pair(c, d)) = strip.abs();
            a.greater(b).greater(c.greater(d))
        };
    }

    #[inline(always)]
    unsafe fn write_steps(steps: Self::Strip, zero_point: i16, to: *mut i8, least: &mut I16x16) {
        let Pair(Pair(a, b), Pair(c, d)) = steps;
        // SAFETY: the caller vouches for 32 bytes.
        unsafe {
            let first = _mm256_packs_epi32(_mm256_cvtps_epi32(a.0), _mm256_cvtps_epi32(b.0));
            let second = _mm256_packs_epi32(_mm256_cvtps_epi32(c.0), _mm256_cvtps_epi32(d.0));
            let zero = _mm256_set1_epi16(zero_point);
            let bytes =
                _mm256_packs_epi16(_mm256_adds_epi16(first, zero), _mm256_adds_epi16(second, zero));
            // Packing takes four bytes from each vector in turn.
            let bytes =
                _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
            _mm256_storeu_si256(to.cast(), bytes);
            // A value that cannot be converted becomes `i16::MIN`.
            least.0 = _mm256_min_epi16(least.0, _mm256_min_epi16(first, second));
        }
    }

    #[inline(always)]
    fn has_minimum(least: I16x16) -> bool {
        intrinsic!(_mm256_movemask_epi8(_mm256_cmpeq_epi16(least.0, _mm256_set1_epi16(i16::MIN))))
            != 0
    }
}

features!("avx2,fma,f16c" for F32x8, I32x8, I16x16);
