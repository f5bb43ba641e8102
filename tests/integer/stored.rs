//! Arrays that a release wrote must load, and give the same results, in every later one.
//!
//! Never change the files in `tests/data/prepared-v*`. A new format version gets a new folder.

use crate::support::*;
use dynorm::quant::arithmetic::{I32_MEDIUM, I32_NEWTON};
use dynorm::quant::{self, ResidualAdd};
use dynorm::{Layer, const_ok};
use dynorm_reference::{Formula, IntegerKernels, Quantized, Step, Tier, Version, backends};
use serde_json::Value;

for_every_pair!(
    version_1_still_gives_its_results,
    version_1_keeps_its_bits_at_every_input,
    version_1_with_groups_still_gives_its_results,
    version_2_still_gives_its_results_at_every_input,
);

const WEIGHT: [f32; 5] = [1.0, -0.5, 0.001, 0.0, 1.75];
const BIAS: [f32; 5] = [0.0, 0.25, -0.125, 0.5, -0.3];

/// Between them, these use every arithmetic of every layer.
fn samples<In: Step, Out: Step>() -> impl Iterator<Item = (String, Quantized<'static, In, Out>)> {
    [100.0, 30_000.0, 500_000.0].into_iter().flat_map(|range| {
        usual::<In, Out>(&WEIGHT, &BIAS, range).map(|mut layer| {
            layer.case.bias = layer.case.bias.filter(|_| range != 30_000.0);
            (format!("{} {} {} {range}", layer.case.formula.name(), In::NAME, Out::NAME), layer)
        })
    })
}

fn numbers(list: &Value) -> impl Iterator<Item = i64> {
    list.as_array().unwrap().iter().map(|number| number.as_i64().unwrap())
}

fn stored() -> Value {
    serde_json::from_str(include_str!("../data/prepared-v1/layers.json")).unwrap()
}

fn words_of(sample: &Value) -> Vec<u32> {
    numbers(&sample["words"]).map(|word| word as u32).collect()
}

fn version_1_still_gives_its_results<In: Step, Out: Step + IntegerKernels<In>>() {
    check_samples(&stored(), samples::<In, Out>());
}

fn version_1_with_groups_still_gives_its_results<In: Step, Out: Step + IntegerKernels<In>>() {
    let samples = Formula::grouped(1e-5, 2, 3).into_iter().map(|formula| {
        let layer = with_bias(formula, &WEIGHT[..4], &BIAS[..4], Out::MAX as f32);
        (format!("{} {} {}", formula.name(), In::NAME, Out::NAME), layer)
    });
    let stored = serde_json::from_str(include_str!("../data/prepared-v1/grouped.json")).unwrap();
    check_samples::<In, Out>(&stored, samples);
}

