//! An operator whose weights and biases are inputs.

use dynorm::quant::{Encoding, prepared_len};
use dynorm::{Description, Error, Formula, Kind};
use dynorm_runtime::{Choice, Element, Mismatch, Operand, Operator, Role, prepare, recipe};
use zerocopy::IntoBytes;

const CHANNELS: usize = 5;
const INPUT: Encoding = Encoding { bits: 8, scale: 0.05, zero_point: -3 };
const WEIGHTS: Encoding = Encoding { bits: 8, scale: 1.0 / 64.0, zero_point: -100 };
const BIASES: Encoding = Encoding { bits: 8, scale: 1.0 / 128.0, zero_point: 20 };

fn layer<'a>(weight: &'a [f32], bias: &'a [f32]) -> Description<'a> {
    let formula = Formula::new(Kind::LayerNorm, 1e-3);
    Description { formula, channels: CHANNELS, weight: Some(weight), bias: Some(bias) }
}

fn prepared(layer: Description, output: Encoding) -> Vec<u32> {
    prepare(layer, INPUT, output, &mut [0; prepared_len(CHANNELS)]).unwrap().to_vec()
}

fn reals(steps: &[i8], encoding: Encoding) -> Vec<f32> {
    steps
        .iter()
        .map(|&step| (i32::from(step) - encoding.zero_point) as f32 * encoding.scale)
        .collect()
}

fn words(output: Encoding) -> Vec<u32> {
    let (weight, bias) = (reals(&[127; CHANNELS], WEIGHTS), reals(&[-128; CHANNELS], BIASES));
    let units = recipe(layer(&weight, &bias)).unwrap().units(INPUT, output).unwrap();
    let inputs =
        [Role::Weight.encode(Some((WEIGHTS, units))), Role::Bias.encode(Some((BIASES, units)))];
    [inputs.as_flattened(), &prepared(layer(&weight, &bias), output)].concat()
}

/// Each set holds the largest weight and bias, so preparing it makes the same plan.
#[test]
fn the_kernel_gets_the_words_that_preparing_would_write() {
    let (weights, biases) =
        ([127_i8, -128, -100, 3, 50, 9, -77, 127, 0, -1], [-128_i8, 127, 20, 0, -5]);
    for scale in [0.07, 0.003, 1e-4] {
        let output = Encoding { bits: 8, scale, zero_point: 9 };
        let (words, mut calls) = (words(output), Vec::new());
        let modulation = *Operator::new(&words, Choice::default()).unwrap().modulation();
        let scratch = &mut vec![0; modulation.scratch_len()];
        let ran =
            modulation.run(&[weights.as_bytes(), biases.as_bytes()], scratch, 30, |words, part| {
                calls.push((words.to_vec(), part));
                Ok::<_, Error>(())
            });
        ran.unwrap();
        for ((words, part), (weights, right_part)) in
            calls.iter().zip(weights.chunks(CHANNELS).zip([0..15, 15..30]))
        {
            let right = prepared(layer(&reals(weights, WEIGHTS), &reals(&biases, BIASES)), output);
            assert_eq!((words, part), (&right, &right_part));
        }
        assert_eq!(calls.len(), 2);
    }
}

#[test]
fn wrong_inputs_and_words_are_refused() {
    let words = words(INPUT);
    let operator = Operator::new(&words, Choice::default()).unwrap();
    let operand = |encoding: Encoding, shape| Operand { element: Element::from(encoding), shape };
    let (x, biases) = (operand(INPUT, &[2, 3, 5]), operand(BIASES, &[5]));
    for (weights, right) in [
        (operand(WEIGHTS, &[2, 1, 5]), Ok(())),
        (operand(WEIGHTS, &[3, 5]), Err(Mismatch::Weights)),
        (operand(BIASES, &[5]), Err(Mismatch::Quantization)),
        (Operand { element: Element::F32, shape: &[5] }, Err(Mismatch::Type)),
    ] {
        assert_eq!(operator.check(x, &[weights, biases], x), right);
    }
    assert_eq!(operator.check(x, &[biases], x), Err(Mismatch::Inputs));

    let (x, mut y) = ([0; 10], [7; 10]);
    assert!(matches!(operator.run(&x, &mut y), Err(Error::WeightLength { .. })));
    let run = |weights: usize, y: &mut [u8], words| {
        operator.run_modulated(&x, &[&[0; 15][..weights], &x], y, &mut vec![0; words])
    };
    assert!(matches!(run(15, &mut y, 99), Err(Error::WeightLength { .. })));
    assert!(matches!(run(5, &mut y, 3), Err(Error::BufferLength { .. })));
    assert_eq!(y, [7; 10]);
    let longer = [&words[..], &[0]].concat();
    assert_eq!(Operator::new(&longer, Choice::default()).err(), Some(Error::Corrupt { word: 0 }));
}
