//! The contract holds for every finite input, and says what the others give.

use crate::support::*;
use dynorm_reference::{Case, FloatKernels, Formula, Number, Random, backends};

for_every_type!(
    rows_of_every_size,
    a_mean_that_dwarfs_the_spread,
    nan_and_infinity_stay_in_their_element_or_row,
    a_weight_that_is_nan_spoils_only_its_channel,
);

const EPS: [f32; 6] = [0.0, 1e-45, 1e-30, 1e-12, 1e-5, f32::MAX];

fn norms() -> impl Iterator<Item = Formula> {
    EPS.into_iter().flat_map(|eps| [Formula::RmsNorm { eps }, Formula::LayerNorm { eps }])
}

fn scaled(value: f32, exponent: i32) -> f32 {
    (f64::from(value) * 2.0_f64.powi(exponent)) as f32
}

fn rows_of_every_size<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(2);
    for channels in [1, 2, 19, 64] {
        let weight = bell::<W>(&mut random, channels, 1.0);
        let x: Vec<T> = (-150..=127)
            .flat_map(|exponent| std::iter::repeat_n(exponent, channels))
            .map(|exponent| T::narrow(scaled(random.between(-2.0, 2.0), exponent)))
            .collect();
        for formula in norms().chain(Formula::usual(channels)) {
            assert_meets_contract(&Case::new(formula, &weight), &x);
        }
    }
}

fn a_mean_that_dwarfs_the_spread<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(3);
    for channels in [2, 3, 37, 256] {
        let weight = vec![W::narrow(1.0); channels];
        let mut x = Vec::new();
        for size in [-140, -120, -85, -26, -24, 0, 10, 53, 55, 126] {
            for spread in -26..=2 {
                let mean = scaled(random.between(-2.0, 2.0), size);
                x.extend(
                    (0..channels).map(|_| T::narrow(mean + scaled(random.bell(), size + spread))),
                );
            }
        }
        for eps in [0.0, 1e-5] {
            assert_meets_contract(&Case::new(Formula::LayerNorm { eps }, &weight), &x);
        }
    }
}

#[test]
fn one_channel_that_differs_in_its_last_place() {
    for channels in [2, 100, 65_536] {
        let weight = vec![1.0_f32; channels];
        for value in [1e-44_f32, 1e-38, 3.1e-8, 1.999_999, 1000.0, -3e38] {
            let mut x = vec![value; channels];
            x[channels / 2] = value.next_up();
            assert_meets_contract(&Case::new(Formula::LayerNorm { eps: 0.0 }, &weight), &x);
        }
    }
}

#[test]
fn rows_that_mix_every_exponent() {
    let mut random = Random::new(4);
    for channels in TELLING_WIDTHS {
        let parameters = Parameters::<f32>::new(&mut random, channels);
        let finite =
            std::iter::repeat_with(|| f32::from_bits(random.bits())).filter(|x| x.is_finite());
        let x: Vec<f32> = finite.take(20 * channels).collect();
        for case in parameters.cases_of(&norms().collect::<Vec<_>>()) {
            assert_meets_contract(&case, &x);
        }
    }
}

/// 32-bit NEON takes a subnormal for zero, so it computes those elements again, also in place.
#[test]
fn subnormal_operands_count_and_leave_their_neighbours_alone() {
    let formulas = [
        Formula::RmsNorm { eps: 1e-12 },
        Formula::Dyt { alpha: 3e5, gain: 2.0 },
        Formula::DyIsru { beta: 1e-11, gain: 1.0 },
    ];
    let mut random = Random::new(20);
    for channels in [5, 83, 261, 1100] {
        let mut parameters = Parameters::<f32>::new(&mut random, channels);
        let plain = bell::<f32>(&mut random, channels, 1e-6);
        let mut x = plain.clone();
        (x[0], x[channels - 1], x[2]) = (1e-39, -3e-40, 0.0);
        (parameters.bias[0], parameters.weight[1], parameters.bias[2]) = (0.0, 1e-38, 7e-39);
        for (case, backend) in parameters
            .cases_of(&formulas)
            .iter()
            .flat_map(|case| backends().map(move |on| (case, on)))
        {
            let (layer, mut in_place, name) =
                (case.layer::<f32>(backend), x.clone(), describe(case, backend));
            let y = forward(&*layer, &x);
            assert_within_contract(case, backend, &x, &y);
            assert_eq!(y[2], case.bias.map_or(0.0, |bias| bias[2]), "{name}");
            layer.forward_in_place(&mut in_place).unwrap();
            assert_eq!(bits(&in_place), bits(&y), "{name}");
            let others = 3..channels - 1;
            assert!(
                case.formula.is_norm() || y[others.clone()] == forward(&*layer, &plain)[others],
                "{name}"
            );
        }
    }
}

