//! What follows from the formulas.

use crate::seeded::{for_all, offsets, one_of, row, shape, within};
use crate::support::*;
use dynorm_reference::{
    Case, Form, Formula, Heap, IntegerKernels, Quantized, Random, Step, Target, Tier, Version,
    backends,
};

for_every_pair!(
    rms_norm_without_eps_ignores_scale,
    layer_norm_ignores_shift,
    every_form_gives_each_row_its_own_bits,
    dy_isru_is_rms_norm_when_beta_is_the_other_channels_squares,
);

fn norm<In: Step, Out: Step>(
    formula: Formula,
    weight: &[f32],
    range: f32,
) -> Quantized<'_, In, Out> {
    with_range(Case::new(formula, weight), quantization(1.0, 0), range, 3)
}

/// Checks that the results for `changed` are within the bound for `x`.
fn assert_ignores<In: Step, Out: Step + IntegerKernels<In>>(
    formula: Formula,
    range: f32,
    x: &[i32],
    change: impl Fn(i32) -> i32,
) {
    let weight = floats(&mut Random::new(16), x.len());
    let version = Version::ALL[x.len() % 2];
    let layer = Quantized { version, ..norm::<In, Out>(formula, &weight, range) };
    let (words, expected) = (layer.prepare().unwrap(), layer.expect(&steps(x.iter().copied())));
    let changed = steps(x.iter().copied().map(change));
    for layer in Tier::ALL.map(|tier| in_tier(layer, tier)) {
        for backend in backends() {
            let y = forward(&*layer.load(&words, None, backend).unwrap(), &changed);
            layer.check(&expected, &y).unwrap();
        }
    }
}

fn rms_norm_without_eps_ignores_scale<In: Step, Out: Step + IntegerKernels<In>>() {
    for_all(|random| {
        let (x, range) = (row(random, 7, 1..=199), one_of(random, &RANGES));
        let factor = within(random, 1..=In::MAX / 7);
        assert_ignores::<In, Out>(Formula::RmsNorm { eps: 0.0 }, range, &x, |x| x * factor);
    });
}

fn layer_norm_ignores_shift<In: Step, Out: Step + IntegerKernels<In>>() {
    for_all(|random| {
        let (x, range) = (row(random, 7, 1..=199), one_of(random, &RANGES));
        let shift = within(random, 7 - In::MAX..=In::MAX - 7);
        assert_ignores::<In, Out>(Formula::LayerNorm { eps: 1e-5 }, range, &x, |x| x + shift);
    });
}

/// So rows are independent, and all forms and backends agree.
fn every_form_gives_each_row_its_own_bits<In: Step, Out: Step + IntegerKernels<In> + Target<In>>() {
    for_all(|random| {
        let ([rows, channels], offsets) = (shape(random), offsets(random));
        let (range, tier) = (one_of(random, &RANGES), one_of(random, &Tier::ALL));
        let (weight, bias) = (floats(random, channels), floats(random, channels));
        let mut any_row = || {
            let spread = random.between(-12.0, 0.0).exp2();
            bell::<In>(random, channels, spread)
        };
        let [x, residual] = [(); 2].map(|()| (0..rows).flat_map(|_| any_row()).collect::<Vec<_>>());
        let forms = Form::all(random.bits() as usize % (channels + 1));
        let version = one_of(random, &Version::ALL);
        for layer in usual::<In, Out>(&weight, &bias, range).map(|layer| in_tier(layer, tier)) {
            let layer = Quantized { version, ..layer };
            let words = layer.prepare().unwrap();
            let alone = layer.load(&words, None, scalar()).unwrap();
            for backend in backends() {
                let loaded = layer.load(&words, None, backend).unwrap();
                for form in forms.into_iter().filter(|&form| loaded.has(form)) {
                    let outcome = loaded.run(form, &x, &residual, &mut offsets.map(Heap::at));
                    let singly =
                        outcome.input.chunks(channels).flat_map(|row| forward(&*alone, row));
                    assert!(singly.eq(outcome.output), "{form:?}, {backend}: {}", describe(&layer));
                }
            }
        }
    });
}

/// The theorem of arXiv 2503.21708. Each channel gets a layer of its own β.
fn dy_isru_is_rms_norm_when_beta_is_the_other_channels_squares<
    In: Step,
    Out: Step + IntegerKernels<In>,
>() {
    // The sum of squares stays below 2^24, so that β is exact.
    for_all(|random| {
        let (row, range) = (row(random, In::MAX.min(800), 2..=23), one_of(random, &RANGES));
        let (weight, squares) =
            (floats(&mut Random::new(17), row.len()), row.iter().map(|x| x * x).sum::<i32>());
        let rms_norm = norm::<In, Out>(Formula::RmsNorm { eps: 0.0 }, &weight, range);
        let x = steps::<In>(row.iter().copied());
        for (channel, exact) in rms_norm.expect(&x).into_iter().enumerate() {
            let beta = (squares - row[channel].pow(2)) as f32;
            let formula = Formula::DyIsru { beta, gain: (x.len() as f32).sqrt() };
            let layer = Quantized { case: Case { formula, ..rms_norm.case }, ..rms_norm };
            let words = layer.prepare().unwrap();
            for backend in backends() {
                let y = forward(&*layer.load(&words, None, backend).unwrap(), &x);
                rms_norm.check(&[exact], &y[channel..=channel]).unwrap();
            }
        }
    });
}
