//! Four lanes through `wide`, on the instructions that the target always has: SSE2 or NEON.

// Each supplies what `wide` lacks: the narrow types, high products and an estimate of `1/√x`.
#[cfg_attr(neon, path = "neon.rs")]
#[cfg_attr(sse2, path = "sse2.rs")]
mod native;
mod words;

use super::{Job, Lanes, Pair, Route, Vector, short};
use crate::element::{Float, Format};
use wide::{f32x4, i32x4, u32x4};

pub(crate) const NAME: &str = native::NAME;

#[inline(never)]
pub(crate) fn run(job: impl Job) {
    job.run::<f32x4>();
}

impl Lanes for f32x4 {
    const WIDTH: usize = 4;
    const FUSED: bool = cfg!(any(neon, target_feature = "fma"));
    const ESTIMATE_ERROR: f32 = native::ESTIMATE_ERROR;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        f32x4::splat(value)
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        f32x4::mul_add(self, factor, addend)
    }

    #[inline(always)]
    fn mul_sub(self, factor: Self, subtrahend: Self) -> Self {
        f32x4::mul_sub(self, factor, subtrahend)
    }

    #[inline(always)]
    fn neg_mul_add(self, factor: Self, addend: Self) -> Self {
        self.mul_neg_add(factor, addend)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        f32x4::abs(self)
    }

    #[inline(always)]
    fn with_sign_of(self, other: Self) -> Self {
        self | (other & f32x4::splat(-0.0))
    }

    #[inline(always)]
    fn at_most(self, limit: Self) -> Self {
        native::at_most(self, limit)
    }

    #[inline(always)]
    fn at_least(self, limit: Self) -> Self {
        native::at_least(self, limit)
    }

    #[inline(always)]
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
        self.simd_lt(other).select(then, otherwise)
    }

    #[inline(always)]
    fn low_bits_as_exponent(self) -> Self {
        Self::from_bits(self.to_bits() << 23)
    }

    #[inline(always)]
    fn rsqrt_estimate(self) -> Self {
        native::rsqrt_estimate(self)
    }

    #[inline(always)]
    unsafe fn read<T: Float, Beside: Float>(from: *const T, count: usize) -> Self {
        // SAFETY: the caller vouches for these bytes.
        let bits = unsafe { short::read(from.cast(), count * size_of::<T>()) };
        match T::FORMAT {
            Format::F32 => Self::from_bits(bits),
            Format::F16 => native::from_f16(bits),
            Format::Bf16 => Self::from_bits(native::into_high_halves(bits)),
        }
    }

    #[inline(always)]
    unsafe fn write<T: Float>(self, to: *mut T, count: usize, route: Route) {
        // SAFETY: the caller vouches for these bytes, and for the route.
        unsafe { native::write(narrow::<T>(self, self), to.cast(), count * size_of::<T>(), route) }
    }

    #[inline(always)]
    unsafe fn write_two<T: Float>(self, second: Self, to: *mut T, route: Route) {
        // SAFETY: the caller vouches for eight elements, and for the route.
        unsafe {
            native::write(narrow::<T>(self, second), to.cast(), 16, route);
            if let Format::F32 = T::FORMAT {
                second.write(to.add(Self::WIDTH), Self::WIDTH, route);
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

    #[inline(always)]
    fn from_words(words: i32x4) -> Self {
        Self::from_i32x4(words)
    }

    #[inline(always)]
    fn to_words(self) -> i32x4 {
        self.fast_trunc_int()
    }

    #[inline(always)]
    fn first(self) -> f32 {
        self.to_array()[0]
    }

    #[inline(always)]
    fn sum_lanes(self) -> Self {
        let [a, b, c, d] = self.to_array();
        f32x4::splat((a + c) + (b + d))
    }

    #[inline(always)]
    fn keep_first(self, count: usize) -> Self {
        self & f32x4::from_array([0.0, 1.0, 2.0, 3.0]).simd_lt(f32x4::splat(count as i32 as f32))
    }

    #[inline(always)]
    fn all_at_most(self, limit: Self) -> bool {
        self.simd_le(limit).all()
    }
}
