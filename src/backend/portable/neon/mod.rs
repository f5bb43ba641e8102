//! What `wide` lacks, on NEON.

#[cfg_attr(strict_align, path = "by_elements.rs")]
#[cfg_attr(not(strict_align), path = "unaligned.rs")]
mod memory;

pub(super) use memory::{read, read_four, read_two, write, write_four, write_two};

use crate::backend::simd::{intrinsic, native_functions};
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
    fn high_half(bits: u32x4) -> u32x4
        => intrinsic!(vcombine_u32(vget_high_u32(bits.into()), vget_high_u32(bits.into()))).into();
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
        let values_i16 = intrinsic!(vmovl_s8(vreinterpret_s8_u32(vget_low_u32(bytes.into()))));
        intrinsic!(vmovl_s16(vget_low_s16(values_i16))).into()
    };
    fn to_i16(first: i32x4, second: i32x4) -> u32x4
        => intrinsic!(vreinterpretq_u32_s16(vqmovn_high_s32(vqmovn_s32(first.into()), second.into()))).into();
    fn to_i8(values: i32x4) -> u32x4 => {
        let bytes = intrinsic!(vqmovn_s16(vreinterpretq_s16_u32(to_i16(values, values).into())));
        intrinsic!(vreinterpretq_u32_s8(vcombine_s8(bytes, bytes))).into()
    };
    fn i16_from_i8(bytes: u32x4) -> i16x8
        => intrinsic!(vmovl_s8(vreinterpret_s8_u32(vget_low_u32(bytes.into())))).into();
    fn i16_from_high_i8(bytes: u32x4) -> i16x8
        => intrinsic!(vmovl_high_s8(vreinterpretq_s8_u32(bytes.into()))).into();
    fn i32_from_i16(values_i16: u32x4) -> i32x4
        => intrinsic!(vmovl_s16(vget_low_s16(vreinterpretq_s16_u32(values_i16.into())))).into();
    fn i32_from_high_i16(values_i16: u32x4) -> i32x4
        => intrinsic!(vmovl_high_s16(vreinterpretq_s16_u32(values_i16.into()))).into();
    fn i16_to_i8(first: i16x8, second: i16x8) -> u32x4 => {
        let bytes = intrinsic!(vqmovn_high_s16(vqmovn_s16(first.into()), second.into()));
        intrinsic!(vreinterpretq_u32_s8(bytes)).into()
    };
    /// Shifts right by at most 8 bits and saturates to `i8`, in each lane's high byte. One instruction then
    /// gathers the bytes of two vectors, where narrowing takes one for each.
    fn shift_into_high_bytes(values: i16x8, bits: u32) -> i16x8
        => intrinsic!(vqshlq_s16(values.into(), vdupq_n_s16(8 - (bits as i16 & 15)))).into();
    fn requantized_bytes(first: i16x8, second: i16x8) -> u32x4 => intrinsic!({
        let (first, second) = (vreinterpretq_s8_s16(first.into()), vreinterpretq_s8_s16(second.into()));
        vreinterpretq_u32_s8(vuzp2q_s8(first, second)).into()
    });
    fn round(first: f32x4, second: f32x4) -> i16x8
        => intrinsic!(vqmovn_high_s32(vqmovn_s32(vcvtnq_s32_f32(first.into())), vcvtnq_s32_f32(second.into()))).into();
    fn greater(a: f32x4, b: f32x4) -> f32x4 => at_least(a, b);
    fn greatest(x: f32x4) -> f32x4 => f32x4::splat(intrinsic!(vmaxvq_f32(x.into()))).abs();
    fn peaks(vectors: [f32x4; 8]) -> f32x4 => {
        let [a, b, c, d, e, f, g, h] = vectors;
        let of_four = |a: f32x4, b: f32x4, c: f32x4, d: f32x4| greater(greater(a.abs(), b.abs()), greater(c.abs(), d.abs()));
        greater(of_four(a, b, c, d), of_four(e, f, g, h))
    };
    fn dot(a: i16x8, b: i16x8) -> i32x4 => {
        let (a, b) = (a.into(), b.into());
        intrinsic!(vmlal_high_s16(vmull_s16(vget_low_s16(a), vget_low_s16(b)), a, b)).into()
    };
    /// Adds bytes and their squares to the sums. Two squares fit a `u16`.
    fn sum_bytes(vectors: [u32x4; 2], sums: [i32x4; 2]) -> [i32x4; 2] => intrinsic!({
        let [values, squares] = sums;
        let (mut pairs, mut squares) = (vdupq_n_s16(0), vreinterpretq_u32_s32(squares.into()));
        for bytes in vectors {
            let bytes = vreinterpretq_s8_u32(bytes.into());
            let two = vmlal_high_s8(vmull_s8(vget_low_s8(bytes), vget_low_s8(bytes)), bytes, bytes);
            (pairs, squares) = (vpadalq_s8(pairs, bytes), vpadalq_u16(squares, vreinterpretq_u16_s16(two)));
        }
        [vpadalq_s16(values.into(), pairs).into(), vreinterpretq_s32_u32(squares).into()]
    });
    fn mul_high_unsigned(a: i16x8, b: i16x8) -> i16x8
        => cast(u16x8::mul_keep_high(cast(a), cast(b)));
    /// The doubled product saturates only if both factors are `i16::MIN`. A shift would be merged with
    /// the sum, which then needs a copy of the addend and stalls an in-order core.
    fn mul_high_add(a: i16x8, b: i16x8, addend: i16x8) -> i16x8 => {
        let one_more: i16x8 = intrinsic!(vhaddq_s16(vqdmulhq_s16(a.into(), b.into()), vdupq_n_s16(2))).into();
        one_more + (addend - i16x8::splat(1))
    };
    /// Halving `b`'s top 16 bits loses nothing and undoes the doubling of `sqdmulh`, which then
    /// cannot saturate.
    fn mul_top(a: i32x4, b: i32x4) -> i32x4
        => intrinsic!(vqdmulhq_s32(a.into(), vshll_n_s16::<15>(vshrn_n_s32::<16>(b.into())))).into();
    fn mul_rounded_top(a: i32x4, b: i32x4) -> i32x4
        => intrinsic!(vqdmulhq_s32(a.into(), vshll_n_s16::<15>(vrshrn_n_s32::<16>(b.into())))).into();
    fn byte_mul_high_add(q: i16x8, factor: i16x8, addend: i16x8) -> i16x8
        => intrinsic!(vsraq_n_s16::<1>(addend.into(), vqdmulhq_s16(q.into(), factor.into()))).into();
    fn mul_two_shifted(two: [i32x4; 2], others: [i32x4; 2], bits: u32) -> [i32x4; 2] => intrinsic!({
        let ([a, b], [c, d]) = (two, others);
        let tops = vshlq_s16(vmovn_high_s32(vmovn_s32(c.into()), d.into()), vdupq_n_s16(bits as i16 & 15));
        let (low, high) = (vshll_n_s16::<15>(vget_low_s16(tops)), vshll_high_n_s16::<15>(tops));
        [vqdmulhq_s32(a.into(), low).into(), vqdmulhq_s32(b.into(), high).into()]
    });
    fn mul_high(a: i32x4, b: i32x4) -> i32x4 => {
        intrinsic!({
            let (a, b) = (a.into(), b.into());
            let (low, high) = (vmull_s32(vget_low_s32(a), vget_low_s32(b)), vmull_high_s32(a, b));
            vuzp2q_s32(vreinterpretq_s32_s64(low), vreinterpretq_s32_s64(high)).into()
        })
    };
}
