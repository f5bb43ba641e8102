//! Eight i32 lanes.

use crate::backend::simd::{intrinsic, partial};
use crate::backend::x86::*;
use crate::element::StoredInteger;
use crate::lanes::{CachePolicy, I32Lanes, lane_methods};

#[derive(Clone, Copy)]
pub(super) struct I32x8(pub(super) __m256i);

impl I32Lanes for I32x8 {
    const WIDTH: usize = 8;

    lane_methods! {
        fn splat(value: i32) => Self(intrinsic!(_mm256_set1_epi32(value)));
        plus(a, b) => Self(intrinsic!(_mm256_add_epi32(a.0, b.0)));
        minus(a, b) => Self(intrinsic!(_mm256_sub_epi32(a.0, b.0)));
        and(a, b) => Self(intrinsic!(_mm256_and_si256(a.0, b.0)));
        xor(a, b) => Self(intrinsic!(_mm256_xor_si256(a.0, b.0)));
        shift_left(a, bits: u32) => a.shift_each_left(Self::splat(bits as i32));
        shift_right(a, bits: u32)
            => Self(intrinsic!(_mm256_srav_epi32(a.0, Self::splat(bits as i32).0)));
        shift_each_left(a, bits) => Self(intrinsic!(_mm256_sllv_epi32(a.0, bits.0)));
        at_most(a, limit) => Self(intrinsic!(_mm256_min_epi32(a.0, limit.0)));
        at_least(a, limit) => Self(intrinsic!(_mm256_max_epi32(a.0, limit.0)));
        magnitude(a) => Self(intrinsic!(_mm256_abs_epi32(a.0)));
        if_less(a, b, then, otherwise) => {
            Self(intrinsic!(_mm256_blendv_epi8(otherwise.0, then.0, _mm256_cmpgt_epi32(b.0, a.0))))
        };
        // `vpsignd` would clear the lanes in which `b` is 0.
        negate_with(a, b) => {
            Self(intrinsic!(_mm256_sign_epi32(a.0, _mm256_or_si256(b.0, Self::splat(1).0))))
        };
        mul_tops(a, b) => Self(intrinsic!(_mm256_madd_epi16(a.0, b.top().0)));
        mul_high(x, other) => {
            const ODD_DOWN: i32 = 0b11_11_01_01;
            intrinsic!({
                let even = _mm256_mul_epi32(x.0, other.0);
                let odd = _mm256_mul_epi32(
                    opaque(_mm256_shuffle_epi32::<ODD_DOWN>(x.0)),
                    opaque(_mm256_shuffle_epi32::<ODD_DOWN>(other.0)),
                );
                Self(_mm256_blend_epi32::<0b1010_1010>(_mm256_shuffle_epi32::<ODD_DOWN>(even), odd))
            })
        };
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, count: usize) -> Self {
        let (from, len) = (from.cast(), count * size_of::<T>());
        // SAFETY: the caller vouches for `len` bytes.
        Self(unsafe {
            match size_of::<T>() {
                1 => _mm256_cvtepi8_epi32(partial::read(from, len).into()),
                2 => _mm256_cvtepi16_epi32(partial::read(from, len).into()),
                _ => read_256(from, len),
            }
        })
    }

    #[inline(always)]
    unsafe fn write<T: StoredInteger>(self, to: *mut T, count: usize) {
        let (to, len) = (to.cast(), count * size_of::<T>());
        // SAFETY: the caller vouches for `len` bytes.
        unsafe {
            let high = _mm256_extracti128_si256::<1>(self.0);
            let packed = _mm_packs_epi32(_mm256_castsi256_si128(self.0), high);
            match size_of::<T>() {
                1 => partial::write(_mm_packs_epi16(packed, packed).into(), to, len),
                2 => partial::write(packed.into(), to, len),
                _ => write_256(self.0, to, len, CachePolicy::Cached),
            }
        }
    }
}
