//! Random and extreme rows, from ±1 step to full scale.

use crate::support::*;
use dynorm_reference::{Case, Formula, IntegerKernels, Random, Step};

for_every_pair!(every_width_to_130, rows_of_every_amplitude, the_widest_rows, eps_of_every_size);

fn norms(eps: f32) -> [Formula; 2] {
    [Formula::RmsNorm { eps }, Formula::LayerNorm { eps }]
}

/// Constant rows, single spikes, the two ends of the range, and ±1 step around three levels.
fn extreme_rows<In: Step>(channels: usize) -> Vec<In> {
    let (least, most) = (-In::MAX - 1, In::MAX);
    let spike =
        |floor, peak| (0..channels).map(move |i| if i == channels / 2 { peak } else { floor });
    let spikes = [
        (least, least),
        (most, most),
        (0, 0),
        (-5, -5),
        (7, 7),
        (0, 1),
        (0, least),
        (least, most),
        (most, least),
        (most, most - 1),
    ];
    let alternating = |even, odd| (0..channels).map(move |i| if i % 2 == 0 { even } else { odd });
    let pairs = [(least, most), (-1, 1), (least, least + 1), (100, 102)];
    let spikes = spikes.into_iter().flat_map(|(floor, peak)| spike(floor, peak));
    steps(spikes.chain(pairs.into_iter().flat_map(|(even, odd)| alternating(even, odd))))
}

fn check<In: Step, Out: Step + IntegerKernels<In>>(
    channels: usize,
    eps: f32,
    ranges: &[f32],
    x: &[In],
) {
    let mut random = Random::new(channels as u64);
    let (mut weight, bias) = (floats(&mut random, channels), floats(&mut random, channels));
    // The spikes meet the largest weight, and so the largest error.
    weight[channels / 2] = -3.0;
    for formula in norms(eps) {
        for (index, &range) in ranges.iter().enumerate() {
            let case =
                Case { bias: (index % 2 == 1).then_some(&*bias), ..Case::new(formula, &weight) };
            let input = quantization(0.01, [-5, 127, -128][index % 3]);
            assert_meets_contract::<In, Out>(with_range(case, input, range, 11), x);
        }
    }
}

fn every_width_to_130<In: Step, Out: Step + IntegerKernels<In>>() {
    let mut random = Random::new(2);
    for channels in 1..=130 {
        let x = [bell(&mut random, 3 * channels, 0.3), extreme_rows(channels)].concat();
        check::<In, Out>(channels, 0.0, &RANGES, &x);
    }
}

fn rows_of_every_amplitude<In: Step, Out: Step + IntegerKernels<In>>() {
    let mut random = Random::new(3);
    for channels in [2, 3, 16, 577] {
        let mut x = Vec::new();
        for row in 0..300 {
            let spread = random.between(-16.0, 0.0).exp2().max(0.5 / In::MAX as f32);
            let mean = if row % 2 == 0 { 0 } else { random.bits() as i32 % In::MAX };
            x.extend(
                bell::<In>(&mut random, channels, spread)
                    .into_iter()
                    .map(|q| In::clamped(q.into() + mean)),
            );
        }
        check::<In, Out>(channels, 0.0, &RANGES, &x);
    }
}

fn the_widest_rows<In: Step, Out: Step + IntegerKernels<In>>() {
    for channels in [65_535, 65_536] {
        let x = [bell(&mut Random::new(4), channels, 0.3), extreme_rows(channels)].concat();
        check::<In, Out>(channels, 1e-5, &[2400.0, 32_767.0, 524_288.0], &x);
    }
}

fn eps_of_every_size<In: Step, Out: Step + IntegerKernels<In>>() {
    let x = [bell(&mut Random::new(5), 5 * 24, 0.02), extreme_rows(24)].concat();
    for eps in (-14..=16).map(|power| 10.0_f32.powi(power)).chain([1e-45, f32::MAX]) {
        check::<In, Out>(24, eps, &RANGES, &x);
    }
}

/// A wide range saturates the largest results, which hides their errors. A bias brings them back.
#[test]
fn results_that_cancel_against_the_bias() {
    let mut random = Random::new(6);
    for _ in 0..3000 {
        let (channels, spread) =
            (1 + random.bits() as usize % 6, random.between(-15.0, 0.0).exp2());
        let (x, weight) = (bell::<i16>(&mut random, channels, spread), vec![1.0; channels]);
        for formula in norms(0.0) {
            let bias: Vec<f32> =
                formula.normalize(x.iter().map(|&q| q.into())).map(|n| -n as f32).collect();
            let case = Case { bias: Some(&*bias), ..Case::new(formula, &weight) };
            let range = RANGES[random.bits() as usize % RANGES.len()];
            assert_meets_contract::<i16, i16>(with_range(case, quantization(1.0, 0), range, 0), &x);
        }
    }
}

#[test]
fn a_floor_is_left_out_only_where_no_row_can_fall_under_it() {
    let prepare = |layer: dynorm::RmsNorm| {
        let (scale, mut words) = (quantization::<i8>(0.5, 0), [0; dynorm::quant::prepared_len(4)]);
        dynorm::quant::Recipe::from(layer).prepare(scale, scale, &mut words).map(<[u32]>::to_vec)
    };
    // One step in one of four channels has a mean square of 1/16.
    let norm = |eps| dynorm::RmsNorm::unweighted(4, eps).unwrap();
    assert_eq!(prepare(norm(0.0625).floored()).unwrap(), prepare(norm(0.0)).unwrap());
    assert_eq!(prepare(norm(0.07).floored()), Err(dynorm::Error::Floor(0.07)));
}
