//! No form touches a byte outside its slices or its prepared words: each lies against a protected
//! page, at either end.

use crate::fence::{Fenced, shapes};
use crate::support::*;
use dynorm::{Error, quant};
use dynorm_reference::{
    Activation, Case, IntegerKernels, Memory, Quantized, Random, Step, Target, Tier, backends,
};
use std::fmt::Debug;

for_every_pair!(every_form_at_every_width, the_activations_at_every_length);

fn every_form_at_every_width<In: Step, Out: Step + IntegerKernels<In> + Target<In>>() {
    let (mut buffers, mut for_words) = (Fenced::both_sides(), Fenced::both_sides());
    let mut random = Random::new(14);
    for (rows, channels, forms, formulas) in shapes() {
        let (weight, bias) = (floats(&mut random, channels), floats(&mut random, channels));
        let [x, residual] = [(); 2].map(|()| bell::<In>(&mut random, rows * channels, 0.2));
        let biased = RANGE_OF_EACH_ARITHMETIC
            .into_iter()
            .flat_map(|range| formulas.iter().map(move |&formula| (formula, range)))
            .map(|(formula, range)| with_bias::<In, Out>(formula, &weight, &bias, range));
        let layers = biased.flat_map(|layer| {
            [layer, Quantized { case: Case { bias: None, ..layer.case }, ..layer }]
        });
        for (layer, words) in layers.flat_map(Quantized::in_each_version) {
            let fenced = for_words.each_mut().map(|[memory]| &*memory.hold(&words));
            for backend in backends() {
                let loaded = fenced.map(|words| layer.load(words, None, backend).unwrap());
                for &form in forms.iter().filter(|&&form| loaded[0].has(form)) {
                    let [at_start, at_end] = [0, 1]
                        .map(|side| loaded[side].run(form, &x, &residual, &mut buffers[side]));
                    assert!(at_start == at_end, "{form:?}, {backend}: {}", describe(&layer));
                }
            }
        }
    }
}

fn check_map<X: Copy + Default + 'static, Y: Copy + Debug + Default + PartialEq + 'static>(
    x: &[X],
    map: impl Fn(&[X], &mut [Y]) -> Result<(), Error>,
) {
    let (mut memory, mut right) = (Fenced::both_sides(), vec![Y::default(); x.len()]);
    map(x, &mut right).unwrap();
    for len in 0..=x.len() {
        for [for_x, for_y] in &mut memory {
            let y = for_y.hold(&vec![Y::default(); len]);
            map(for_x.hold(&x[..len]), y).unwrap();
            assert_eq!(y, &right[..len]);
        }
    }
}

fn the_activations_at_every_length<In: Step, Out: Step + IntegerKernels<In>>() {
    let (x, activation) = (bell::<In>(&mut Random::new(16), 130, 0.3), Activation::Gelu);
    for (most, may_fit) in [(8.0, true), (0.5, true), (0.5, false)] {
        let words =
            activation.prepare::<In, Out>(may_fit, activation.calibrated(-8.0, most)).unwrap();
        for backend in backends() {
            let layer = activation.load::<In, Out>((Tier::Precise, &words), backend).unwrap();
            check_map(&x, |x, y| layer.forward(x, y));
        }
    }
}

#[test]
fn the_functions_and_conversions_at_every_length() {
    fn conversions<T: Step>(random: &mut Random) {
        let quantization = quantization::<T>(0.02, 3);
        for backend in backends() {
            check_map(&floats(random, 130), |x, y| backend.quantize(quantization, x, y));
            check_map(&bell(random, 130, 0.3), |x, y| backend.dequantize(quantization, x, y));
        }
    }
    let mut random = Random::new(15);
    conversions::<i8>(&mut random);
    conversions::<i16>(&mut random);
    check_map(&bell(&mut random, 130, 0.3), quant::tanh_slice);
    check_map(&bell(&mut random, 130, 0.3), quant::erf_slice);
}
