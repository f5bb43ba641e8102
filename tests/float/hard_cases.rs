//! Kinds of fault that normalization kernels are known for, each with its right values.

use crate::support::*;
use dynorm::{Fast, Precise, bf16, f16};
use dynorm_reference::{Case, FloatKernels, Formula, Number, Random, Tier, backends};

const RMS_NORM: Formula = Formula::RmsNorm { eps: 1e-5 };
const RMS_NORM_NO_EPS: Formula = Formula::RmsNorm { eps: 0.0 };
const LAYER_NORM: Formula = Formula::LayerNorm { eps: 1e-5 };
const DYT: Formula = Formula::Dyt { alpha: 0.5, gain: 1.0 };

/// Checks that the reference gives `right`, and that every backend and tier meets the contract.
/// Repeating a row keeps its results, and moves the case from the tail into the vector body.
#[track_caller]
fn check_as<T: Number, W: Number + FloatKernels<T>>(
    formula: Formula,
    weight: f32,
    x: &[f32],
    right: &[f64],
) {
    for repeats in [1, 67] {
        let (x, weight) =
            (narrow::<T>(&x.repeat(repeats)), vec![W::narrow(weight); x.len() * repeats]);
        let case = Case::new(formula, &weight);
        for ((exact, _), right) in case.expect(&x).zip(right) {
            let rounded = T::narrow(exact as f32).widen();
            assert!((rounded - right).abs() <= 2e-7 * right.abs(), "{rounded} is not {right}");
        }
        for tier in Tier::ALL {
            assert_meets_contract(&Case { tier, ..case }, &x);
        }
    }
}

/// The values are for f32. The other layers and types must meet the contract on the same input.
#[track_caller]
fn check(formula: Formula, x: &[f32], right: &[f64]) {
    check_as::<f32, f32>(formula, 1.0, x, right);
    for formula in Formula::usual(x.len()).into_iter().chain([formula]) {
        check_as::<f32, f32>(formula, 1.0, x, &[]);
        check_as::<f16, f16>(formula, 1.0, x, &[]);
        check_as::<bf16, bf16>(formula, 1.0, x, &[]);
    }
}

#[test]
fn the_variance_survives_a_large_mean() {
    check(LAYER_NORM, &[8191.0, 8192.0, 8193.0], &[-1.2247357, 0.0, 1.2247357]);
}

#[test]
fn the_mean_is_not_rounded_to_one_f32() {
    check(LAYER_NORM, &[8191.0, 8192.0, 8194.0], &[-1.0690415, -0.2672604, 1.3363019]);
}

#[test]
fn a_long_sum_does_not_drift() {
    let mut random = Random::new(11);
    for (channels, rows) in [(768, 500), (65_536, 16)] {
        let weight = vec![1.0_f32; channels];
        let x: Vec<f32> =
            (0..rows).flat_map(|_| vec![random.between(1.0, 2.0); channels]).collect();
        for backend in backends() {
            let layer = Case::new(RMS_NORM_NO_EPS, &weight).layer(backend);
            for y in [forward(&*layer, &x), forward_channels_first(&*layer, &x)] {
                assert!(y.iter().all(|y| (y - 1.0).abs() <= 2e-6), "{channels} on {backend}");
            }
        }
    }
}

for_every_type!(a_constant_row_gives_exactly_the_bias);

fn a_constant_row_gives_exactly_the_bias<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(12);
    for channels in TELLING_WIDTHS.into_iter().chain([1000]) {
        let parameters = Parameters::<W>::new(&mut random, channels);
        let bias: Vec<T> = parameters.bias.iter().map(|b| T::narrow(b.widen() as f32)).collect();
        let layer_norm = [0.0, 0.1, -3.3, 1234.5, 1e-40, 3e38]
            .into_iter()
            .filter(|&value| T::narrow(value).widen().is_finite())
            .map(|value| (Formula::LayerNorm { eps: 0.0 }, value));
        for (formula, value) in layer_norm.chain([(LAYER_NORM, 0.1), (RMS_NORM_NO_EPS, 0.0)]) {
            let case =
                Case { bias: Some(&*parameters.bias), ..Case::new(formula, &parameters.weight) };
            let x = vec![T::narrow(value); channels];
            for backend in backends() {
                let layer = case.layer(backend);
                assert_eq!(bits(&forward(&*layer, &x)), bits(&bias), "{value} on {backend}");
                assert_eq!(bits(&forward_channels_first(&*layer, &x)), bits(&bias));
            }
        }
    }
}

