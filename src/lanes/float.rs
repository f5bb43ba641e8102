//! Lanes of f32.

use super::features::Features;
use super::macros::lane_methods;
use crate::element::Float;
use core::ops::{Add, Div, Mul, Sub};

/// Lanes of f32 that are worked on side by side: one register, or several.
pub(crate) trait Lanes:
    Copy + Features + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    const WIDTH: usize;
    /// The fewest elements that can be read or written. Tails go one register at a time.
    const MIN_COUNT: usize = 1;
    /// Whether `mul_add` and its two variants round once.
    const FUSED: bool;
    /// The largest relative error of `rsqrt_estimate`.
    const ESTIMATE_ERROR: f32;

    fn splat(value: f32) -> Self;
    lane_methods! {
        mul_add(x, factor, addend) => x * factor + addend;
        mul_sub(x, factor, subtrahend) => x * factor - subtrahend;
        neg_mul_add(x, factor, addend) => addend - x * factor;
        // `x·scale − pivot`, usually with 1 and 0. Lanes with slow arithmetic may test for that case.
        rescale(x, scale, pivot) => x.mul_sub(scale, pivot);
        // The minimum and the maximum. A NaN in `x` is kept.
        at_most(x, limit) => limit.if_less(x, limit, x);
        at_least(x, limit) => x.if_less(limit, limit, x);
        // Clamps to `−limit..=limit`, for a positive limit.
        within(x, limit: f32) => x.at_most(Self::splat(limit)).at_least(Self::splat(-limit));
    }
    fn abs(self) -> Self;
    /// Copies the sign of `other` onto `self`, which must not be negative.
    fn with_sign_of(self, other: Self) -> Self;
    /// `if self < other { then } else { otherwise }`
    fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self;
    /// Shifts the lowest nine bits into the sign and exponent.
    fn low_bits_as_exponent(self) -> Self;
    /// Roughly `1/√self`, for positive normal numbers.
    fn rsqrt_estimate(self) -> Self;

    /// `gain · curve(slope·self)`, from lanes whose float operations are so slow that they evaluate it in
    /// integers. The slope and the gain are finite.
    #[inline(always)]
    fn curve_in_integers(self, _: OddCurve, _slope: f32, _gain: f32) -> Option<Self> {
        None
    }

    /// `self · (1 + curve(slope·self)) / 2` from such lanes, for a positive slope.
    #[inline(always)]
    fn gate_in_integers(self, _: OddCurve, _slope: f32) -> Option<Self> {
        None
    }

    /// Hints that the input some way past these `len` bytes will be read soon.
    #[inline(always)]
    fn prefetch(_start: *const u8, _len: usize) {}

    /// Reads `count` elements and zeroes the other lanes. Each goes to the lane that an element of
    /// type `Order` would take. A single register always takes them in memory order.
    ///
    /// # Safety
    /// `count` is in `MIN_COUNT..=WIDTH`, and that many elements at `from` are readable.
    unsafe fn read<T: Float, Order: Float>(from: *const T, count: usize) -> Self;

    /// Writes the first `count` lanes, rounded to nearest even.
    ///
    /// # Safety
    /// `count` is in `MIN_COUNT..=WIDTH`, and that many elements at `to` are writable.
    unsafe fn write<T: Float>(self, to: *mut T, count: usize, policy: CachePolicy);

    /// Reads two full vectors, in the order in which `write_two::<Order>` stores them. A backend
    /// may choose the order that converts fastest.
    ///
    /// # Safety
    /// `2 · WIDTH` elements at `from` are readable.
    #[inline(always)]
    unsafe fn read_two<T: Float, Order: Float>(from: *const T) -> (Self, Self) {
        // SAFETY: each half lies inside what the caller vouches for.
        unsafe {
            let second = Self::read::<T, Order>(from.add(Self::WIDTH), Self::WIDTH);
            (Self::read::<T, Order>(from, Self::WIDTH), second)
        }
    }

    /// Reads four full vectors, in the order of two calls of `read_two`.
    ///
    /// # Safety
    /// `4 · WIDTH` elements at `from` are readable.
    #[inline(always)]
    unsafe fn read_four<T: Float, Order: Float>(from: *const T) -> [(Self, Self); 2] {
        // SAFETY: each half lies inside what the caller vouches for.
        unsafe {
            [
                Self::read_two::<T, Order>(from),
                Self::read_two::<T, Order>(from.add(2 * Self::WIDTH)),
            ]
        }
    }

    /// # Safety
    /// `4 · WIDTH` elements at `to` are writable.
    #[inline(always)]
    unsafe fn write_four<T: Float>(
        [(a, b), (c, d)]: [(Self, Self); 2],
        to: *mut T,
        policy: CachePolicy,
    ) {
        // SAFETY: each half lies inside what the caller vouches for.
        unsafe {
            a.write_two(b, to, policy);
            c.write_two(d, to.add(2 * Self::WIDTH), policy);
        }
    }

    /// Writes two full vectors.
    ///
    /// # Safety
    /// `2 · WIDTH` elements at `to` are writable.
    #[inline(always)]
    unsafe fn write_two<T: Float>(self, second: Self, to: *mut T, policy: CachePolicy) {
        // SAFETY: each half lies inside what the caller vouches for.
        unsafe {
            self.write(to, Self::WIDTH, policy);
            second.write(to.add(Self::WIDTH), Self::WIDTH, policy);
        }
    }
}

/// An odd curve that rises to 1, in a tier.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only cores without an FPU ask")]
pub(crate) enum OddCurve {
    Tanh {
        is_fast: bool,
    },
    Erf {
        is_fast: bool,
    },
    /// That of GELU's tanh form.
    CubicTanh {
        is_fast: bool,
    },
    Isru,
}

/// Whether a store goes through the caches.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CachePolicy {
    Cached,
    /// A non-temporal store. It needs a whole vector at a multiple of 16 bytes, and a fence before
    /// the memory is used again.
    Streamed,
}