fn check_samples<In: Step, Out: Step + IntegerKernels<In>>(
    stored: &Value,
    samples: impl Iterator<Item = (String, Quantized<'static, In, Out>)>,
) {
    for (name, layer) in samples {
        let sample = &stored[&name];
        let words = words_of(sample);
        // The sample's scale may be a last place from the one that its range gives.
        let (scale, stored_scale) = (layer.output.scale(), f32::from_bits(words[5]));
        assert!((stored_scale / scale - 1.0).abs() < 1e-6, "{name}");
        let output = quantization(stored_scale, layer.output.zero_point());
        let layer = Quantized { output, ..layer };
        let x = steps::<In>(numbers(&sample["input"]).map(|q| q as i32));
        for layer in Tier::ALL.map(|tier| in_tier(layer, tier)) {
            let right =
                steps::<Out>(numbers(&sample[format!("{:?}", layer.case.tier)]).map(|q| q as i32));
            assert!(layer.check(&layer.expect(&x), &right).is_ok(), "{name}");
            for backend in backends() {
                assert_eq!(
                    forward(&*layer.load(&words, None, backend).unwrap(), &x),
                    right,
                    "{name}"
                );
            }
        }
        // This shows that every machine writes the same words, and that the tests' own of version 1 are
        // a release's. Only the limits at which that chose the medium arithmetic differ.
        let mut prepared = layer.prepare().unwrap();
        for code in [10, 16] {
            if layer.version == Version::One && words[code] == u32::from(I32_MEDIUM) {
                prepared[code] = words[code];
            }
        }
        assert_eq!(prepared, words, "{name}");
    }
}

/// A change to a product's last bits shows in few results, and the samples' own rows would miss it.
fn digest_of_every_input<In: Step, Out: Step + IntegerKernels<In>>(
    stored: &Value,
    samples: impl Iterator<Item = (String, Quantized<'static, In, Out>)>,
) -> u32 {
    let mut all = 0;
    for (name, layer) in samples {
        // Each value comes once, among others that are far from it. A few more fill the last row.
        let sample = layer.case.formula.sample_len(layer.case.channels);
        let count = (2 * In::MAX as usize + 2).next_multiple_of(sample) as i32;
        let x: Vec<In> = (0..count).map(|index| In::wrapped(index.wrapping_mul(40_503))).collect();
        let words = words_of(&stored[&name]);
        for layer in Tier::ALL.map(|tier| in_tier(layer, tier)) {
            all = digest(all, &forward(&*layer.load(&words, None, scalar()).unwrap(), &x));
        }
    }
    all
}

fn version_1_keeps_its_bits_at_every_input<In: Step, Out: Step + IntegerKernels<In>>() {
    let released: Value =
        serde_json::from_str(include_str!("../data/prepared-v1/digests.json")).unwrap();
    let digest = digest_of_every_input(&stored(), samples::<In, Out>());
    assert_eq!(digest, released[format!("{} {}", In::NAME, Out::NAME)]);
}

/// Between them, these use every arithmetic that version 2 adds, and some of the others.
fn samples_of_version_2<In: Step, Out: Step>()
-> impl Iterator<Item = (String, Quantized<'static, In, Out>)> {
    let grouped = Formula::grouped(1e-5, 2, 3)
        .map(|formula| (100.0, with_bias(formula, &WEIGHT[..4], &BIAS[..4], 100.0)));
    let ungrouped = [100.0, 1500.0, 30_000.0]
        .map(|range| usual::<In, Out>(&WEIGHT, &BIAS, range).map(|layer| (range, layer)));
    ungrouped.into_iter().flatten().chain(grouped).map(|(range, mut layer)| {
        layer.case.bias = layer.case.bias.filter(|_| range != 1500.0);
        let name = format!("{} {} {} {range}", layer.case.formula.name(), In::NAME, Out::NAME);
        (name, Quantized { version: Version::Two, ..layer })
    })
}

fn version_2_still_gives_its_results_at_every_input<In: Step, Out: Step + IntegerKernels<In>>() {
    let stored = serde_json::from_str(include_str!("../data/prepared-v2/layers.json")).unwrap();
    check_samples(&stored, samples_of_version_2::<In, Out>());
    let digest = digest_of_every_input(&stored, samples_of_version_2::<In, Out>());
    assert_eq!(digest, stored[format!("digest {} {}", In::NAME, Out::NAME)]["of every input"]);
}

fn sample_of_newton() -> impl Iterator<Item = (String, Quantized<'static, i16, i16>)> {
    let layer = with_bias(Formula::DyIsru { beta: 1.0, gain: 1.0 }, &WEIGHT, &BIAS, 30_000.0);
    [("DyISRU i16 i16 30000".into(), Quantized { version: Version::Two, ..layer })].into_iter()
}

#[test]
fn newton_still_gives_its_results_at_every_input() {
    let stored: Value =
        serde_json::from_str(include_str!("../data/prepared-v2/newton.json")).unwrap();
    assert_eq!(Version::codes(&words_of(&stored["DyISRU i16 i16 30000"])), [I32_NEWTON; 2]);
    check_samples(&stored, sample_of_newton());
    assert_eq!(digest_of_every_input(&stored, sample_of_newton()), stored["digest of every input"]);
}

#[test]
fn version_1_loads_in_a_static() {
    static WORDS: &[u32] = &include!("../data/prepared-v1/dyt-i8-i8.rs");
    const ADD: ResidualAdd<i8> =
        const_ok!(ResidualAdd::load(&include!("../data/prepared-v1/residual-i8.rs")));
    static NORM: quant::Dyt<i8> = const_ok!(const_ok!(quant::Dyt::load(WORDS)).with_residual(ADD));

    // The sample adds an input at twice the sum's scale to a residual at half of it.
    let (mut sum, mut y) = ([40, -40, 0, 100, -128], [0; 5]);
    NORM.forward_residual(&[10, 0, -3, 100, 1], &mut sum, &mut y).unwrap();
    assert_eq!(sum, [35, -25, -11, 127, -67]);
    let layer = usual::<i8, i8>(&WEIGHT, &BIAS, 100.0)[2];
    assert!(layer.check(&layer.expect(&sum), &y).is_ok());
}
