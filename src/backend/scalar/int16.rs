//! One i16 lane.

use super::barrier::compiler_barrier;
#[cfg(microcontroller)]
use super::int32::saturate;
use crate::element::StoredInteger;
use crate::lanes::{I16Lanes, lane_methods};

#[derive(Clone, Copy)]
pub(crate) struct I16x1(pub(crate) i16);

impl I16x1 {
    #[inline(always)]
    pub(in crate::backend) fn times(self, other: Self) -> i32 {
        i32::from(self.0) * i32::from(other.0)
    }
}

impl I16Lanes for I16x1 {
    const WIDTH: usize = 1;

    lane_methods! {
        fn splat(value: i16) => Self(value);
        plus(a, b) => Self(a.0.wrapping_add(b.0));
        minus(a, b) => Self(a.0.wrapping_sub(b.0));
        saturating_plus(a, b) => Self(a.0.saturating_add(b.0));
        minus_or_zero(a, b) => Self((a.0 as u16).saturating_sub(b.0 as u16) as i16);
        flip_if_less(x, a, b) => Self(x.0 ^ ((i32::from(a.0) - i32::from(b.0)) >> 31) as i16);
        distance_to(a, b) => Self(a.0.abs_diff(b.0) as i16);
        shift_right(a, bits: u32) => Self(a.0.wrapping_shr(bits));
        mul_low(a, b) => Self(a.0.wrapping_mul(b.0));
        mul_high(a, b) => Self((a.times(b) >> 16) as i16);
        mul_high_unsigned(a, b)
            => Self(((u32::from(a.0 as u16) * u32::from(b.0 as u16)) >> 16) as i16);
        // A sum in the top half wraps with no instruction to extend its sign. A CPU's compiler
        // vectorizes only the plain form well.
        mul_high_add(a, factor, addend) => match cfg!(microcontroller) {
            true => Self((a.times(factor).wrapping_add(i32::from(addend.0) << 16) >> 16) as i16),
            false => a.mul_high(factor).plus(addend),
        };
    }

    #[cfg(microcontroller)]
    lane_methods! {
        mul_i32_add(q, high, low, addend) => {
            let factor = (i32::from(high.0) << 16).wrapping_add(low.0.into());
            Self((factor.wrapping_mul(q.0.into()).wrapping_add(i32::from(addend.0) << 16) >> 16) as i16)
        };
        requantize(n, weight, bias, bits: u32)
            => Self(saturate::<i8>(((n.times(weight) >> 16) + i32::from(bias.0)).wrapping_shr(bits)).into());
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, _: usize) -> Self {
        compiler_barrier();
        // SAFETY: the caller vouches for one element.
        Self(unsafe { from.read() }.widen() as i16)
    }

    #[inline(always)]
    unsafe fn write(self, to: *mut i8, _: usize) {
        // A microcontroller's `requantize` has saturated.
        let value = if cfg!(microcontroller) { self.0 as i8 } else { i8::saturate(self.0.into()) };
        // SAFETY: the caller vouches for one element.
        unsafe { to.write(value) }
    }
}
