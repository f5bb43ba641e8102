//! Four float lanes.

use super::native;
use crate::backend::simd::partial;
use crate::element::{Float, Format};
use crate::lanes::{CachePolicy, Lanes, Pair, Vector, lane_methods};
use wide::{f32x4, i16x8, i32x4, u32x4};

impl Lanes for f32x4 {
    const WIDTH: usize = 4;
    const FUSED: bool = cfg!(any(neon, target_feature = "fma"));
    const ESTIMATE_ERROR: f32 = native::ESTIMATE_ERROR;

    lane_methods! {
        fn splat(value: f32) => f32x4::splat(value);
        mul_add(x, factor, addend) => f32x4::mul_add(x, factor, addend);
        mul_sub(x, factor, subtrahend) => f32x4::mul_sub(x, factor, subtrahend);
        neg_mul_add(x, factor, addend) => x.mul_neg_add(factor, addend);
        abs(x) => f32x4::abs(x);
        with_sign_of(x, other) => x | (other & f32x4::splat(-0.0));
        at_most(x, limit) => native::at_most(x, limit);
        at_least(x, limit) => native::at_least(x, limit);
        if_less(x, other, then, otherwise) => x.simd_lt(other).select(then, otherwise);
        low_bits_as_exponent(x) => Self::from_bits(x.to_bits() << 23);
        rsqrt_estimate(x) => native::rsqrt_estimate(x);
    }

    #[cfg(sse2)]
    #[inline(always)]
    fn prefetch(start: *const u8, len: usize) {
        crate::backend::x86::prefetch_ahead(start, len);
    }

    #[inline(always)]
    unsafe fn read<T: Float, Order: Float>(from: *const T, count: usize) -> Self {
        // SAFETY: the caller vouches for these bytes.
        let bits = unsafe { partial::read(from.cast(), count * size_of::<T>()) };
        match T::FORMAT {
            Format::F32 => Self::from_bits(bits),
            Format::F16 => native::from_f16(bits),
            Format::Bf16 => Self::from_bits(native::into_high_halves(bits)),
        }
    }

    #[inline(always)]
    unsafe fn write<T: Float>(self, to: *mut T, count: usize, policy: CachePolicy) {
        // SAFETY: the caller vouches for these bytes, and for the policy.
        unsafe { native::write(narrow::<T>(self, self), to.cast(), count * size_of::<T>(), policy) }
    }

    #[inline(always)]
    unsafe fn write_two<T: Float>(self, second: Self, to: *mut T, policy: CachePolicy) {
        // SAFETY: the caller vouches for eight elements, and for the policy.
        unsafe {
            native::write(narrow::<T>(self, second), to.cast(), 16, policy);
            if let Format::F32 = T::FORMAT {
                second.write(to.add(Self::WIDTH), Self::WIDTH, policy);
            }
        }
    }
}

/// The first 16 bytes of two vectors in `T`'s format.
#[inline(always)]
fn narrow<T: Float>(first: f32x4, second: f32x4) -> u32x4 {
    match T::FORMAT {
        Format::F32 => first.to_bits(),
        Format::F16 => native::to_f16(first, second),
        Format::Bf16 => native::high_halves(round_to_bf16(first), round_to_bf16(second)),
    }
}

/// Leaves the result in the high halves. A NaN is kept, or its payload could carry into the sign.
#[inline(always)]
fn round_to_bf16(values: f32x4) -> u32x4 {
    let bits = values.to_bits();
    let half_to_even = ((bits >> 16) & u32x4::splat(1)) + u32x4::splat(0x7fff);
    bits + (half_to_even & !values.is_nan().to_bits())
}

impl Vector for f32x4 {
    type Block = Pair<Pair<Self>>;
    type Words = i32x4;
    type WordBlock = Pair<i32x4>;
    type Halves = i16x8;
    type HalfBlock = Pair<Pair<i16x8>>;

    lane_methods! {
        fn dot(a: i16x8, b: i16x8) -> i32x4 => native::dot(a, b);
        fn from_words(words: i32x4) => Self::from_i32x4(words);
        to_words(x) -> i32x4 => x.fast_trunc_int();
        first(x) -> f32 => x.to_array()[0];
        keep_first(x, count: usize)
            => x & f32x4::from_array([0.0, 1.0, 2.0, 3.0]).simd_lt(f32x4::splat(count as i32 as f32));
        all_at_most(x, limit) -> bool => x.simd_le(limit).all();
        sum_lanes(x) => {
            let [a, b, c, d] = x.to_array();
            f32x4::splat((a + c) + (b + d))
        };
    }
}
