//! Eight i16 lanes.

use super::native;
use crate::element::StoredInteger;
use crate::lanes::{CachePolicy::Cached, I16Lanes, lane_methods};
use wide::bytemuck::cast;
use wide::{i16x8, u16x8};

impl I16Lanes for i16x8 {
    const WIDTH: usize = 8;

    lane_methods! {
        fn splat(value: i16) => i16x8::splat(value);
        plus(a, b) => a + b;
        minus(a, b) => a - b;
        saturating_plus(a, b) => a.saturating_add(b);
        minus_or_zero(a, b) => cast(cast::<_, u16x8>(a).saturating_sub(cast(b)));
        flip_if_less(x, a, b) => x ^ a.simd_lt(b);
        distance_to(a, b) => a.max(b) - a.min(b);
        shift_right(a, bits: u32) => a >> bits;
        mul_low(a, b) => a * b;
        mul_high(a, b) => i16x8::mul_keep_high(a, b);
        mul_high_unsigned(a, b) => native::mul_high_unsigned(a, b);
        mul_high_add(a, factor, addend) => native::mul_high_add(a, factor, addend);
    }

    #[cfg(neon)]
    lane_methods! {
        byte_mul_i32_add(q, high, low, addend) => native::byte_mul_high_add(q, low, q * high) + addend;
        requantize(n, weight, bias, bits: u32)
            => native::shift_into_high_bytes(I16Lanes::mul_high(n, weight).saturating_add(bias), bits);
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, count: usize) -> Self {
        // SAFETY: the caller vouches for these bytes.
        let bits = unsafe { native::read(from, count) };
        if size_of::<T>() == 1 { native::i16_from_i8(bits) } else { cast(bits) }
    }

    #[cfg(neon)]
    #[inline(always)]
    unsafe fn read_four<T: StoredInteger>(from: *const T) -> [(Self, Self); 2] {
        let widen = |bytes| (native::i16_from_i8(bytes), native::i16_from_high_i8(bytes));
        // SAFETY: the caller vouches for 32 elements.
        unsafe {
            if size_of::<T>() == 1 {
                return native::read_two(from).map(widen);
            }
            let [a, b, c, d] = native::read_four(from);
            [(cast(a), cast(b)), (cast(c), cast(d))]
        }
    }

    #[inline(always)]
    unsafe fn write(self, to: *mut i8, count: usize) {
        // SAFETY: the caller vouches for these bytes.
        unsafe { native::write(native::requantized_bytes(self, self), to, count, Cached) }
    }

    #[inline(always)]
    unsafe fn write_two(self, second: Self, to: *mut i8) {
        // SAFETY: the caller vouches for 16 bytes.
        unsafe { native::write(native::requantized_bytes(self, second), to, 16, Cached) }
    }

    #[inline(always)]
    unsafe fn write_four([(a, b), (c, d)]: [(Self, Self); 2], to: *mut i8) {
        let bytes = [native::requantized_bytes(a, b), native::requantized_bytes(c, d)];
        // SAFETY: the caller vouches for 32 bytes.
        unsafe { native::write_two(bytes, to) }
    }
}
