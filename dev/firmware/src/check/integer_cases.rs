//! Prepares and runs the integer layers, and digests the results. The build script runs this too,
//! so the core's digests can be compared with those of the host's portable code.

use super::fenced::Fenced;
use crate::layers;
use dynorm::Output;
use dynorm::quant::prepared_len;
use dynorm_reference::{Case, Form, Forms, Formula, Random, Step, Target, Tier, Version, dynorm};

/// Whether the layers are sound or damaged, their formula, their input and output types, and their
/// range in output steps.
pub type Label = (&'static str, &'static str, &'static str, &'static str, u32);
/// Takes some layers' label and digest. Returns whether to go on.
pub type Report<'a> = &'a mut dyn FnMut(Label, u32) -> bool;
/// Makes a call, and returns whether it kept the callee-saved registers.
pub type Guard = fn(&mut dyn FnMut()) -> bool;

/// Between them and the two tiers, these use every arithmetic, with and without saturation.
const RANGES: [u32; 5] = [127, 9000, 32_767, 60_000, 500_000];
/// A lone tail, whole vectors, whole unrolled steps, and those with tails, for every loop.
const WIDTHS: [usize; 8] = [1, 2, 3, 8, 13, 16, 39, 75];
/// Groups, channels and positions.
pub const GROUPED_SHAPES: [(usize, usize, usize); 7] =
    [(1, 1, 21), (7, 7, 9), (3, 3, 19), (2, 6, 8), (1, 5, 3), (2, 34, 1), (2, 26, 2)];
const SWEPT_AT_A_TIME: usize = 64;
/// One turn of the longest unrolled loop, and a tail.
const DAMAGED_WIDTH: usize = 35;

/// Returns whether it got to the end.
pub fn run_all(guard: Guard, report: Report<'_>) -> bool {
    run::<i8, i8>(guard, report)
        && run::<i16, i16>(guard, report)
        && run::<i16, i8>(guard, report)
        && run_version_2::<i8, i8>(guard, report)
        && run_version_2::<i16, i16>(guard, report)
        && run_version_2::<i16, i8>(guard, report)
}

/// The arithmetics that it adds. Fitting a curve is slow, so each has few shapes.
#[inline(never)]
fn run_version_2<In: Step, Out: Step + Output<In> + Target<In>>(
    guard: Guard,
    report: Report<'_>,
) -> bool {
    const NEAR: Formula = Formula::DyIsru { beta: 64.0, gain: 8.0 };
    const FAR: Formula = Formula::DyIsru { beta: 0.7, gain: -3.0 };
    const NARROW: [(Formula, u32, u8); 6] = [
        (Formula::RmsNorm { eps: 1e-5 }, 1500, 4),
        (Formula::LayerNorm { eps: 0.0 }, 300, 4),
        (Formula::GroupNorm { eps: 1e-5, groups: 1, positions: 3 }, 900, 4),
        (Formula::Dyt { alpha: 0.9, gain: -2.0 }, 300, 4),
        (Formula::Derf { alpha: -0.6, shift: 0.4, gain: 1.0 }, 127, 4),
        (Formula::DyIsru { beta: 0.1, gain: 1.0 }, 380, 5),
    ];
    let (mut random, version) = (Random::new(7), Version::Two);
    let layers: &[_] =
        if Out::MAX == 127 { &NARROW } else { &[(NEAR, 32_767, 6), (FAR, 32_767, 7)] };
    layers.iter().all(|&(formula, range, code)| {
        let [mut digest, mut of_damaged] = [Digest(0), Digest(0)];
        let mut has_code = false;
        let widths: &[_] =
            if formula.is_norm() { &[1, 2, 3, 8, 13, 16, 25] } else { &[3, SWEPT_AT_A_TIME] };
        let shapes =
            widths.iter().flat_map(|&width| [(width, width % 2 == 0), (width, width % 2 == 1)]);
        let shapes = shapes.step_by(if formula.is_norm() { 1 } else { 2 });
        for (channels, biased) in shapes.chain([(DAMAGED_WIDTH, true)]) {
            let setup = Setup { formula, channels, biased, range, version };
            setup.with_words::<In, Out>(&mut random, &mut |case, words, random| {
                assert!(Version::codes(words)[0] >= 4, "{}: not a new arithmetic", formula.name());
                has_code |= Version::codes(words)[0] == code;
                if channels == DAMAGED_WIDTH {
                    return damage_each_field::<In, Out>(case, words, random, &mut of_damaged);
                }
                let rows_of_sample =
                    if channels < 16 && formula.positions().is_none() { 5 } else { 1 };
                layers::prepared::<In, Out>(case, words, &mut |(layer, _)| {
                    rows(
                        layer,
                        (formula.sample_len(channels) * rows_of_sample, true),
                        guard,
                        random,
                        &mut digest,
                    );
                    if channels == SWEPT_AT_A_TIME {
                        sweep(layer, &mut digest);
                    }
                });
            });
        }
        assert!(has_code, "an arithmetic was left out");
        let label = |state| (state, formula.name(), In::NAME, Out::NAME, range);
        report(label("version 2"), digest.0) && report(label("damaged version 2"), of_damaged.0)
    })
}

