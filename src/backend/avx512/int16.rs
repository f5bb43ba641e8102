//! Thirty-two i16 lanes.

use super::masked;
use crate::backend::simd::intrinsic;
use crate::backend::x86::*;
use crate::element::StoredInteger;
use crate::lanes::{I16Lanes, lane_methods};

#[derive(Clone, Copy)]
pub(super) struct I16x32(pub(super) __m512i);

impl I16Lanes for I16x32 {
    const WIDTH: usize = 32;

    lane_methods! {
        fn splat(value: i16) => Self(intrinsic!(_mm512_set1_epi16(value)));
        plus(a, b) => Self(intrinsic!(_mm512_add_epi16(a.0, b.0)));
        minus(a, b) => Self(intrinsic!(_mm512_sub_epi16(a.0, b.0)));
        saturating_plus(a, b) => Self(intrinsic!(_mm512_adds_epi16(a.0, b.0)));
        minus_or_zero(a, b) => Self(intrinsic!(_mm512_subs_epu16(a.0, b.0)));
        flip_if_less(x, a, b) => {
            let less = intrinsic!(_mm512_cmplt_epi16_mask(a.0, b.0));
            Self(intrinsic!(sub_where(less, x.0, Self::splat(-1).0, x.0)))
        };
        distance_to(a, b) => {
            let less = intrinsic!(_mm512_cmplt_epi16_mask(a.0, b.0));
            Self(intrinsic!(sub_where(less, a.minus(b).0, b.0, a.0)))
        };
        shift_right(a, bits: u32)
            => Self(intrinsic!(_mm512_srav_epi16(a.0, Self::splat(bits as i16).0)));
        mul_low(a, b) => Self(intrinsic!(_mm512_mullo_epi16(a.0, b.0)));
        mul_high(a, b) => Self(intrinsic!(mul_high_512(a.0, b.0)));
        mul_high_unsigned(a, b) => Self(intrinsic!(mul_high_unsigned_512(a.0, b.0)));
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, count: usize) -> Self {
        // SAFETY: the caller vouches for `count` elements.
        Self(unsafe {
            match size_of::<T>() {
                1 => _mm512_cvtepi8_epi16(masked::read_8x32(from.cast(), count)),
                _ => masked::read_16x32(from.cast(), count),
            }
        })
    }

    #[inline(always)]
    unsafe fn write(self, to: *mut i8, count: usize) {
        // SAFETY: the caller vouches for `count` bytes.
        unsafe {
            masked::write_8x32(_mm512_cvtsepi16_epi8(self.0), to.cast(), count);
        }
    }

    #[inline(always)]
    unsafe fn write_two(self, second: Self, to: *mut i8) {
        // SAFETY: the caller vouches for 64 bytes.
        unsafe {
            // Packing takes eight bytes from each vector in turn.
            let packed = _mm512_packs_epi16(self.0, second.0);
            let order = _mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7);
            _mm512_storeu_si512(to.cast(), _mm512_permutexvar_epi64(order, packed));
        }
    }
}

/// `a − b` in the lanes of the mask. The compiler would use two instructions of the busiest port.
#[inline]
#[target_feature(enable = "avx512bw")]
fn sub_where(mask: __mmask32, mut otherwise: __m512i, a: __m512i, b: __m512i) -> __m512i {
    // SAFETY: the function has the instruction's feature, and it touches only these registers.
    unsafe {
        core::arch::asm!(
            "vpsubw {}{{{}}}, {}, {}",
            inout(zmm_reg) otherwise, in(kreg) mask, in(zmm_reg) a, in(zmm_reg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    otherwise
}
