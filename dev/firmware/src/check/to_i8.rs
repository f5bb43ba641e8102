//! The float layers that quantize their results, against their formulas in f64.

use super::contract::{complain, same_bits};
use super::fenced::Fenced;
use super::inputs::{bell, fenced, in_tiers};
use crate::{cpu, layers};
use core::iter::repeat_n;
use dynorm::{Backend, Weight};
use dynorm_reference::{Case, FormsToI8, Formula, Number, Random, Scaling};

/// Channels and rows: tails of each loop, one block, and more than one tile.
const SHAPES: [(usize, usize); 5] = [(1, 2), (7, 3), (18, 1), (32, 2), (101, 1)];

#[inline(never)]
pub fn check<T: Number, W: Number + Weight<T>>() -> bool {
    let (mut random, mut passed) = (Random::new(9), true);
    for (turn, (channels, rows)) in SHAPES.into_iter().enumerate() {
        let x = bell::<T>(&mut random, channels * rows, 4.0);
        passed &= each_layer::<T, W>(&mut random, (channels, rows), turn % 2 == 0, &x, 0.023);
    }
    // Zeros, and values that are tiny, huge, NaN and infinite. Nearly all results saturate.
    let mut x = fenced::<T>(
        1,
        [0.0, 1e-30, 1e4, 1.0, 1.0]
            .into_iter()
            .flat_map(|spread| repeat_n(spread, 6))
            .map(|spread| spread * random.bell()),
    );
    (x[19], x[29]) = (T::narrow(-f32::NAN), T::narrow(f32::INFINITY));
    passed && each_layer::<T, W>(&mut random, (6, 5), false, &x, 1e-12)
}

#[inline(never)]
fn each_layer<T: Number, W: Number + Weight<T>>(
    random: &mut Random,
    (channels, rows): (usize, usize),
    is_biased: bool,
    x: &[T],
    scale: f32,
) -> bool {
    let (weight, bias) = (bell::<W>(random, channels, 1.5), bell::<W>(random, channels, 0.5));
    let grouped = Formula::grouped(1e-5, 2 - channels % 2, rows);
    let mut passed = true;
    for (formula, tier) in Formula::usual(channels).into_iter().chain(grouped).flat_map(in_tiers) {
        let case = Case { tier, bias: is_biased.then_some(&*bias), ..Case::new(formula, &weight) };
        layers::to_i8(&case, &mut |layer| {
            for scaling in Scaling::all(layers::quantization(scale, -7)) {
                passed = passed && meets_contract(&case, layer, x, scaling);
            }
        });
    }
    passed
}

/// The scales of blocks are found in the residual form.
#[inline(never)]
fn meets_contract<T: Number, W: Number>(
    case: &Case<'_, W>,
    layer: &dyn FormsToI8<T>,
    x: &[T],
    scaling: Scaling,
) -> bool {
    let mut q = Fenced::new(55, x.len() % 4, &mut repeat_n(-128, x.len()));
    let mut found = fenced::<f32>(1, repeat_n(-1.0, scaling.count(case.channels, x.len())));
    let (has_residual, mut sum) =
        (scaling == Scaling::PerBlock, fenced::<T>(2, repeat_n(-0.0, x.len())));
    let mut accepted = false;
    let kept = cpu::keeps_registers(
        &mut || {
            accepted = layer
                .call(x, has_residual.then_some(&mut *sum), &mut q, scaling.with(&mut found))
                .is_ok()
        },
        false,
    );
    let complaint = if !accepted {
        "the call to i8 was refused"
    } else if !kept {
        "a callee-saved register changed in a call to i8"
    } else if !(q.is_intact() && found.is_intact() && sum.is_intact()) {
        "a canary changed in a call to i8"
    } else if has_residual && !same_bits(&sum, x) {
        "a wrong residual in a call to i8"
    } else if let Err(wrong) =
        case.check_quantized(Backend::detect().name(), (x, &q), scaling, &found)
    {
        defmt::println!(
            "place {} has {} for {}; scales {}",
            wrong.index,
            wrong.got,
            wrong.exact,
            *found
        );
        "steps outside the contract"
    } else {
        return true;
    };
    complain::<T, W>(case, complaint)
}
