//! Sixteen i32 lanes.

use super::masked;
use crate::backend::simd::intrinsic;
use crate::backend::x86::*;
use crate::element::StoredInteger;
use crate::lanes::{I32Lanes, lane_methods};

#[derive(Clone, Copy)]
pub(super) struct I32x16(pub(super) __m512i);

impl I32Lanes for I32x16 {
    const WIDTH: usize = 16;

    lane_methods! {
        fn splat(value: i32) => Self(intrinsic!(_mm512_set1_epi32(value)));
        plus(a, b) => Self(intrinsic!(_mm512_add_epi32(a.0, b.0)));
        minus(a, b) => Self(intrinsic!(_mm512_sub_epi32(a.0, b.0)));
        and(a, b) => Self(intrinsic!(_mm512_and_si512(a.0, b.0)));
        xor(a, b) => Self(intrinsic!(_mm512_xor_si512(a.0, b.0)));
        shift_left(a, bits: u32) => a.shift_each_left(Self::splat(bits as i32));
        shift_right(a, bits: u32)
            => Self(intrinsic!(_mm512_srav_epi32(a.0, Self::splat(bits as i32).0)));
        shift_each_left(a, bits) => Self(intrinsic!(_mm512_sllv_epi32(a.0, bits.0)));
        at_most(a, limit) => Self(intrinsic!(_mm512_min_epi32(a.0, limit.0)));
        at_least(a, limit) => Self(intrinsic!(_mm512_max_epi32(a.0, limit.0)));
        magnitude(a) => Self(intrinsic!(_mm512_abs_epi32(a.0)));
        if_less(a, b, then, otherwise) => {
            let less = intrinsic!(_mm512_cmplt_epi32_mask(a.0, b.0));
            Self(intrinsic!(_mm512_mask_blend_epi32(less, otherwise.0, then.0)))
        };
        mul_tops(a, b) => Self(intrinsic!(_mm512_madd_epi16(a.0, b.top().0)));
        mul_high(x, other) => {
            const ODD_DOWN: i32 = 0b11_11_01_01;
            intrinsic!({
                let even = _mm512_mul_epi32(x.0, other.0);
                let odd = _mm512_mul_epi32(
                    _mm512_shuffle_epi32::<ODD_DOWN>(x.0),
                    _mm512_shuffle_epi32::<ODD_DOWN>(other.0),
                );
                Self(_mm512_mask_shuffle_epi32::<ODD_DOWN>(odd, 0x5555, even))
            })
        };
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, count: usize) -> Self {
        // SAFETY: the caller vouches for `count` elements.
        Self(unsafe {
            match size_of::<T>() {
                1 => _mm512_cvtepi8_epi32(masked::read_8(from.cast(), count)),
                2 => _mm512_cvtepi16_epi32(masked::read_16(from.cast(), count)),
                _ => masked::read_32(from.cast(), count),
            }
        })
    }

    #[inline(always)]
    unsafe fn write<T: StoredInteger>(self, to: *mut T, count: usize) {
        // SAFETY: the caller vouches for `count` elements.
        unsafe {
            match size_of::<T>() {
                1 => masked::write_8(_mm512_cvtsepi32_epi8(self.0), to.cast(), count),
                2 => masked::write_16(_mm512_cvtsepi32_epi16(self.0), to.cast(), count),
                _ => masked::write_32(self.0, to.cast(), count),
            }
        }
    }
}
