//! Inputs that normalization kernels are known to get wrong. The host's tests hold the reference
//! to the right values.

use super::contract::meets_contract;
use super::inputs::{fenced, in_tiers};
use crate::layers;
use crate::ram::RAM_KIB;
use core::iter::{repeat, repeat_n};
use dynorm::{Backend, Weight};
use dynorm_reference::{Case, Formula, Number, Random, Tier};

/// Rows, each with the power of two that it is scaled by.
const ROWS: [(&[f32], i32); 15] = [
    (&[8191.0, 8192.0, 8193.0], 0),
    (&[8191.0, 8192.0, 8194.0], 0),
    (&[0.1, 0.1, 0.1], 0),
    (&[0.0, 0.0, 0.0], 0),
    (&[3.0, -4.0], 70),
    (&[3.0, -4.0], -100),
    // Scaling this row down too far would flush its small value, whose result is normal.
    (&[1e18, 1e-18], 0),
    (&[300.0, -400.0], 0),
    (&[65504.0, -60000.0, 30000.0], 0),
    (&[3.0, -4.0, 1.0], -24),
    (&[0.001, -0.001], 0),
    (&[0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., -3.0], 0),
    (&[1.0, 2.0, 6.0], 0),
    (&[100.0, -100.0, f32::INFINITY, 2e-8, f32::NEG_INFINITY], 0),
    (&[1.0, 2.0, 3.0, 4.0], 0),
];

/// Whether every formula meets the contract on this row, in both tiers.
#[inline(never)]
fn holds<T: Number, W: Number + Weight<T>>(
    formulas: &[Formula],
    weight: f32,
    row: &mut dyn Iterator<Item = f32>,
) -> bool {
    let x = fenced::<T>(1, row.map(as_the_core_reads));
    let (weight, mut passed) = (fenced::<W>(1, repeat_n(weight, x.len())), true);
    for (formula, tier) in formulas.iter().copied().flat_map(in_tiers) {
        let case = Case { tier, ..Case::new(formula, &weight) };
        layers::float(&case, &mut |(layer, _)| {
            passed = passed && meets_contract(&case, layer, &x, None);
        });
    }
    passed
}

pub fn check<T: Number, W: Number + Weight<T>>() -> bool {
    check_with(holds::<T, W>)
}

#[inline(never)]
fn check_with(holds: fn(&[Formula], f32, &mut dyn Iterator<Item = f32>) -> bool) -> bool {
    let (usual, mut passed) = (Formula::usual(4), true);
    let norms = [Formula::RmsNorm { eps: 0.0 }, Formula::LayerNorm { eps: 0.0 }];
    for (row, exponent) in ROWS {
        // Repeating a row keeps its results, and moves the case from the tail into the body.
        for (repeats, formulas) in [(1, &usual[..]), (1, &norms), (70 / row.len(), &usual[..2])] {
            let row = row.iter().map(|&x| libm::scalbnf(x, exponent));
            passed &= holds(formulas, 1.0, &mut repeat_n(row, repeats).flatten());
        }
    }
    for special in [f32::NAN, f32::INFINITY] {
        for position in 0..9 {
            let row = repeat_n(1.5, position).chain([special]).chain(repeat(-1.0));
            passed &= holds(&usual, 1.0, &mut row.take(9));
        }
    }
    let mut random = Random::new(5);
    for exponent in (-149..=126).step_by(5) {
        let mean = if exponent % 2 == 0 { 0.0 } else { 1.0 };
        let mut row = (0..5).map(|_| libm::scalbnf(mean + 0.3 * random.bell(), exponent));
        passed &= holds(&norms, 1.0, &mut row);
    }
    // Gemma's `1 + w`, and a NaN whose low bits would carry into a rounded bf16's sign.
    for weight in [1.0 + 1.0 / 2048.0, f32::from_bits(0x7fff_ffff)] {
        passed &= holds(&usual, weight, &mut [3.0, 4.0].into_iter());
    }
    // A curve that passed 1 by a last place would overflow this gain.
    let gain = f32::MAX;
    let largest_gain = [Formula::Dyt { alpha: 0.02, gain }, Formula::DyIsru { beta: 0.25, gain }];
    passed &= holds(&largest_gain, 0.25, &mut (0..70).map(|step| libm::exp2f(step as f32 / 5.0)));
    // These do not fit f16 lanes.
    let extremes = [1e-7, 1e6].map(|alpha| Formula::Dyt { alpha, gain: 1.0 });
    passed && holds(&extremes, 1.0, &mut [60000.0, -1e-6, 0.0].into_iter())
}

/// Helium takes a subnormal f32 for zero.
fn as_the_core_reads(x: f32) -> f32 {
    if x.is_subnormal() && Backend::detect().name() == "helium" { 0.0 } else { x }
}

/// The sum of a constant row must not drift, at the greatest width that the RAM holds.
#[inline(never)]
pub fn long_row() -> bool {
    const CHANNELS: usize = if RAM_KIB >= 512 { 65_536 } else { 64 * RAM_KIB };
    let (mut row, mut passed) = ([0.0_f32; CHANNELS], true);
    let formula = Formula::RmsNorm { eps: 0.0 };
    let case =
        Case::<f32> { formula, tier: Tier::Precise, channels: CHANNELS, weight: None, bias: None };
    layers::float(&case, &mut |(layer, _)| {
        for value in [1.1, 1.414, 1.999] {
            row.fill(value);
            passed &= layer.in_place(&mut row) && row.iter().all(|y| (y - 1.0).abs() <= 2e-6);
        }
    });
    passed
}
