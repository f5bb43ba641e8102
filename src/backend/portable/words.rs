//! Four integer lanes.

use super::native;
use crate::backend::simd::partial;
use crate::element::StoredInteger;
use crate::lanes::{Words, lane_methods};
use wide::bytemuck::cast;
use wide::i32x4;

impl Words for i32x4 {
    const WIDTH: usize = 4;

    lane_methods! {
        fn splat(value: i32) => i32x4::splat(value);
        plus(a, b) => a + b;
        minus(a, b) => a - b;
        and(a, b) => a & b;
        xor(a, b) => a ^ b;
        shift_left(a, bits: u32) => a << bits;
        shift_right(a, bits: u32) => a >> bits;
        shift_each_left(a, bits) => a << bits;
        at_most(a, limit) => a.min(limit);
        at_least(a, limit) => a.max(limit);
        magnitude(a) => a.abs();
        if_less(a, b, then, otherwise) => a.simd_lt(b).select(then, otherwise);
        mul_tops(a, b) => native::mul_tops(a, b);
        mul_top(a, b) => native::mul_top(a, b);
        mul_high(a, b) => native::mul_high(a, b);
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, count: usize) -> Self {
        // SAFETY: the caller vouches for these bytes.
        let bits = unsafe { partial::read(from.cast(), count * size_of::<T>()) };
        match size_of::<T>() {
            1 => native::from_i8(bits),
            2 => cast::<_, Self>(native::into_high_halves(bits)) >> 16,
            _ => cast(bits),
        }
    }

    #[inline(always)]
    unsafe fn write<T: StoredInteger>(self, to: *mut T, count: usize) {
        let bits = match size_of::<T>() {
            1 => native::to_i8(self),
            2 => native::to_i16(self),
            _ => cast(self),
        };
        // SAFETY: the caller vouches for these bytes.
        unsafe { partial::write(bits, to.cast(), count * size_of::<T>()) }
    }
}