#[inline(never)]
fn run<In: Step, Out: Step + Output<In> + Target<In>>(guard: Guard, report: Report<'_>) -> bool {
    let (mut random, version) = (Random::new(6), Version::One);
    let mut groups = |range| {
        let mut digest = Digest(0);
        for (turn, (groups, channels, positions)) in GROUPED_SHAPES.into_iter().enumerate() {
            for formula in Formula::grouped(1e-5, groups, positions) {
                let setup = Setup { formula, channels, biased: turn % 2 == 0, range, version };
                setup.each_tier::<In, Out>(&mut random, &mut |layer, random| {
                    rows(layer, (channels * positions, true), guard, random, &mut digest);
                });
            }
        }
        report(("sound", "the norms with groups", In::NAME, Out::NAME, range), digest.0)
    };
    RANGES.into_iter().all(&mut groups)
        && RANGES
            .into_iter()
            .flat_map(|range| (0..Formula::UNGROUPED).map(move |layer| (range, layer)))
            .all(|(range, layer)| {
                let mut digest = Digest(0);
                for (turn, channels) in WIDTHS.into_iter().enumerate() {
                    for biased in [false, true] {
                        let setup = Setup {
                            formula: formulas(channels, turn % 3)[layer],
                            channels,
                            biased,
                            range,
                            version,
                        };
                        setup.each_tier::<In, Out>(&mut random, &mut |layer, random| {
                            // With the channels first, that is 2, 6 or 10 positions.
                            let sample =
                                channels * if channels < 16 { 1 + 2 * (turn % 3) } else { 1 };
                            rows(layer, (sample, channels != 16), guard, random, &mut digest);
                        });
                    }
                }
                let formula = Formula::usual(SWEPT_AT_A_TIME)[layer];
                // These ranges reach every arithmetic, and saturate least.
                if !formula.is_norm()
                    && In::MAX == Out::MAX
                    && matches!(range, 127 | 32_767 | 500_000)
                {
                    let setup =
                        Setup { formula, channels: SWEPT_AT_A_TIME, biased: true, range, version };
                    setup.each_tier::<In, Out>(&mut random, &mut |layer, _| {
                        sweep(layer, &mut digest)
                    });
                }
                let mut of_damaged = Digest(0);
                for biased in [false, true] {
                    let setup = Setup { formula, channels: DAMAGED_WIDTH, biased, range, version };
                    setup.with_words::<In, Out>(&mut random, &mut |case, words, random| {
                        damage_each_field::<In, Out>(case, words, random, &mut of_damaged);
                    });
                }
                let label = |state| (state, formula.name(), In::NAME, Out::NAME, range);
                report(label("sound"), digest.0) && report(label("damaged"), of_damaged.0)
            })
}

