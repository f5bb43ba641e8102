//! Kinds of fault that quantized kernels are known for, each with its right values.

use crate::support::*;
use dynorm::quant::{self, ResidualAdd};
use dynorm_reference::{Case, Formula, IntegerKernels, Quantized, Random, Step, Version};

const RMS_NORM: Formula = Formula::RmsNorm { eps: 1e-5 };
const TANH: Formula = Formula::Dyt { alpha: 1.0, gain: 1.0 };

/// Checks that the reference gives `right`, and that every layer meets the contract on this input.
/// Repeating a row keeps its results, and moves the case from the tail into the vector body.
#[track_caller]
fn check<T: Step + IntegerKernels<T>>(
    formula: Formula,
    input: (f32, i32),
    output_scale: f32,
    x: &[T],
    right: &[T],
) {
    for repeats in [1, 33] {
        let (x, weight) = (x.repeat(repeats), vec![1.0; x.len() * repeats]);
        let (input, output) =
            (quantization::<T>(input.0, input.1), quantization::<T>(output_scale, 0));
        let layer = |formula| Quantized {
            case: Case::new(formula, &weight),
            input,
            output,
            version: Version::One,
        };
        let exact = steps::<T>(layer(formula).expect(&x).into_iter().map(|y| y.round() as i32));
        assert_eq!(&exact[..right.len()], right);
        for formula in Formula::usual(x.len()).into_iter().chain([formula]) {
            assert_meets_contract(layer(formula), &x);
        }
    }
}

#[test]
fn the_distance_from_the_zero_point_may_need_nine_bits() {
    check::<i8>(RMS_NORM, (1.0 / 16.0, -128), 1.0 / 32.0, &[127, -128, 0, -64], &[56, 0, 28, 14]);
}

#[test]
fn plus_one_saturates_and_does_not_wrap() {
    check::<i8>(TANH, (1.0 / 16.0, 0), 1.0 / 128.0, &[127, -128, 8], &[127, -128, 59]);
}

#[test]
fn small_inputs_do_not_collapse_to_zero() {
    let (x, right) = ([1, 2048, 4096, 12288, -32768], [8, 15143, 24956, 32606, -32768]);
    check::<i16>(TANH, (1.0 / 4096.0, 0), 1.0 / 32768.0, &x, &right);
    assert!(x.iter().zip(right).all(|(&x, right)| quant::tanh(x).abs_diff(right) <= 1));
    assert_eq!(quant::tanh(1), 8);
}

#[test]
fn results_are_rounded_once() {
    fn check<T: Step + IntegerKernels<T>>() {
        let (quarter, unit) = (quantization::<T>(0.25, 0), quantization::<T>(1.0, 0));
        let add = ResidualAdd::load(&ResidualAdd::prepare(quarter, unit, unit).unwrap()).unwrap();
        let (x, zeros) = (steps::<T>([1, -1, 2, -2, 3, -3].repeat(83)), vec![T::default(); 6 * 83]);
        // Ties go up.
        let right = steps::<T>([0, 0, 1, 0, 1, -1].repeat(83));
        assert_eq!(crate::residual::add::<T, T>(Some(add), unit, &x, &zeros), right);

        // Each norm of a lone 1 is 1, which is a quarter of this output step.
        let layer = Quantized {
            case: Case::new(RMS_NORM, &[1.0]),
            input: unit,
            output: quantization::<T>(4.0, 0),
            version: Version::One,
        };
        for (_, words) in layer.in_each_version() {
            assert_eq!(
                forward(&*layer.load(&words, None, scalar()).unwrap(), &x[..1]),
                [T::default()]
            );
        }
    }
    check::<i8>();
    check::<i16>();
}

/// The bound allows a whole step, so it would not notice results that are cut off instead.
#[test]
fn a_layer_rounds_to_nearest() {
    let weight = [0.45, 0.55, -0.45, -0.55, 2.45, 2.55];
    let saturated = [
        Formula::RmsNorm { eps: 0.0 },
        TANH,
        Formula::DyIsru { beta: 1.0, gain: 1.0 },
        Formula::Derf { alpha: 1.0, shift: 0.0, gain: 1.0 },
    ];
    for (formula, bias) in saturated.into_iter().flat_map(|f| [(f, None), (f, Some(&[0.0; 6][..]))])
    {
        let (case, unit) =
            (Case { bias, ..Case::new(formula, &weight) }, quantization::<i8>(1.0, 0));
        let layer = Quantized { case, input: unit, output: unit, version: Version::One };
        for (_, words) in layer.in_each_version() {
            let y = forward(&*layer.load(&words, None, scalar()).unwrap(), &[100; 6]);
            assert_eq!(y, [0, 1, 0, -1, 2, 3], "{formula:?}");
        }
    }
}

#[test]
fn low_amplitude_rows_keep_their_precision() {
    let full_scale = bell::<i16>(&mut Random::new(10), 7, 0.3);
    for divisor in [1, 32, 1024] {
        let x: Vec<i16> = full_scale.iter().map(|x| x / divisor).collect();
        check::<i16>(Formula::RmsNorm { eps: 0.0 }, (1.0 / 4096.0, 0), 1.0 / 8192.0, &x, &[]);
    }
}

#[test]
fn an_input_of_zero_gives_exactly_the_zero_point() {
    let weight = [1.0, -1.0].repeat(20);
    for range in RANGES {
        for formula in Formula::usual(40).into_iter().take(4) {
            let layer =
                with_range::<i8, i8>(Case::new(formula, &weight), quantization(0.1, 9), range, -7);
            for (_, words) in layer.in_each_version() {
                assert_eq!(
                    forward(&*layer.load(&words, None, scalar()).unwrap(), &[9; 40]),
                    [-7; 40]
                );
            }
        }
    }
}
