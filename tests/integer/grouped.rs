//! The norms with groups.

use crate::support::*;
use dynorm::quant::{self, Recipe};
use dynorm::{Error, GroupNorm};
use dynorm_reference::{
    Case, Form, Formula, Heap, IntegerKernels, Quantized, Random, Step, Target, backends,
};

for_every_pair!(every_shape_keeps_its_bound_in_every_form, the_longest_groups_keep_their_bound);

fn in_every_form<In: Step, Out: Step + IntegerKernels<In> + Target<In>>(
    layer: Quantized<In, Out>,
    x: &[In],
) {
    assert_meets_contract(layer, x);
    let nothing = vec![In::clamped(layer.input.zero_point()); x.len()];
    for (layer, words) in layer.in_each_version() {
        let right = forward(&*layer.load(&words, None, scalar()).unwrap(), x);
        for backend in backends() {
            let loaded = layer.load(&words, None, backend).unwrap();
            for form in Form::all(0).into_iter().filter(|&form| loaded.has(form)) {
                let ran = loaded.run(form, x, &nothing, &mut Heap::anywhere());
                assert!(ran.output == right, "{form:?}, {backend}: {}", describe(&layer));
            }
        }
    }
}

fn every_shape_keeps_its_bound_in_every_form<
    In: Step,
    Out: Step + IntegerKernels<In> + Target<In>,
>() {
    let mut random = Random::new(20);
    let shapes = [
        (1, 1, 1),
        (1, 1, 131),
        (3, 1, 1100),
        (8, 3, 135),
        (70, 1, 9),
        (2, 40, 11),
        (33, 1, 70),
        (9, 2, 3),
        (7, 3, 17),
        (3, 5, 1),
        (3, 12, 9),
        (1, 21, 4),
        (2, 83, 3),
    ];
    for (groups, width, positions) in shapes {
        let channels = groups * width;
        let (weight, bias) = (floats(&mut random, channels), floats(&mut random, channels));
        // Each group has a mean and a spread of its own.
        let value = |place: usize| {
            let (mean, spread) =
                [(0.0, 0.3), (0.5, 0.01), (-0.2, 0.0)][place % channels / width % 3];
            ((mean + spread * random.bell()) * In::MAX as f32) as i32
        };
        let x = steps::<In>((0..2 * channels * positions).map(value));
        for formula in Formula::grouped(1e-5, groups, positions) {
            for (range, bias) in
                RANGE_OF_EACH_ARITHMETIC.into_iter().zip([Some(&*bias), None].repeat(2))
            {
                let case = Case { bias, ..Case::new(formula, &weight) };
                let input = quantization(8.0 / In::MAX as f32, -5);
                in_every_form(with_range::<In, Out>(case, input, range, 3), &x);
            }
        }
    }
}

fn the_longest_groups_keep_their_bound<In: Step, Out: Step + IntegerKernels<In> + Target<In>>() {
    let positions = if In::MAX == 127 { 1 << 19 } else { 1 << 15 };
    let case = Case::new(Formula::GroupNorm { eps: 0.0, groups: 2, positions }, &[1.0; 4]);
    // The sums are at their largest, and one value takes the first group's whole norm.
    let extreme = |place: usize| if place == 0 || place % 4 == 3 { In::MAX } else { -In::MAX - 1 };
    let layer = with_range::<In, Out>(case, quantization(1.0, 0), Out::MAX as f32, 0);
    in_every_form(layer, &steps((0..4 * positions).map(extreme)));

    // With a deviation of nearly all the output's steps, the range is as wide as preparing takes.
    let mut random = Random::new(21);
    let value =
        |place: usize| ([0.3, 0.3, 0.02, 0.02][place % 4] * random.bell() + 0.4) * In::MAX as f32;
    let x = steps((0..4 * positions).map(value).map(|value| value as i32));
    assert_meets_contract(with_range::<In, Out>(case, quantization(1.0, 0), 8e6, 0), &x);
}

#[test]
fn longer_groups_and_damaged_shapes_are_refused() {
    let (scale, mut words) = (quantization::<i8>(0.1, 0), [0; quant::prepared_len(6)]);
    let mut prepare = |positions| {
        let recipe = Recipe::from(GroupNorm::unweighted(6, 3, positions, 0.0).unwrap());
        recipe.prepare(scale, scale, &mut words).map(<[u32]>::to_vec)
    };
    assert_eq!(prepare(524_289), Err(Error::GroupLength { values: 1_048_578, most: 1 << 20 }));
    let sound = prepare(5).unwrap();
    assert_eq!(quant::GroupNorm::<i8>::load(&sound).unwrap().positions(), 5);
    let wrong = Error::WrongLayer { expected: "LayerNorm", found: "GroupNorm" };
    assert_eq!(quant::LayerNorm::<i8>::load(&sound).unwrap_err(), wrong);
    for (word, value) in [(15, 0), (15, 4), (15, 12), (21, 0), (21, 524_289), (21, u32::MAX)] {
        let mut words = sound.clone();
        words[word] = value;
        assert_eq!(quant::GroupNorm::<i8>::load(&words).unwrap_err(), Error::Corrupt { word });
    }
    let (fine, wide) =
        (quantization::<i16>(0.1, 0), GroupNorm::unweighted(2, 1, 32_769, 0.0).unwrap());
    let refusal = Recipe::from(wide).prepare(fine, fine, &mut words).unwrap_err();
    assert_eq!(refusal, Error::GroupLength { values: 65_538, most: 65_536 });
    // Only GroupNorm has positions.
    let mut words = sound.clone();
    words[2] -= 1;
    assert_eq!(
        quant::GroupedLayerNorm::<i8>::load(&words).unwrap_err(),
        Error::Corrupt { word: 21 }
    );
}