#[test]
fn a_spike_does_not_swallow_the_small_terms_after_it() {
    let weight = vec![1.0_f32; 65_536];
    let mut x = vec![2.4e-4_f32; weight.len()];
    x[..64].fill(1.0);
    for formula in [Formula::RmsNorm { eps: 0.0 }, Formula::LayerNorm { eps: 0.0 }] {
        assert_meets_contract(&Case::new(formula, &weight), &x);
    }
}

#[test]
fn parameters_of_every_size() {
    let mut random = Random::new(5);
    let parameters = Parameters::<f32>::new(&mut random, 9);
    let mut x: Vec<f32> =
        (-150..=127).map(|size| scaled(random.between(-2.0, 2.0), size)).collect();
    x.push(0.0);
    for size in (-149..=127).step_by(6) {
        for gain in [1.0, -27.7, 0.0, 1e-42, 1e30] {
            let value = scaled(random.between(1.0, 2.0), size);
            let formulas = [
                Formula::Dyt { alpha: -value, gain },
                Formula::DyIsru { beta: value, gain },
                Formula::Derf { alpha: value, shift: random.bell(), gain },
                Formula::Derf { alpha: 1.0, shift: value, gain },
            ];
            for case in parameters.cases_of(&formulas) {
                assert_meets_contract(&case, &x);
            }
        }
    }
}

#[test]
fn the_largest_gain_does_not_overflow_before_a_small_weight() {
    let mut x: Vec<f32> = (-200..200).map(|step| (step as f32 / 9.0).exp2()).collect();
    x.extend([0.0, -3.0, -1e30, f32::INFINITY, f32::NAN]);
    let parameters = Parameters { weight: vec![1e-5_f32; x.len()], bias: vec![1.0; x.len()] };
    for gain in [f32::MAX, f32::MIN, 3.402e38] {
        let formulas = [
            Formula::Dyt { alpha: 0.5, gain },
            Formula::DyIsru { beta: 3.0, gain },
            Formula::Derf { alpha: 0.5, shift: 0.1, gain },
        ];
        for case in parameters.cases_of(&formulas) {
            assert_meets_contract(&case, &x);
        }
    }
}

fn nan_and_infinity_stay_in_their_element_or_row<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(6);
    for channels in [1, 5, 64, 83] {
        let parameters = Parameters::<W>::new(&mut random, channels);
        // Every other row is clean, and the others hold the value at each position in turn.
        for special in [f32::NAN, f32::from_bits(u32::MAX), f32::INFINITY, f32::NEG_INFINITY] {
            let mut x = bell::<T>(&mut random, (2 * channels + 1) * channels, 2.0);
            for position in 0..channels {
                x[(2 * position + 1) * channels + position] = T::narrow(special);
            }
            for case in parameters.cases().iter().filter(|case| case.bias.is_some()) {
                assert_meets_contract(case, &x);
            }
        }
    }
}

fn a_weight_that_is_nan_spoils_only_its_channel<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(7);
    let mut parameters = Parameters::<W>::new(&mut random, 83);
    // A careless rounding to bf16 carries these payloads into the sign, and gives zero.
    for (channel, bits) in [(0, u32::MAX), (1, u32::MAX >> 1), (81, u32::MAX), (82, u32::MAX >> 1)]
    {
        parameters.weight[channel] = W::narrow(f32::from_bits(bits));
    }
    let x = bell::<T>(&mut random, 2 * 83, 2.0);
    for case in parameters.cases() {
        assert_meets_contract(&case, &x);
    }
}