/// The usual parameters, steep curves, and gentle ones.
fn formulas(channels: usize, kind: usize) -> [Formula; Formula::UNGROUPED] {
    let (eps, alpha, beta, shift) = match kind {
        0 => return Formula::usual(channels),
        1 => (0.0, -90.0, 1e-4, 40.0),
        _ => (2.0, 0.01, 1e6, -0.7),
    };
    [
        Formula::RmsNorm { eps },
        Formula::LayerNorm { eps },
        Formula::Dyt { alpha, gain: -2.0 },
        Formula::DyIsru { beta, gain: 1.0 },
        Formula::Derf { alpha, shift, gain: 1.0 },
    ]
}

struct Setup {
    formula: Formula,
    channels: usize,
    biased: bool,
    range: u32,
    version: Version,
}

type Exercise<'a, In, Out> = &'a mut dyn FnMut(&dyn Forms<In, Out>, &mut Random);

type WithWords<'a> = &'a mut dyn FnMut(&Case<'_, f32>, &mut [u32], &mut Random);

impl Setup {
    fn each_tier<In: Step, Out: Step + Output<In> + Target<In>>(
        &self,
        random: &mut Random,
        exercise: Exercise<'_, In, Out>,
    ) {
        self.with_words::<In, Out>(random, &mut |case, words, random| {
            for tier in Tier::ALL {
                layers::prepared(&Case { tier, ..*case }, words, &mut |(layer, _)| {
                    exercise(layer, random)
                });
            }
        });
    }

    /// Most weights are small, so that even the widest range leaves results that do not saturate.
    #[inline(never)]
    fn with_words<In: Step, Out: Step + Output<In>>(&self, random: &mut Random, work: WithWords) {
        let mut floats = || {
            let sizes = [1.0, 0.05, Out::MAX as f32 / self.range as f32 / 2.0].into_iter().cycle();
            Fenced::new(
                0.0,
                0,
                &mut sizes.take(self.channels).map(|size| size.min(1.0) * random.bell()),
            )
        };
        let (weight, bias) = (floats(), floats());
        let case = Case { bias: self.biased.then_some(&*bias), ..Case::new(self.formula, &weight) };
        let mut zero_point = || random.bits() as i32 >> 24;
        let input = layers::quantization::<In>(8.0 / In::MAX as f32, zero_point());
        let output =
            layers::quantization::<Out>(case.scale_for_range(self.range as f32), zero_point());
        let mut buffer = [0; prepared_len(75)];
        layers::prepare((&case, self.version), (input, output), &mut buffer);
        work(&case, &mut buffer, random);
    }
}

/// Sets each word that `Precise` computes with to each of its extremes, and runs whatever loads.
#[inline(never)]
fn damage_each_field<In: Step, Out: Step + Output<In> + Target<In>>(
    case: &Case<'_, f32>,
    words: &mut [u32],
    random: &mut Random,
    digest: &mut Digest,
) {
    const FIRST_WEIGHT: usize = 22;
    const SMALL: [i32; 12] = [0, 1, 2, 5, 11, 12, 16, 29, 31, -30, -46, -1024];
    const LARGE: [i32; 7] = [1024, 1 << 20, 1 << 28, 1 << 30, -1 << 30, i32::MAX, i32::MIN];
    // A full-scale row, a low-amplitude one, and one whose first value takes the whole norm.
    let x: [In; 3 * DAMAGED_WIDTH] = core::array::from_fn(|index| {
        In::wrapped(match (index / DAMAGED_WIDTH, index % DAMAGED_WIDTH) {
            (0, _) => random.bits() as i32 >> 16,
            (1, _) => random.bits() as i32 >> 28,
            (_, channel) => i32::from(channel == 0) * (-In::MAX - 1),
        })
    });
    // Version 2 has fields of 16 bits, some of which lie in the second section.
    const HALVES: [i32; 5] = [0x7fff_8000, -0x7fff_8001, 0x00ff_0080, -1, 0x3fff_3fff];
    let (last, halves, biases) =
        if words[1] == 1 { (14, &[][..], DAMAGED_WIDTH) } else { (21, &HALVES[..], 18) };
    for place in (8..=last).chain([FIRST_WEIGHT, FIRST_WEIGHT + biases]) {
        let sound = words[place];
        // Word 8 holds the final shift, under the flag for biases.
        let flags = if place == 8 { sound & !31 } else { 0 };
        for value in SMALL.into_iter().chain(LARGE).chain(halves.iter().copied()) {
            words[place] = flags | value as u32;
            _ = layers::load::<In, Out>(case, words, &mut |(layer, _)| {
                let mut y = [Out::default(); 3 * DAMAGED_WIDTH];
                // A GroupNorm may now take samples of another length.
                let is_accepted = layer.rows(&x, &mut y).is_ok();
                digest.add(is_accepted || place == 21, &y);
            });
        }
        words[place] = sound;
    }
}

/// Pairs of full-scale, low-amplitude, constant and extreme samples of `sample` values.
#[inline(never)]
fn rows<In: Step, Out: Step + Target<In>>(
    layer: &dyn Forms<In, Out>,
    (sample, in_every_form): (usize, bool),
    guard: Guard,
    random: &mut Random,
    digest: &mut Digest,
) {
    for kind in 0..4 {
        let (choice, len) = ((random.bits() >> 16) as usize, 2 * sample);
        let value = |index: usize| match (kind, index.checked_sub(sample)) {
            (0, _) => random.bits() as i32 >> 16,
            (1, _) => random.bits() as i32 >> (22 + choice % 9),
            (2, None) => -In::MAX - 1,
            (2, Some(_)) => 0,
            // The largest weight takes the whole norm, which gives the largest possible result.
            (_, None) => i32::from(index == 0) * In::MAX,
            (_, Some(index)) => i32::from(index == 0) * (-In::MAX - 1),
        };
        let mut x =
            Fenced::new(In::wrapped(99), choice % 4, &mut (0..len).map(value).map(In::wrapped));
        let mut y =
            Fenced::new(Out::wrapped(99), choice / 4 % 4, &mut (0..len).map(|_| Out::default()));
        let mut accepted = false;
        let kept = guard(&mut || accepted = layer.rows(&x, &mut y).is_ok());
        digest.add(accepted && kept, &y);
        if kind <= 1 && in_every_form {
            let mut sum = Fenced::new(In::wrapped(99), 1, &mut x.iter().rev().copied());
            let mut planes = || accepted = layer.accepts(Form::ChannelsFirst, &x, &mut [], &mut y);
            digest.add(guard(&mut planes) && accepted, &y);
            digest.add(layer.accepts(Form::Residual, &x, &mut sum, &mut y) && sum.is_intact(), &y);
        }
        accepted = Out::as_output(&mut x).is_none_or(|values| layer.in_place(values));
        digest.add(accepted && x.is_intact() && y.is_intact(), &x);
    }
}

/// Every input.
#[inline(never)]
fn sweep<In: Step, Out: Step>(layer: &dyn Forms<In, Out>, digest: &mut Digest) {
    let mut y = [Out::default(); SWEPT_AT_A_TIME];
    for first in (-In::MAX - 1..In::MAX).step_by(SWEPT_AT_A_TIME) {
        let x: [In; SWEPT_AT_A_TIME] =
            core::array::from_fn(|index| In::wrapped(first + index as i32));
        digest.add(layer.rows(&x, &mut y).is_ok(), &y);
    }
}

/// Each step is one to one, so a single wrong value always changes the digest.
pub struct Digest(pub u32);

impl Digest {
    #[inline(never)]
    pub fn add<T: Step>(&mut self, sound: bool, values: &[T]) {
        assert!(sound, "a call was refused, or changed a canary or a callee-saved register");
        for &value in values {
            self.0 = (self.0.rotate_left(5) ^ value.into() as u32).wrapping_mul(0x9e37_79b1);
        }
    }
}
