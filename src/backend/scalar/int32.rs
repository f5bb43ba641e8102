//! One i32 lane.

use super::barrier::compiler_barrier;
use crate::element::StoredInteger;
use crate::lanes::{I32Lanes, lane_methods};

/// A type of its own, so that the lanes' methods are never taken for those of `i32`.
#[derive(Clone, Copy)]
pub(crate) struct I32x1(pub(crate) i32);

impl From<I32x1> for i32 {
    #[inline(always)]
    fn from(lane: I32x1) -> Self {
        lane.0
    }
}

impl I32Lanes for I32x1 {
    const WIDTH: usize = 1;

    lane_methods! {
        fn splat(value: i32) => Self(value);
        plus(a, b) => Self(a.0.wrapping_add(b.0));
        minus(a, b) => Self(a.0.wrapping_sub(b.0));
        and(a, b) => Self(a.0 & b.0);
        xor(a, b) => Self(a.0 ^ b.0);
        shift_left(a, bits: u32) => Self(a.0.wrapping_shl(bits));
        shift_right(a, bits: u32) => Self(a.0.wrapping_shr(bits));
        shift_each_left(a, bits) => a.shift_left(bits.0 as u32);
        at_most(a, limit) => Self(clamp(a.0, i32::MIN, limit.0));
        at_least(a, limit) => Self(clamp(a.0, limit.0, i32::MAX));
        magnitude(a) => Self(a.0.wrapping_abs());
        if_less(a, b, then, otherwise) => if a.0 < b.0 { then } else { otherwise };
        mul_tops(a, b) => Self((a.0 >> 16) * (b.0 >> 16));
        mul_top(a, b) => Self(if cfg!(thumb1) {
            mul_top_by_halves(a.0, b.0)
        } else if cfg!(microcontroller) && !cfg!(dsp) {
            // This is one long multiply, where the other form compiles to several instructions.
            a.mul_high(b.top()).0
        } else {
            ((i64::from(a.0) * i64::from(b.0 >> 16)) >> 16) as i32
        });
        mul_high(a, b) => Self(if cfg!(thumb1) {
            mul_high_by_halves(a.0, b.0)
        } else {
            ((i64::from(a.0) * i64::from(b.0)) >> 32) as i32
        });
    }

    /// RISC-V without Zbb has no `clz`, and each copy of the compiler's expansion takes 250 bytes.
    #[cfg(all(target_arch = "riscv32", not(target_feature = "zbb")))]
    #[inline(never)]
    fn leading_zeros(value: u64) -> u32 {
        let (mut word, mut zeros) = match (value >> 32) as u32 {
            0 => (value as u32, 32),
            high => (high, 0),
        };
        for bits in [16, 8, 4, 2, 1] {
            if word >> (32 - bits) == 0 {
                (word, zeros) = (word << bits, zeros + bits);
            }
        }
        zeros
    }

    #[inline(always)]
    unsafe fn read<T: StoredInteger>(from: *const T, _: usize) -> Self {
        compiler_barrier();
        // SAFETY: the caller vouches for one element.
        Self(unsafe { from.read() }.widen())
    }

    #[inline(always)]
    unsafe fn write<T: StoredInteger>(self, to: *mut T, _: usize) {
        // SAFETY: the caller vouches for one element.
        unsafe { to.write(saturate(self.0)) }
    }
}

/// RISC-V without Zbb has no minimum, and the compiler's own branch takes two or three instructions.
const CLAMPS_BY_BRANCH: bool = cfg!(all(target_arch = "riscv32", not(target_feature = "zbb")));

/// Where a clamp is a branch, a value within the limits passes each in one instruction.
#[inline(always)]
pub(in crate::backend) fn clamp(value: i32, least: i32, most: i32) -> i32 {
    if !CLAMPS_BY_BRANCH {
        return value.max(least).min(most);
    }
    if value < least {
        rare_path();
        return least;
    }
    if value > most {
        rare_path();
        return most;
    }
    value
}

#[inline(always)]
pub(super) fn saturate<T: StoredInteger>(value: i32) -> T {
    if !CLAMPS_BY_BRANCH {
        return T::saturate(value);
    }
    let most = i32::MAX >> (32 - 8 * size_of::<T>());
    T::wrap(clamp(value, !most, most))
}

/// Keeps a branch that is seldom taken from becoming a selection.
#[inline(always)]
fn rare_path() {
    core::hint::cold_path();
    compiler_barrier();
}

// A Cortex-M0 multiplies only 32 × 32 → 32 bits. These beat a call to the 64-bit helper.

#[inline(always)]
fn mul_top_by_halves(a: i32, b: i32) -> i32 {
    (a >> 16) * (b >> 16) + (((a & 0xffff) * (b >> 16)) >> 16)
}

/// This stays out of line: a copy for each product would take most of a kernel's flash.
#[inline(never)]
fn mul_high_by_halves(a: i32, b: i32) -> i32 {
    let (a_high, a_low, b_high, b_low) = (a >> 16, a & 0xffff, b >> 16, b & 0xffff);
    let first = a_high * b_low + ((a_low as u32 * b_low as u32) >> 16) as i32;
    let second = a_low * b_high + (first & 0xffff);
    a_high * b_high + (first >> 16) + (second >> 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_by_halves_are_exact() {
        let halves = [0, 1, 0x1234, 0x7fff, 0x8000, 0x8001, 0xfedc, 0xffff_u32];
        let values = || halves.iter().flat_map(|high| halves.map(|low| (high << 16 | low) as i32));
        for (a, b) in values().flat_map(|a| values().map(move |b| (a, b))) {
            assert_eq!(mul_top_by_halves(a, b), I32x1(a).mul_top(I32x1(b)).0);
            assert_eq!(mul_high_by_halves(a, b), I32x1(a).mul_high(I32x1(b)).0);
        }
    }
}