#[test]
fn squares_do_not_overflow() {
    let x = [3.0, -4.0].map(|x| x * 2.0_f32.powi(70));
    check(LAYER_NORM, &x, &[1.0, -1.0]);
    check(RMS_NORM, &x, &[0.8485281, -1.1313708]);
}

#[test]
fn squares_do_not_underflow() {
    let x = [3.0, -4.0].map(|x| x * 2.0_f32.powi(-100));
    check(RMS_NORM_NO_EPS, &x, &[0.8485281, -1.1313708]);
    check(Formula::LayerNorm { eps: 0.0 }, &x, &[1.0, -1.0]);
}

#[test]
fn sums_are_not_kept_in_f16() {
    check_as::<f16, f16>(RMS_NORM, 1.0, &[300.0, -400.0], &[0.8486328, -1.1318359]);
    check(LAYER_NORM, &[300.0, -400.0], &[1.0, -1.0]);
}

#[test]
fn eps_is_inside_the_root() {
    for formula in [RMS_NORM, LAYER_NORM] {
        check(formula, &[0.001, -0.001], &[0.3015113, -0.3015113]);
    }
}

#[test]
fn the_tail_is_in_the_sum() {
    let (mut x, mut right) = ([0.0; 17], [0.0; 17]);
    (x[16], right[16]) = (-3.0, -4.1230667);
    check(RMS_NORM, &x, &right);
}

#[test]
fn a_row_may_be_shorter_than_a_vector() {
    check(LAYER_NORM, &[1.0, 2.0, 6.0], &[-0.9258191, -0.4629096, 1.3887287]);
}

#[test]
fn the_fused_add_normalizes_the_new_value() {
    for backend in backends() {
        let layer = Case::new(RMS_NORM, &[1.0_f32; 2]).layer::<f32>(backend);
        let (mut residual, mut y) = ([2.0, 2.0], [0.0; 2]);
        layer.forward_residual(&[1.0, 2.0], &mut residual, &mut y).unwrap();
        assert_eq!(residual, [3.0, 4.0]);
        assert!((y[0] - 0.8485278).abs() < 1e-6 && (y[1] - 1.1313704).abs() < 1e-6, "{y:?}");
    }
}

#[test]
fn f32_weights_are_not_rounded_to_f16() {
    let gemma_weight = 1.0 + 2.0_f32.powi(-11);
    check_as::<f16, f32>(RMS_NORM_NO_EPS, gemma_weight, &[3.0, 4.0], &[0.8491211, 1.1318359]);
}

#[test]
fn tanh_does_not_overflow() {
    check(DYT, &[100.0, -100.0, f32::INFINITY, 2e-8], &[1.0, -1.0, 1.0, 1e-8]);
}

#[test]
fn the_clamp_does_not_swallow_nan() {
    let weight = [1.0_f32; 83];
    for backend in backends() {
        let layer = Case::new(DYT, &weight).layer(backend);
        for position in 0..weight.len() {
            let mut x = [1.0_f32; 83];
            x[position] = f32::NAN;
            assert!(forward(&*layer, &x).iter().zip(x).all(|(y, x)| y.is_nan() == x.is_nan()));
        }
    }
}

#[test]
fn newtons_step_keeps_zero_and_infinity() {
    let x = [0.0, f32::INFINITY, 4.0].repeat(23);
    let (mut precise, mut fast) = (x.clone(), x.clone());
    for backend in backends() {
        backend.rsqrt_slice(Precise, &x, &mut precise).unwrap();
        backend.rsqrt_slice(Fast, &x, &mut fast).unwrap();
        for (y, tolerance) in [(&precise, 1.2e-7), (&fast, 2.5e-4)] {
            for y in y.chunks(3) {
                assert!(y[..2] == [f32::INFINITY, 0.0] && (y[2] - 0.5).abs() <= tolerance, "{y:?}");
            }
        }
    }
}

#[test]
fn the_hardware_estimate_is_refined() {
    check(RMS_NORM_NO_EPS, &[1.0, 2.0, 3.0, 4.0], &[0.36514837]);
}
