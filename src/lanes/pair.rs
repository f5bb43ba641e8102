//! Two vectors that act as one.

use super::features::{Features, shared};
use super::float::{CachePolicy, Lanes};
use super::int16::I16Lanes;
use super::int32::I32Lanes;
use super::macros::{lane_methods, operators};
use crate::element::{Float, StoredInteger};

/// Two vectors as one. It unrolls any algorithm twice and interleaves the copies, which hides latency.
#[derive(Clone, Copy)]
pub(crate) struct Pair<V>(pub(crate) V, pub(crate) V);

impl<V: Features> Features for Pair<V> {
    const SHARES_CODE: bool = V::SHARES_CODE;

    #[inline(always)]
    fn with_features<R>(work: impl FnOnce() -> R) -> R {
        V::with_features(work)
    }
}

/// Wraps each operation in a function, which the optimizer simplifies once before inlining it.
/// Expanding pairs at every use would take most of a kernel's compile time.
macro_rules! both {
    ($first:expr, $second:expr) => {
        shared!(Self, Self($first, $second))
    };
}

operators!(
    [V: Lanes] Pair<V>,
    |a, b| both!(a.0 + b.0, a.1 + b.1),
    both!(a.0 - b.0, a.1 - b.1),
    both!(a.0 * b.0, a.1 * b.1),
    both!(a.0 / b.0, a.1 / b.1)
);

macro_rules! on_both {
    ($($method:ident($($argument:ident),*);)*) => {$(
        #[inline(always)]
        fn $method(self $(, $argument: Self)*) -> Self {
            both!(self.0.$method($($argument.0),*), self.1.$method($($argument.1),*))
        }
    )*};
}

impl<V: Lanes> Lanes for Pair<V> {
    const WIDTH: usize = 2 * V::WIDTH;
    const MIN_COUNT: usize = Self::WIDTH;
    const FUSED: bool = V::FUSED;
    const ESTIMATE_ERROR: f32 = V::ESTIMATE_ERROR;

    lane_methods! {
        fn splat(value: f32) => both!(V::splat(value), V::splat(value));
        fn prefetch(start: *const u8, len: usize) -> () => V::prefetch(start, len);
    }

    on_both! {
        mul_add(factor, addend);
        mul_sub(factor, subtrahend);
        neg_mul_add(factor, addend);
        abs();
        with_sign_of(other);
        at_most(limit);
        at_least(limit);
        if_less(other, then, otherwise);
        low_bits_as_exponent();
        rsqrt_estimate();
    }

    #[inline(always)]
    unsafe fn read<T: Float, Order: Float>(from: *const T, _: usize) -> Self {
        // SAFETY: the count can only be the full width, which the caller vouches for.
        let (first, second) = shared!(Self, unsafe { V::read_two::<T, Order>(from) });
        Self(first, second)
    }

    #[inline(always)]
    unsafe fn read_two<T: Float, Order: Float>(from: *const T) -> (Self, Self) {
        // SAFETY: passed on from the caller.
        let [(a, b), (c, d)] = shared!(Self, unsafe { V::read_four::<T, Order>(from) });
        (Self(a, b), Self(c, d))
    }

    #[inline(always)]
    unsafe fn write_two<T: Float>(self, second: Self, to: *mut T, policy: CachePolicy) {
        // SAFETY: passed on from the caller.
        shared!(Self, unsafe {
            V::write_four([(self.0, self.1), (second.0, second.1)], to, policy)
        })
    }

    #[inline(always)]
    unsafe fn write<T: Float>(self, to: *mut T, _: usize, policy: CachePolicy) {
        // SAFETY: the count can only be the full width, which the caller vouches for.
        shared!(Self, unsafe { self.0.write_two(self.1, to, policy) })
    }
}

impl<W: I32Lanes> I32Lanes for Pair<W> {
    const WIDTH: usize = 2 * W::WIDTH;
    const MIN_COUNT: usize = Self::WIDTH;

    lane_methods! {
        shift_left(a, bits: u32) => both!(a.0.shift_left(bits), a.1.shift_left(bits));
        shift_right(a, bits: u32) => both!(a.0.shift_right(bits), a.1.shift_right(bits));
        mul_shifted(a, b, bits: u32) => {
            let [first, second] = W::mul_two_shifted([a.0, a.1], [b.0, b.1], bits);
            Self(first, second)
        };
        fn splat(value: i32) => both!(W::splat(value), W::splat(value));
    }

    on_both! {
        plus(other);
        minus(other);
        and(other);
        xor(other);
        shift_each_left(bits);
        at_most(limit);
        at_least(limit);
        magnitude();
        if_less(other, then, otherwise);
        negate_with(other);
        mul_tops(other);
        mul_top(other);
        mul_rounded_top(other);
        mul_high(other);
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, _: usize) -> Self {
        // SAFETY: the count can only be the full width, which the caller vouches for.
        let (first, second) = shared!(Self, unsafe { W::read_two(from) });
        Self(first, second)
    }

    #[inline(always)]
    unsafe fn read_two<T: StoredInteger>(from: *const T) -> (Self, Self) {
        // SAFETY: passed on from the caller.
        let [(a, b), (c, d)] = shared!(Self, unsafe { W::read_four::<T>(from) });
        (Self(a, b), Self(c, d))
    }

    #[inline(always)]
    unsafe fn write<T: StoredInteger>(self, to: *mut T, _: usize) {
        // SAFETY: the count can only be the full width, which the caller vouches for.
        shared!(Self, unsafe { self.0.write_two(self.1, to) })
    }
}

impl<H: I16Lanes> I16Lanes for Pair<H> {
    const WIDTH: usize = 2 * H::WIDTH;
    const MIN_COUNT: usize = Self::WIDTH;

    lane_methods! {
        shift_right(a, bits: u32) => both!(a.0.shift_right(bits), a.1.shift_right(bits));
        requantize(n, weight, bias, bits: u32)
            => both!(n.0.requantize(weight.0, bias.0, bits), n.1.requantize(weight.1, bias.1, bits));
        fn splat(value: i16) => both!(H::splat(value), H::splat(value));
    }

    on_both! {
        plus(other);
        minus(other);
        saturating_plus(other);
        minus_or_zero(other);
        flip_if_less(a, b);
        distance_to(other);
        mul_low(other);
        mul_high(other);
        mul_high_unsigned(other);
        mul_high_add(factor, addend);
        mul_i32_add(high, low, addend);
        byte_mul_i32_add(high, low, addend);
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, _: usize) -> Self {
        // SAFETY: the count can only be the full width, which the caller vouches for.
        let (first, second) = shared!(Self, unsafe { H::read_two(from) });
        Self(first, second)
    }

    #[inline(always)]
    unsafe fn read_two<T: StoredInteger>(from: *const T) -> (Self, Self) {
        // SAFETY: passed on from the caller.
        let [(a, b), (c, d)] = shared!(Self, unsafe { H::read_four::<T>(from) });
        (Self(a, b), Self(c, d))
    }

    #[inline(always)]
    unsafe fn write(self, to: *mut i8, _: usize) {
        // SAFETY: the count can only be the full width, which the caller vouches for.
        shared!(Self, unsafe { self.0.write_two(self.1, to) })
    }

    #[inline(always)]
    unsafe fn write_two(self, second: Self, to: *mut i8) {
        // SAFETY: passed on from the caller.
        shared!(Self, unsafe { H::write_four([(self.0, self.1), (second.0, second.1)], to) })
    }
}
