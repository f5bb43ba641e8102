//! One float lane.

use super::barrier;
#[cfg(riscv_fpu)]
use super::inline_f16::{narrow_to_f16, widen_f16};
use super::int16::I16x1;
use super::int32::I32x1;
#[cfg(riscv_fpu)]
use super::riscv;
use super::seed::RSQRT_SEED_ERROR;
use crate::element::{Float, Format};
#[cfg(not(riscv_fpu))]
use crate::element::{narrow_to_f16, widen_f16};
#[cfg(soft_float)]
use crate::lanes::OddCurve;
use crate::lanes::{CachePolicy, Features, Lanes, Vector, lane_methods};
use half::{bf16, f16};

impl Lanes for f32 {
    const WIDTH: usize = 1;
    const FUSED: bool = cfg!(riscv_fpu);
    const ESTIMATE_ERROR: f32 =
        if cfg!(any(soft_float, riscv_fpu)) { f32::EPSILON } else { RSQRT_SEED_ERROR };

    lane_methods! {
        fn splat(value: f32) => value;
        abs(x) => f32::abs(x);
        with_sign_of(x, other) => x.copysign(other);
        if_less(x, other, then, otherwise) => if x < other { then } else { otherwise };
        low_bits_as_exponent(x) => Self::from_bits(x.to_bits() << 23);
    }

    #[cfg(soft_float)]
    #[inline(always)]
    fn rescale(self, scale: Self, pivot: Self) -> Self {
        let changes = scale.to_bits() ^ 1.0_f32.to_bits() | pivot.to_bits();
        barrier::only_if(changes, self, || self.mul_sub(scale, pivot))
    }

    /// Clamps with one test of the bits, since each float comparison would be a call.
    #[cfg(soft_float)]
    #[inline(always)]
    fn within(self, limit: f32) -> Self {
        let is_past = (limit.to_bits()..=f32::INFINITY.to_bits()).contains(&self.abs().to_bits());
        if is_past { limit.copysign(self) } else { self }
    }

    #[cfg(soft_float)]
    lane_methods! {
        curve_in_integers(x, curve: OddCurve, slope: f32, gain: f32) -> Option<Self>
            => Some(super::soft::curve(x, curve, slope, gain));
        gate_in_integers(x, curve: OddCurve, slope: f32) -> Option<Self>
            => super::soft::gate(x, curve, slope);
    }

    #[cfg(riscv_fpu)]
    lane_methods! {
        mul_add(x, factor, addend) => riscv::fused!("fmadd.s", x, factor, addend);
        mul_sub(x, factor, subtrahend) => riscv::fused!("fmsub.s", x, factor, subtrahend);
        neg_mul_add(x, factor, addend) => riscv::fused!("fnmsub.s", x, factor, addend);
    }

    #[inline(always)]
    fn rsqrt_estimate(self) -> Self {
        #[cfg(riscv_fpu)]
        return 1.0 / riscv::sqrt(self);
        #[cfg(soft_float)]
        return super::soft::rsqrt::estimate(self);
        #[cfg(not(any(soft_float, riscv_fpu)))]
        Self::from_bits(super::seed::RSQRT_SEED.wrapping_sub(self.to_bits() >> 1))
    }

    #[inline(always)]
    unsafe fn read<T: Float, Order: Float>(from: *const T, _: usize) -> Self {
        barrier::compiler_barrier();
        // SAFETY: the caller vouches for one element, and `FORMAT` names its type.
        unsafe {
            match T::FORMAT {
                Format::F32 => from.cast::<f32>().read(),
                Format::F16 => widen_f16(from.cast::<f16>().read()),
                Format::Bf16 => Self::from_bits(u32::from(from.cast::<u16>().read()) << 16),
            }
        }
    }

    #[inline(always)]
    unsafe fn write<T: Float>(self, to: *mut T, _: usize, _: CachePolicy) {
        // SAFETY: the caller vouches for one element, and `FORMAT` names its type.
        unsafe {
            match T::FORMAT {
                Format::F32 => to.cast::<f32>().write(self),
                Format::F16 => to.cast::<f16>().write(narrow_to_f16(self)),
                Format::Bf16 => to.cast::<bf16>().write(bf16::from_f32(self)),
            }
        }
    }
}

impl Vector for f32 {
    type Block = Self;
    type I32 = I32x1;
    type I32Block = I32x1;
    type I16 = I16x1;
    /// A CPU's compiler may turn these eight lanes into one vector.
    #[cfg(not(microcontroller))]
    type I16Block = crate::lanes::Pair<crate::lanes::Pair<crate::lanes::Pair<I16x1>>>;
    #[cfg(microcontroller)]
    type I16Block = I16x1;

    /// A signed count has the cheaper conversion, and no slice is too long for it here.
    #[cfg(microcontroller)]
    #[inline(always)]
    fn reciprocal_of(count: usize) -> Self {
        Self::splat(1.0) / Self::from_i32(I32x1(count as i32))
    }

    lane_methods! {
        fn from_i32(integers: I32x1) => integers.0 as f32;
        to_i32(x) -> I32x1 => I32x1(x as i32);
        fn dot(a: I16x1, b: I16x1) -> I32x1 => I32x1(a.times(b));
        first(x) -> f32 => x;
        all_at_most(x, limit) -> bool => x <= limit;
        sum_lanes(x) => x;
        keep_first(x, count: usize) => if count == 0 { 0.0 } else { x };
    }
}

#[cfg(not(microcontroller))]
impl Features for f32 {
    const SHARES_CODE: bool = cfg!(any(sse2, edge_vectors));
}

/// Implements `Features` with no call. On a microcontroller a frame would cost stack, and a CPU's
/// compiler turns pairs of these lanes into vectors only if it sees all their work at once.
macro_rules! without_a_call {
    ($($lane:ty),*) => {$(
        impl Features for $lane {
            #[inline(always)]
            fn with_features<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
        }
    )*};
}

without_a_call!(I32x1, I16x1);
#[cfg(microcontroller)]
without_a_call!(f32);
