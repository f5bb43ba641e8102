//! Four i32 lanes.

use super::native;
use crate::element::StoredInteger;
use crate::lanes::{CachePolicy::Cached, I32Lanes, lane_methods};
use wide::bytemuck::cast;
use wide::i32x4;

impl I32Lanes for i32x4 {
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

    #[cfg(neon)]
    lane_methods! {
        mul_rounded_top(a, b) => native::mul_rounded_top(a, b);
        fn mul_two_shifted(two: [Self; 2], others: [Self; 2], bits: u32) -> [Self; 2]
            => native::mul_two_shifted(two, others, bits);
        // The compiler cannot see through a store that is assembly.
        to_lanes(a) -> [i32; crate::lanes::MAX_WIDTH]
            => core::array::from_fn(|lane| a.to_array().get(lane).copied().unwrap_or(0));
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, count: usize) -> Self {
        // SAFETY: the caller vouches for these bytes.
        let bits = unsafe { native::read(from, count) };
        match size_of::<T>() {
            1 => native::from_i8(bits),
            2 => native::i32_from_i16(bits),
            _ => cast(bits),
        }
    }

    #[inline(always)]
    unsafe fn write<T: StoredInteger>(self, to: *mut T, count: usize) {
        let bits = match size_of::<T>() {
            1 => native::to_i8(self),
            2 => native::to_i16(self, self),
            _ => cast(self),
        };
        // SAFETY: the caller vouches for these bytes.
        unsafe { native::write(bits, to, count, Cached) }
    }

    #[cfg(neon)]
    #[inline(always)]
    unsafe fn read_four<T: StoredInteger>(from: *const T) -> [(Self, Self); 2] {
        let widen = |packed| (native::i32_from_i16(packed), native::i32_from_high_i16(packed));
        // SAFETY: the caller vouches for 16 elements.
        unsafe {
            match size_of::<T>() {
                1 => {
                    let bytes = native::read(from, 16);
                    [
                        widen(cast(native::i16_from_i8(bytes))),
                        widen(cast(native::i16_from_high_i8(bytes))),
                    ]
                }
                2 => native::read_two(from).map(widen),
                _ => {
                    let [a, b, c, d] = native::read_four(from);
                    [(cast(a), cast(b)), (cast(c), cast(d))]
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn write_two<T: StoredInteger>(self, second: Self, to: *mut T) {
        let packed = native::to_i16(self, second);
        // SAFETY: the caller vouches for eight elements.
        unsafe {
            match size_of::<T>() {
                1 => native::write(native::i16_to_i8(cast(packed), cast(packed)), to, 8, Cached),
                2 => native::write(packed, to, 8, Cached),
                _ => {
                    self.write(to, 4);
                    second.write(to.add(4), 4);
                }
            }
        }
    }
}
