//! What `wide` lacks, on NEON.

use crate::backend::simd::{intrinsic, native_functions, partial};
use crate::lanes::CachePolicy;
use core::arch::aarch64::*;
use wide::bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u16x8, u32x4};

pub(super) const NAME: &str = "neon";
/// The architecture defines `frsqrte` bit for bit; this is its largest error.
pub(super) const ESTIMATE_ERROR: f32 = 3.3e-3;

native_functions! {
    fn rsqrt_estimate(values: f32x4) -> f32x4 => intrinsic!(vrsqrteq_f32(values.into())).into();
    fn at_most(values: f32x4, limit: f32x4) -> f32x4
        => intrinsic!(vminq_f32(values.into(), limit.into())).into();
    fn at_least(values: f32x4, limit: f32x4) -> f32x4
        => intrinsic!(vmaxq_f32(values.into(), limit.into())).into();
    /// Moves the first four 16-bit values to the high halves of the lanes.
    fn into_high_halves(halves: u32x4) -> u32x4
        => intrinsic!(vshll_n_u16::<16>(vget_low_u16(vreinterpretq_u16_u32(halves.into())))).into();
    fn from_f16(halves: u32x4) -> f32x4
        => intrinsic!(vcvt_f32_f16(vreinterpret_f16_u32(vget_low_u32(halves.into())))).into();
    fn mul_tops(a: i32x4, b: i32x4) -> i32x4
        => intrinsic!(vmull_s16(vshrn_n_s32::<16>(a.into()), vshrn_n_s32::<16>(b.into()))).into();
    /// Packs the high halves of eight lanes.
    fn high_halves(first: u32x4, second: u32x4) -> u32x4 => {
        let packed = intrinsic!(vshrn_high_n_u32::<16>(vshrn_n_u32::<16>(first.into()), second.into()));
        intrinsic!(vreinterpretq_u32_u16(packed)).into()
    };
    fn to_f16(first: f32x4, second: f32x4) -> u32x4 => {
        let first = intrinsic!(vreinterpret_u32_f16(vcvt_f16_f32(first.into())));
        let second = intrinsic!(vreinterpret_u32_f16(vcvt_f16_f32(second.into())));
        intrinsic!(vcombine_u32(first, second)).into()
    };
    fn from_i8(bytes: u32x4) -> i32x4 => {
        let halves = intrinsic!(vmovl_s8(vreinterpret_s8_u32(vget_low_u32(bytes.into()))));
        intrinsic!(vmovl_s16(vget_low_s16(halves))).into()
    };
    fn to_i16(values: i32x4) -> u32x4 => {
        let halves = intrinsic!(vqmovn_s32(values.into()));
        intrinsic!(vreinterpretq_u32_s16(vcombine_s16(halves, halves))).into()
    };
    fn to_i8(values: i32x4) -> u32x4 => {
        let bytes = intrinsic!(vqmovn_s16(vreinterpretq_s16_u32(to_i16(values).into())));
        intrinsic!(vreinterpretq_u32_s8(vcombine_s8(bytes, bytes))).into()
    };
    fn halves_from_i8(bytes: u32x4) -> i16x8
        => intrinsic!(vmovl_s8(vreinterpret_s8_u32(vget_low_u32(bytes.into())))).into();
    fn halves_to_i8(first: i16x8, second: i16x8) -> u32x4 => {
        let bytes = intrinsic!(vqmovn_high_s16(vqmovn_s16(first.into()), second.into()));
        intrinsic!(vreinterpretq_u32_s8(bytes)).into()
    };
    fn dot(a: i16x8, b: i16x8) -> i32x4 => {
        let (a, b) = (a.into(), b.into());
        intrinsic!(vmlal_high_s16(vmull_s16(vget_low_s16(a), vget_low_s16(b)), a, b)).into()
    };
    fn mul_high_unsigned(a: i16x8, b: i16x8) -> i16x8
        => cast(u16x8::mul_keep_high(cast(a), cast(b)));
    /// The doubled product saturates only if both factors are `i16::MIN`.
    fn horner_product(a: i16x8, b: i16x8) -> i16x8
        => intrinsic!(vshrq_n_s16::<1>(vqdmulhq_s16(a.into(), b.into()))).into();
    /// Halving `b`'s top loses nothing and undoes the doubling, which then cannot saturate.
    fn mul_top(a: i32x4, b: i32x4) -> i32x4 => {
        let halved: i32x4 = (b & i32x4::splat(-1 << 16)) >> 1;
        intrinsic!(vqdmulhq_s32(a.into(), halved.into())).into()
    };
    fn mul_high(a: i32x4, b: i32x4) -> i32x4 => {
        intrinsic!({
            let (a, b) = (a.into(), b.into());
            let (low, high) = (vmull_s32(vget_low_s32(a), vget_low_s32(b)), vmull_high_s32(a, b));
            vuzp2q_s32(vreinterpretq_s32_s64(low), vreinterpretq_s32_s64(high)).into()
        })
    };
}

/// Arm cores notice a long run of stores and stream it themselves.
///
/// # Safety
/// As for [`partial::write`].
#[inline(always)]
pub(super) unsafe fn write(bits: u32x4, to: *mut u8, len: usize, _: CachePolicy) {
    // SAFETY: passed on from the caller.
    unsafe { partial::write(bits, to, len) }
}
