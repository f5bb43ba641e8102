//! Four float lanes.

use super::native;
use crate::backend::simd::StepLanes;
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
        widen::<T>(unsafe { native::read(from, count) })
    }

    #[cfg(neon)]
    #[inline(always)]
    unsafe fn read_four<T: Float, Order: Float>(from: *const T) -> [(Self, Self); 2] {
        // SAFETY: the caller vouches for 16 elements.
        let [a, b, c, d] = unsafe {
            if let Format::F32 = T::FORMAT {
                native::read_four(from)
            } else {
                let [first, second] = native::read_two(from);
                [first, native::high_half(first), second, native::high_half(second)]
            }
        };
        [(widen::<T>(a), widen::<T>(b)), (widen::<T>(c), widen::<T>(d))]
    }

    #[cfg(neon)]
    #[inline(always)]
    unsafe fn write_four<T: Float>(
        [(a, b), (c, d)]: [(Self, Self); 2],
        to: *mut T,
        policy: CachePolicy,
    ) {
        // SAFETY: the caller vouches for 16 elements.
        unsafe {
            if let Format::F32 = T::FORMAT {
                return native::write_four(
                    [a.to_bits(), b.to_bits(), c.to_bits(), d.to_bits()],
                    to,
                );
            }
            a.write_two(b, to, policy);
            c.write_two(d, to.add(8), policy);
        }
    }

    #[inline(always)]
    unsafe fn write<T: Float>(self, to: *mut T, count: usize, policy: CachePolicy) {
        // SAFETY: the caller vouches for these bytes, and for the policy.
        unsafe { native::write(narrow::<T>(self, self), to, count, policy) }
    }

    #[inline(always)]
    unsafe fn write_two<T: Float>(self, second: Self, to: *mut T, policy: CachePolicy) {
        // SAFETY: the caller vouches for eight elements, and for the policy.
        unsafe {
            native::write(narrow::<T>(self, second), to, 16 / size_of::<T>(), policy);
            if let Format::F32 = T::FORMAT {
                second.write(to.add(Self::WIDTH), Self::WIDTH, policy);
            }
        }
    }
}

/// Converts the first four elements of type `T` to f32.
#[inline(always)]
fn widen<T: Float>(bits: u32x4) -> f32x4 {
    match T::FORMAT {
        Format::F32 => f32x4::from_bits(bits),
        Format::F16 => native::from_f16(bits),
        Format::Bf16 => f32x4::from_bits(native::into_high_halves(bits)),
    }
}

/// Converts two vectors to `T`, and returns the first 16 bytes.
#[inline(always)]
fn narrow<T: Float>(first: f32x4, second: f32x4) -> u32x4 {
    match T::FORMAT {
        Format::F32 => first.to_bits(),
        Format::F16 => native::to_f16(first, second),
        Format::Bf16 => native::high_halves(round_to_bf16(first), round_to_bf16(second)),
    }
}

/// Rounds to bf16, in each lane's high half. A NaN is kept, or its payload could carry into the sign.
#[inline(always)]
fn round_to_bf16(values: f32x4) -> u32x4 {
    let bits = values.to_bits();
    let half_to_even = ((bits >> 16) & u32x4::splat(1)) + u32x4::splat(0x7fff);
    bits + (half_to_even & !values.is_nan().to_bits())
}

impl Vector for f32x4 {
    type Block = Pair<Pair<Self>>;
    type I32 = i32x4;
    #[cfg(sse2)]
    type I32Block = Pair<i32x4>;
    /// An in-order core needs four registers to hide a product's latency.
    #[cfg(neon)]
    type I32Block = Pair<Pair<i32x4>>;
    type I16 = i16x8;
    type I16Block = Pair<Pair<i16x8>>;

    lane_methods! {
        fn dot(a: i16x8, b: i16x8) -> i32x4 => native::dot(a, b);
        fn from_i32(integers: i32x4) => Self::from_i32x4(integers);
        to_i32(x) -> i32x4 => x.fast_trunc_int();
        first(x) -> f32 => x.to_array()[0];
        keep_first(x, count: usize)
            => x & f32x4::from_array([0.0, 1.0, 2.0, 3.0]).simd_lt(f32x4::splat(count as i32 as f32));
        all_at_most(x, limit) -> bool => x.simd_le(limit).all();
        sum_lanes(x) => {
            let [a, b, c, d] = x.to_array();
            f32x4::splat((a + c) + (b + d))
        };
    }

    #[cfg(neon)]
    #[inline(always)]
    unsafe fn add_bytes<T: crate::element::StoredInteger>(
        from: *const T,
        sums: [i32x4; 2],
    ) -> [i32x4; 2] {
        // SAFETY: passed on from the caller.
        native::sum_bytes(unsafe { native::read_two(from) }, sums)
    }
}

impl StepLanes for f32x4 {
    type Strip = Pair<Pair<Pair<Self>>>;

    lane_methods! {
        greater(a, b) => native::greater(a, b);
        greatest(x) => native::greatest(x);
        fn peaks(strip: Self::Strip) => {
            let Pair(Pair(Pair(a, b), Pair(c, d)), Pair(Pair(e, f), Pair(g, h))) = strip;
            native::peaks([a, b, c, d, e, f, g, h])
        };
    }

    #[inline(always)]
    unsafe fn write_steps(steps: Self::Strip, zero_point: i16, to: *mut i8, least: &mut i16x8) {
        let Pair(Pair(Pair(a, b), Pair(c, d)), Pair(Pair(e, f), Pair(g, h))) = steps;
        let [a, b, c, d] =
            [native::round(a, b), native::round(c, d), native::round(e, f), native::round(g, h)];
        // On x86, a value that cannot be converted becomes `i16::MIN`. NEON converts every value.
        if cfg!(sse2) {
            *least = (*least).min(a.min(b).min(c.min(d)));
        }
        let zero_point = i16x8::splat(zero_point);
        let bytes = |a: i16x8, b: i16x8| {
            native::i16_to_i8(a.saturating_add(zero_point), b.saturating_add(zero_point))
        };
        // SAFETY: the caller vouches for 32 bytes.
        unsafe { native::write_two([bytes(a, b), bytes(c, d)], to) }
    }

    #[inline(always)]
    fn has_minimum(least: i16x8) -> bool {
        least.simd_eq(i16x8::splat(i16::MIN)).any()
    }
}
