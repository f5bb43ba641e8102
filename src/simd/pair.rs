//! Two vectors that act as one.

use super::{Lanes, Route, arithmetic};
use crate::element::Float;

/// Unrolls any algorithm with its instructions interleaved, which hides their latency.
#[derive(Clone, Copy)]
pub(crate) struct Pair<V>(pub(crate) V, pub(crate) V);

arithmetic!(
    [V: Lanes] Pair<V>,
    |a, b| Self(a.0 + b.0, a.1 + b.1),
    Self(a.0 - b.0, a.1 - b.1),
    Self(a.0 * b.0, a.1 * b.1),
    Self(a.0 / b.0, a.1 / b.1)
);

macro_rules! on_both_halves {
    ($($method:ident($($argument:ident),*);)*) => {$(
        #[inline(always)]
        fn $method(self $(, $argument: Self)*) -> Self {
            Self(self.0.$method($($argument.0),*), self.1.$method($($argument.1),*))
        }
    )*};
}

pub(super) use on_both_halves;

impl<V: Lanes> Lanes for Pair<V> {
    const WIDTH: usize = 2 * V::WIDTH;
    const FEWEST: usize = Self::WIDTH;
    const FUSED: bool = V::FUSED;
    const ESTIMATE_ERROR: f32 = V::ESTIMATE_ERROR;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        let half = V::splat(value);
        Self(half, half)
    }

    on_both_halves! {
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
    unsafe fn read<T: Float, Beside: Float>(from: *const T, _: usize) -> Self {
        // SAFETY: the count can only be the full width, which the caller vouches for.
        let (first, second) = unsafe { V::read_two::<T, Beside>(from) };
        Self(first, second)
    }

    #[inline(always)]
    unsafe fn write<T: Float>(self, to: *mut T, _: usize, route: Route) {
        // SAFETY: the count can only be the full width, which the caller vouches for.
        unsafe { self.0.write_two(self.1, to, route) }
    }
}
