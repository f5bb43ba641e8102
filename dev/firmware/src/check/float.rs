//! The float layers against their formulas in f64.

use super::contract::{complain, meets_contract, same_bits, within_contract};
use super::fenced::Fenced;
use super::hard_cases;
use super::inputs::{bell, fenced, in_tiers};
use super::integer_cases::GROUPED_SHAPES;
use crate::layers;
use crate::request::Fault;
use core::iter::repeat_n;
use dynorm::{Layer, RmsNorm, Weight};
use dynorm_reference::{Case, Form, Forms, Formula, Number, Random, Tier};

/// A lone tail, whole vectors, whole unrolled steps, and those with tails, for every loop.
const WIDTHS: [usize; 9] = [1, 2, 3, 7, 8, 9, 17, 32, 79];

/// The usual parameters, or some that take the other paths.
fn formulas(channels: usize, usual: bool) -> [Formula; Formula::UNGROUPED] {
    if usual {
        return Formula::usual(channels);
    }
    [
        Formula::RmsNorm { eps: 0.0 },
        Formula::LayerNorm { eps: 0.0 },
        Formula::Dyt { alpha: -1.7, gain: -27.7 },
        Formula::DyIsru { beta: 0.03, gain: -0.3 },
        Formula::Derf { alpha: 0.9, shift: -1.5, gain: 3.0 },
    ]
}

pub fn check<T: Number, W: Number + Weight<T>>(fault: Option<Fault>) -> bool {
    widths::<T, W>(true, fault) && hard_cases::check::<T, W>()
}

pub fn check_unweighted<T: Number>() -> bool
where
    f32: Weight<T>,
{
    widths::<T, f32>(false, None)
}

#[inline(never)]
fn widths<T: Number, W: Number + Weight<T>>(weighted: bool, fault: Option<Fault>) -> bool {
    let (mut random, mut passed) = (Random::new(4), true);
    for channels in WIDTHS {
        let weight = bell::<W>(&mut random, channels, 1.5);
        let bias = bell::<W>(&mut random, channels, 0.5);
        for (biased, usual) in [(false, true), (true, true), (channels % 2 == 0, false)] {
            let x = bell::<T>(&mut random, channels * if channels < 9 { 2 } else { 1 }, 4.0);
            for (formula, tier) in formulas(channels, usual).into_iter().flat_map(in_tiers) {
                let (weight, bias) = (weighted.then_some(&*weight), biased.then_some(&*bias));
                let case = Case { formula, tier, channels, weight, bias };
                layers::float::<T, W>(&case, &mut |(layer, _)| {
                    passed = passed && meets_contract(&case, layer, &x, fault);
                    passed = passed && (channels != 3 || other_forms(&case, layer, &x));
                });
            }
        }
    }
    passed
        && floor::<T, W>()
        && groups::<T, W>(weighted, &mut random)
        && columns::<T, W>(weighted, &mut random)
}

/// A row over the floor and one under it, in the tier that has loops of its own.
#[inline(never)]
fn floor<T: Number, W: Number + Weight<T>>() -> bool {
    let (weight, x) = ([W::narrow(1.0); 2], [8.0, -8.0, 1.0, 0.5].map(T::narrow));
    let mut y = x;
    let ran =
        RmsNorm::new(&weight, 4.0).and_then(|layer| layer.floored().fast().forward(&x, &mut y));
    let is_close = |(y, right): (&T, f64)| (y.widen() - right).abs() < 1e-6;
    ran.is_ok() && y.iter().zip([1.0, -1.0, 0.5, 0.25]).all(is_close)
}

/// One sample of each shape. With a large mean, a group takes the loops that rescale.
#[inline(never)]
fn groups<T: Number, W: Number + Weight<T>>(weighted: bool, random: &mut Random) -> bool {
    let mut passed = true;
    for (turn, (groups, channels, positions)) in GROUPED_SHAPES.into_iter().enumerate() {
        let (weight, bias) = (bell::<W>(random, channels, 1.5), bell::<W>(random, channels, 0.5));
        for (mean, biased) in [(0.0, turn % 2 == 0), (20.0, turn % 2 == 1)] {
            let x = fenced::<T>(turn % 4, (0..channels * positions).map(|_| mean + random.bell()));
            for formula in Formula::grouped(1e-5, groups, positions) {
                let (weight, bias) = (weighted.then_some(&*weight), biased.then_some(&*bias));
                let case = Case { formula, tier: Tier::ALL[turn % 2], channels, weight, bias };
                layers::float::<T, W>(&case, &mut |(layer, _)| {
                    passed = passed && meets_contract(&case, layer, &x, None);
                    passed = passed && other_forms(&case, layer, &x);
                });
            }
        }
    }
    passed
}

/// Whole tiles of columns, and an overlapping one. Among ordinary columns stand some that take the
/// other paths: with a large mean, huge, tiny, and of zeros.
#[inline(never)]
fn columns<T: Number, W: Number + Weight<T>>(weighted: bool, random: &mut Random) -> bool {
    const COLUMNS: [(f32, f32); 9] = [
        (0., 1.),
        (0., 4.),
        (0., 0.1),
        (0., 2.),
        (0., 1.),
        (50., 1.),
        (0., 1e4),
        (0., 1e-30),
        (0., 0.),
    ];
    let mut passed = true;
    for (turn, (channels, positions)) in
        [(1, 4), (37, 4), (17, 9), (8, 7), (5, 18)].into_iter().enumerate()
    {
        let (weight, bias) = (bell::<W>(random, channels, 1.5), bell::<W>(random, channels, 0.5));
        let kinds = COLUMNS.into_iter().cycle().take(positions);
        let values = kinds.flat_map(|kind| repeat_n(kind, channels));
        let x = fenced::<T>(0, values.map(|(mean, spread)| mean + spread * random.bell()));
        for (formula, tier) in formulas(channels, turn != 3).into_iter().flat_map(in_tiers) {
            let (weight, bias) = (weighted.then_some(&*weight), (turn % 2 == 0).then_some(&*bias));
            let case = Case { formula, tier, channels, weight, bias };
            layers::float::<T, W>(&case, &mut |(layer, _)| {
                passed = passed && other_forms(&case, layer, &x)
            });
        }
    }
    passed
}

/// Channels first, and the residual add.
#[inline(never)]
fn other_forms<T: Number, W: Number>(case: &Case<'_, W>, layer: &dyn Forms<T>, x: &[T]) -> bool {
    let transposed = |values: &[T], row_len: usize| {
        let columns = (0..row_len).flat_map(|column| values.iter().skip(column).step_by(row_len));
        Fenced::new(T::narrow(999.0), 1, &mut columns.copied())
    };
    let (mut y, mut sum) = (transposed(x, 1), fenced::<T>(1, repeat_n(0.75, x.len())));
    let sums = fenced::<T>(0, x.iter().map(|x| x.widen() as f32 + 0.75));
    let passed = layer.accepts(Form::ChannelsFirst, &transposed(x, case.channels), &mut [], &mut y)
        && within_contract(case, x, &transposed(&y, x.len() / case.channels))
        && layer.accepts(Form::Residual, x, &mut sum, &mut y)
        && same_bits(&sum, &sums)
        && within_contract(case, &sum, &y)
        && y.is_intact()
        && sum.is_intact();
    passed || complain::<T, W>(case, "wrong with channels first or a residual")
}
