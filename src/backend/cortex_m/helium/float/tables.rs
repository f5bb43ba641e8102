//! The constants that `sigmoid.s` and `isru.s` load.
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
use crate::math::pow2;
use half::f16;

const fn bits(value: f32, f16_lanes: bool) -> u32 {
    if f16_lanes { f16::from_f32_const(value).to_bits() as u32 } else { value.to_bits() }
}

/// The constants in the order in which `sigmoid.s` names them, and then the higher coefficients of
/// the denominator and the numerator, in pairs.
const fn sigmoid<const LEN: usize>(fit: Sigmoid, f16_lanes: bool) -> [u32; LEN] {
    // The estimate is negative, so that `Q·y + 1` is one instruction, and the factor undoes that.
    let seed = RECIPROCAL_SEED | 1 << 31;
    let start = [
        if f16_lanes { (RECIPROCAL_SEED - (224 << 23)) >> 13 | 1 << 15 } else { seed },
        bits(1.0, f16_lanes) << 1,
        bits(-fit.factor, f16_lanes),
        bits(fit.numerator[0], f16_lanes),
        bits(fit.denominator[0], f16_lanes),
        bits(1.0, f16_lanes),
        bits(fit.constant, f16_lanes),
        bits(fit.limit * fit.limit, f16_lanes),
    ];
    let (mut table, mut power) = ([0; LEN], 1);
    table.split_at_mut(8).0.copy_from_slice(&start);
    while power < fit.denominator.len() {
        table[6 + 2 * power] = bits(fit.denominator[power], f16_lanes);
        if power < fit.numerator.len() {
            table[7 + 2 * power] = bits(fit.numerator[power], f16_lanes);
        }
        power += 1;
    }
    table
}

static TANH: [u32; 16] = sigmoid(TANH_PRECISE, false);
static FAST_TANH: [u32; 9] = sigmoid(TANH_FAST, false);
static F16_TANH: [u32; 9] = sigmoid(TANH_FAST_F16, true);
static ERF: [u32; 18] = sigmoid(ERF_PRECISE, false);
static FAST_ERF: [u32; 9] = sigmoid(ERF_FAST, false);
static ISRU: [u32; 8] = isru(pow2(20));
static FAST_ISRU: [u32; 8] = isru(pow2(11));

/// Where `1 + z²` passes the limit, the curve is 1 within 4.8e-7, or 2.5e-4 for `Fast`. Short of it
/// the root's error cannot take the curve past 1, so the largest gain stays finite.
const fn isru(limit: f32) -> [u32; 8] {
    let floats = [-0.5, -1.0, 0.375, 1.0, 1.5, limit];
    let (mut table, mut index) = ([RSQRT_SEED, bits(1.0, false) << 1, 0, 0, 0, 0, 0, 0], 0);
    while index < floats.len() {
        table[2 + index] = bits(floats[index], false);
        index += 1;
    }
    table
}

/// A curve's table for lanes of this many bits, and the degree of its denominator.
pub(super) const fn of<C: Curve>(lane_bits: u8) -> (*const u32, usize) {
    let (table, fit): (&[u32], _) = match (C::KIND, C::FAST) {
        (Some(CurveKind::Tanh), _) if lane_bits == 16 => (&F16_TANH, TANH_FAST_F16),
        (Some(CurveKind::Tanh), false) => (&TANH, TANH_PRECISE),
        (Some(CurveKind::Tanh), true) => (&FAST_TANH, TANH_FAST),
        (Some(CurveKind::Erf), false) => (&ERF, ERF_PRECISE),
        (Some(CurveKind::Erf), true) => (&FAST_ERF, ERF_FAST),
        (_, false) => return (ISRU.as_ptr(), 0),
        (_, true) => return (FAST_ISRU.as_ptr(), 0),
    };
    (table.as_ptr(), fit.denominator.len())
}
