//! Every input, over a grid of scales, zero points, parameters, weights and ranges.

use crate::support::*;
use dynorm_reference::sweep::{assert_no_fault, integer_layers};
use dynorm_reference::{Case, Formula, IntegerKernels, Random, Step};

for_every_pair!(
    every_input_over_a_grid,
    parameters_of_every_size,
    results_that_cancel_against_the_bias
);

/// Negative, zero and 1000 times apart.
const WEIGHT: [f32; 4] = [2.0, -1.999, 0.0, 0.002];
const BIAS: [f32; 4] = [0.1, 0.0, -0.3, 0.25];

/// Gives every input to every channel.
fn inputs<In: Step>() -> Vec<In> {
    every_value().into_iter().flat_map(|q| [q; WEIGHT.len()]).collect()
}

/// Repeats a pattern of channels until it fills the vector body.
fn widen(pattern: &[f32]) -> Vec<f32> {
    pattern.repeat(64 / pattern.len())
}

fn every_input_over_a_grid<In: Step, Out: Step + IntegerKernels<In>>() {
    let (x, weight, bias) = (inputs::<In>(), widen(&WEIGHT), widen(&BIAS));
    let formulas = [
        Formula::Dyt { alpha: 0.5, gain: 1.0 },
        Formula::Dyt { alpha: -0.05, gain: 27.7 },
        Formula::DyIsru { beta: 301.0, gain: 24.0 },
        Formula::DyIsru { beta: 0.02, gain: -1.0 },
        Formula::Derf { alpha: 0.5, shift: 0.0, gain: 1.0 },
        Formula::Derf { alpha: 1.3, shift: -0.7, gain: 2.0 },
    ];
    for (index, formula) in formulas.into_iter().enumerate() {
        for (full_scale, zero_point) in [(1.0, 127), (9.0, 0), (400.0, -128)] {
            for range in RANGES {
                let case = Case {
                    bias: (index % 2 == 1).then_some(&*bias),
                    ..Case::new(formula, &weight)
                };
                let input = quantization(full_scale / In::MAX as f32, zero_point);
                assert_meets_contract::<In, Out>(
                    with_range(case, input, range, -zero_point / 2),
                    &x,
                );
            }
        }
    }
}

fn parameters_of_every_size<In: Step, Out: Step + IntegerKernels<In>>() {
    let mut random = Random::new(1);
    let (x, weight) = (every_value::<In>(), widen(&[1.0, -1.0]));
    for exponent in (-26..=8).chain([-140, -60, 30, 120]) {
        let size = (f64::from(random.between(1.0, 2.0)) * 2.0_f64.powi(exponent)) as f32;
        // The last shift puts the curve's middle at an input that is not the zero point.
        let formulas = [
            Formula::Dyt { alpha: size, gain: 1.0 },
            Formula::DyIsru { beta: (1.0 / (size * size)).clamp(1e-45, f32::MAX), gain: 1.0 },
            Formula::Derf { alpha: -size, shift: 4.0 * random.bell(), gain: 1.0 },
            Formula::Derf { alpha: 0.01, shift: size * 64.0, gain: 1.0 },
            Formula::Derf { alpha: size, shift: size * random.bell() * 40.0, gain: 1.0 },
        ];
        for formula in formulas {
            let range = RANGES[random.bits() as usize % RANGES.len()];
            let input = quantization(1.0, random.bits() as i8 as i32);
            assert_meets_contract::<In, Out>(
                with_range(Case::new(formula, &weight), input, range, 0),
                &x,
            );
        }
    }
}

/// A wide range saturates most outputs, which hides their errors. These biases bring each part of
/// the curve back into view.
fn results_that_cancel_against_the_bias<In: Step, Out: Step + IntegerKernels<In>>() {
    let (x, weight) = (every_value::<In>(), [1.0; 256]);
    let input = quantization::<In>(1.0 / In::MAX as f32, 0);
    let formulas = [
        Formula::Dyt { alpha: 8.0, gain: 1.0 },
        Formula::DyIsru { beta: 0.01, gain: 1.0 },
        Formula::Derf { alpha: 4.0, shift: 0.2, gain: 1.0 },
    ];
    for formula in formulas {
        for row in x.chunks(weight.len()).step_by(5) {
            let reals = row.iter().map(|&q| f64::from(input.scale()) * f64::from(q.into()));
            let bias: Vec<f32> = formula.normalize(reals).map(|n| -n as f32).collect();
            let case = Case { bias: Some(&*bias), ..Case::new(formula, &weight) };
            for range in RANGES {
                assert_meets_contract::<In, Out>(with_range(case, input, range, 0), row);
            }
        }
    }
}

/// With a large β the results stay far below the gain, and a calibrated output follows them.
#[test]
fn dy_isru_accepts_a_wider_range_where_its_curve_stays_low() {
    let (x, weight) = (every_value::<i16>(), widen(&[1.0, -1.0]));
    for largest in [0.05, 0.02, 0.005] {
        let case = Case::new(Formula::DyIsru { beta: 1.0, gain: 1.0 }, &weight);
        let input = quantization(largest / 32768.0, 0);
        assert_meets_contract::<i16, i16>(with_range(case, input, 32767.0 / largest, 0), &x);
    }
}

#[test]
fn a_huge_slope_may_cancel_against_a_huge_shift() {
    let (x, weight) = (every_value::<i8>(), widen(&[1.0]));
    for crossing in [-93.0, 3.0, 7.0, 11.0, 101.0] {
        let alpha = 5.0 * 2.0_f32.powi(70);
        let case = Case::new(Formula::Derf { alpha, shift: -alpha * crossing, gain: 1.0 }, &weight);
        assert_meets_contract::<i8, i8>(with_range(case, quantization(1.0, 0), 127.0, 0), &x);
    }
}

#[test]
fn the_sweep_finds_no_fault() {
    assert_no_fault(&integer_layers::<i16, i16>(&[32_767.0]));
    assert_no_fault(&integer_layers::<i16, i8>(&[127.0]));
    assert_no_fault(&integer_layers::<i8, i8>(&[127.0, 400.0, 2000.0]));
}
