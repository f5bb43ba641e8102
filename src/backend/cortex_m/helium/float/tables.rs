//! The constants that `sigmoid.s`, `isru.s` and `function.s` load.
//!
//! Helium cannot divide, so the rationals of `math` start from an estimate `y` of `1/Q` within 5%.
//! With `e = 1 − Q·y`, `Fast` multiplies `P·y` by `1 + e + e²`, which leaves 1.3e-4, and `Precise`
//! by `(1 + e)·(1 + e² + e⁴)`, which leaves 2e-8. `dev/coefficients` tries every input:
//!
//! | Curve | `Precise`, relative | `Fast` | `Fast` on f16 lanes |
//! |---|---|---|---|
//! | `tanh` | 3.8e-7 at 1.5149592 | 1.6e-4 at 2.085297 | 1.7e-3 at 2.0585938 |
//! | `erf` | 3.6e-7 at 1.98837 | 3.8e-4 at 2.3943002 | |
#![expect(clippy::indexing_slicing, reason = "all of this runs at compile time")]

use super::coefficients::*;
use super::fit::Sigmoid;
use crate::backend::scalar::seed::RSQRT_SEED;
use crate::kernel::float::{Curve, CurveKind};
use crate::math::coefficients::HALF_R_COTH_R;
use crate::math::pow2;
use crate::math::tanh::{LIMIT, ROUNDER};
use core::f32::consts::{LN_2, LOG2_E};
use half::f16;

const fn bits(value: f32, f16_lanes: bool) -> u32 {
    if f16_lanes { f16::from_f32_const(value).to_bits() as u32 } else { value.to_bits() }
}

/// A sigmoid's table: the five constants that `sigmoid.s` names, and then those that it loads in
/// sequence.
const fn sigmoid<const LEN: usize>(fit: Sigmoid, f16_lanes: bool) -> [u32; LEN] {
    // The estimate is negative, so that `Q·y + 1` is one instruction, and the factor undoes that.
    let seed = RECIPROCAL_SEED | 1 << 31;
    let (q, p) = (fit.denominator, fit.numerator);
    let start = [
        if f16_lanes { (RECIPROCAL_SEED - (224 << 23)) >> 13 | 1 << 15 } else { seed },
        bits(1.0, f16_lanes) << 1,
        bits(-fit.factor, f16_lanes),
        bits(p[p.len() - 1], f16_lanes),
        bits(fit.limit * fit.limit, f16_lanes),
    ];
    let (mut table, mut step) = ([0; LEN], 0);
    table.split_at_mut(5).0.copy_from_slice(&start);
    while step < q.len() {
        table[5 + step] = bits(q[q.len() - 1 - step], f16_lanes);
        if step + 1 < p.len() {
            table[5 + q.len() + step] = bits(p[p.len() - 2 - step], f16_lanes);
        }
        step += 1;
    }
    (table[LEN - 2], table[LEN - 1]) = (bits(1.0, f16_lanes), bits(fit.constant, f16_lanes));
    table
}

/// A function's table: a limit, a seed, and then the constants that `function.s` loads in sequence.
const fn function<const LEN: usize>(limit: u32, seed: u32, in_turn: &[f32]) -> [u32; LEN] {
    let (mut table, mut place) = ([limit; LEN], 2);
    table[1] = seed;
    while place < LEN {
        table[place] = in_turn[place - 2].to_bits();
        place += 1;
    }
    table
}

static TANH: [u32; 13] = sigmoid(TANH_PRECISE, false);
static FAST_TANH: [u32; 9] = sigmoid(TANH_FAST, false);
static F16_TANH: [u32; 9] = sigmoid(TANH_FAST_F16, true);
static ERF: [u32; 15] = sigmoid(ERF_PRECISE, false);
static FAST_ERF: [u32; 9] = sigmoid(ERF_FAST, false);
static ISRU: [u32; 8] = isru(pow2(20));
static FAST_ISRU: [u32; 8] = isru(pow2(11));
/// A positive normal number's bits, minus those of the least normal number, are below this table's
/// limit.
static RSQRT: [u32; 8] =
    function(0x7f00_0000, RSQRT_SEED << 1, &[f32::MIN_POSITIVE, -0.5, -1.0, 0.375, -1.0, -0.5]);
static REDUCED_TANH: [u32; 14] = {
    let [c2, c4] = HALF_R_COTH_R;
    let in_turn =
        [ROUNDER, 2.0 * LOG2_E, ROUNDER, -LN_2 / 2.0, c2, c4, 0.5, 0.5, 1.0, 2.0, 1.0, 1.0];
    function(LIMIT.to_bits(), RECIPROCAL_SEED | 1 << 31, &in_turn)
};

/// Where `1 + z²` passes the limit, the curve is 1 within 4.8e-7, or 2.5e-4 for `Fast`. Short of it
/// the root's error cannot take the curve past 1, so the largest gain stays finite.
const fn isru(limit: f32) -> [u32; 8] {
    let floats = [-0.5, -1.0, 0.375, 1.0, 1.5, limit];
    let (mut table, mut index) = ([RSQRT_SEED << 1, bits(1.0, false) << 1, 0, 0, 0, 0, 0, 0], 0);
    while index < floats.len() {
        table[2 + index] = bits(floats[index], false);
        index += 1;
    }
    table
}

/// A curve's table for lanes of this many bits, and the degree of its denominator, or for
/// `function.s` the number of constants that it takes in turn.
pub(super) const fn of<C: Curve>(lane_bits: u8) -> (*const u32, usize) {
    let (table, fit): (&[u32], _) = match (C::KIND, C::FAST) {
        (Some(CurveKind::Tanh), _) if lane_bits == 16 => (&F16_TANH, TANH_FAST_F16),
        (Some(CurveKind::Tanh | CurveKind::GeluTanh | CurveKind::Silu), false) => {
            (&TANH, TANH_PRECISE)
        }
        (Some(CurveKind::Tanh | CurveKind::GeluTanh | CurveKind::Silu), true) => {
            (&FAST_TANH, TANH_FAST)
        }
        (Some(CurveKind::Erf | CurveKind::Gelu), false) => (&ERF, ERF_PRECISE),
        (Some(CurveKind::Erf | CurveKind::Gelu), true) => (&FAST_ERF, ERF_FAST),
        (Some(CurveKind::Rsqrt), is_fast) => return (RSQRT.as_ptr(), if is_fast { 4 } else { 6 }),
        (Some(CurveKind::ReducedTanh), _) => return (REDUCED_TANH.as_ptr(), 12),
        (_, false) => return (ISRU.as_ptr(), 0),
        (_, true) => return (FAST_ISRU.as_ptr(), 0),
    };
    (table.as_ptr(), fit.denominator.len())
}
