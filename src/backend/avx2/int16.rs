//! Sixteen i16 lanes.

use crate::backend::simd::{intrinsic, partial};
use crate::backend::x86::*;
use crate::element::StoredInteger;
use crate::lanes::{I16Lanes, lane_methods};

#[derive(Clone, Copy)]
pub(super) struct I16x16(pub(super) __m256i);

impl I16Lanes for I16x16 {
    const WIDTH: usize = 16;

    lane_methods! {
        fn splat(value: i16) => Self(intrinsic!(_mm256_set1_epi16(value)));
        plus(a, b) => Self(intrinsic!(_mm256_add_epi16(a.0, b.0)));
        minus(a, b) => Self(intrinsic!(_mm256_sub_epi16(a.0, b.0)));
        saturating_plus(a, b) => Self(intrinsic!(_mm256_adds_epi16(a.0, b.0)));
        minus_or_zero(a, b) => Self(intrinsic!(_mm256_subs_epu16(a.0, b.0)));
        flip_if_less(x, a, b) => Self(intrinsic!(_mm256_xor_si256(x.0, _mm256_cmpgt_epi16(b.0, a.0))));
        distance_to(a, b) => {
            let less = intrinsic!(_mm256_cmpgt_epi16(b.0, a.0));
            Self(intrinsic!(_mm256_sub_epi16(_mm256_xor_si256(a.minus(b).0, less), less)))
        };
        shift_right(a, bits: u32)
            => Self(intrinsic!(_mm256_sra_epi16(a.0, _mm_cvtsi32_si128(bits as i32))));
        mul_low(a, b) => Self(intrinsic!(_mm256_mullo_epi16(a.0, b.0)));
        mul_high(a, b) => Self(intrinsic!(mul_high_256(a.0, b.0)));
        mul_high_unsigned(a, b) => Self(intrinsic!(mul_high_unsigned_256(a.0, b.0)));
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, count: usize) -> Self {
        // SAFETY: the caller vouches for `count` elements.
        Self(unsafe {
            match size_of::<T>() {
                1 => _mm256_cvtepi8_epi16(partial::read(from.cast(), count).into()),
                _ => read_256(from.cast(), 2 * count),
            }
        })
    }

    #[inline(always)]
    unsafe fn write(self, to: *mut i8, count: usize) {
        // SAFETY: the caller vouches for `count` bytes.
        unsafe {
            let (low, high) =
                (_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            partial::write(_mm_packs_epi16(low, high).into(), to.cast(), count);
        }
    }

    #[inline(always)]
    unsafe fn write_two(self, second: Self, to: *mut i8) {
        // SAFETY: the caller vouches for 32 bytes.
        unsafe {
            // Packing takes eight bytes from each vector in turn.
            let packed = _mm256_packs_epi16(self.0, second.0);
            _mm256_storeu_si256(to.cast(), _mm256_permute4x64_epi64::<0b11_01_10_00>(packed));
        }
    }
}
