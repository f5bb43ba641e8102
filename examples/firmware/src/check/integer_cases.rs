//! Prepares and runs the integer layers, and digests the results. The build script runs this too,
//! so the core's digests can be compared with those of the host's portable code.

use super::fenced::Fenced;
use crate::layers::{self, Forms, Target};
use dynorm::Output;
use dynorm::quant::prepared_len;
use dynorm_reference::{Case, Formula, Random, Step, Tier, dynorm};

/// Takes a formula, an input type, an output type and a range in output steps, with their digest.
/// Returns whether to go on.
pub type Report<'a> =
    &'a mut dyn FnMut((&'static str, &'static str, &'static str, u32), u32) -> bool;
/// Makes a call, and returns whether it kept the callee-saved registers.
pub type Guard = fn(&mut dyn FnMut()) -> bool;

/// Between them and the two tiers, these use every arithmetic, with and without saturation.
const RANGES: [u32; 5] = [127, 9000, 32_767, 60_000, 500_000];
/// A lone tail, whole vectors, whole unrolled steps, and those with tails, for every loop.
const WIDTHS: [usize; 8] = [1, 2, 3, 8, 13, 16, 39, 75];
const SWEPT_AT_A_TIME: usize = 64;

/// Returns whether it got to the end.
pub fn run_all(guard: Guard, report: Report<'_>) -> bool {
    run::<i8, i8>(guard, report) && run::<i16, i16>(guard, report) && run::<i16, i8>(guard, report)
}

#[inline(never)]
fn run<In: Step, Out: Step + Output<In> + Target<In>>(guard: Guard, report: Report<'_>) -> bool {
    let mut random = Random::new(6);
    RANGES.into_iter().flat_map(|range| (0..5).map(move |layer| (range, layer))).all(
        |(range, layer)| {
            let mut digest = Digest(0);
            for (turn, channels) in WIDTHS.into_iter().enumerate() {
                for biased in [false, true] {
                    let setup = Setup {
                        formula: formulas(channels, turn % 3)[layer],
                        channels,
                        biased,
                        range,
                    };
                    setup.each_tier::<In, Out>(&mut random, &mut |layer, random| {
                        rows(layer, guard, random, &mut digest);
                    });
                }
            }
            let formula = Formula::usual(SWEPT_AT_A_TIME)[layer];
            // These ranges reach every arithmetic, and saturate least.
            if !formula.is_norm() && In::MAX == Out::MAX && matches!(range, 127 | 32_767 | 500_000)
            {
                let setup = Setup { formula, channels: SWEPT_AT_A_TIME, biased: true, range };
                setup.each_tier::<In, Out>(&mut random, &mut |layer, _| sweep(layer, &mut digest));
            }
            report((formula.name(), In::NAME, Out::NAME, range), digest.0)
        },
    )
}

/// The usual parameters, steep curves, and gentle ones.
fn formulas(channels: usize, kind: usize) -> [Formula; 5] {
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
}

type Exercise<'a, In, Out> = &'a mut dyn FnMut(&dyn Forms<In, Out>, &mut Random);

impl Setup {
    /// Most weights are small, so that even the widest range leaves results that do not saturate.
    #[inline(never)]
    fn each_tier<In: Step, Out: Step + Output<In> + Target<In>>(
        &self,
        random: &mut Random,
        exercise: Exercise<'_, In, Out>,
    ) {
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
        let words = layers::prepare(&case, (input, output), &mut buffer);
        for tier in Tier::ALL {
            layers::prepared(&Case { tier, ..case }, words, &mut |(layer, _)| {
                exercise(layer, random)
            });
        }
    }
}

/// Loud, quiet, constant and extreme rows, in every form.
#[inline(never)]
fn rows<In: Step, Out: Step>(
    layer: &dyn Forms<In, Out>,
    guard: Guard,
    random: &mut Random,
    digest: &mut Digest,
) {
    let channels = layer.width();
    for kind in 0..4 {
        let (choice, len) = ((random.bits() >> 16) as usize, 2 * channels);
        let value = |index: usize| match (kind, index.checked_sub(channels)) {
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
        if kind == 1 && channels < 16 {
            let mut sum = Fenced::new(In::wrapped(99), 1, &mut x.iter().rev().copied());
            digest.add(layer.planes(&x, &mut y), &y);
            digest.add(layer.residual(&x, &mut sum, &mut y) && sum.is_intact(), &y);
        }
        digest.add(layer.in_place(&mut x) && x.is_intact() && y.is_intact(), &x);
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
struct Digest(u32);

impl Digest {
    #[inline(never)]
    fn add<T: Step>(&mut self, sound: bool, values: &[T]) {
        assert!(sound, "a call was refused, or changed a canary or a callee-saved register");
        for &value in values {
            self.0 = (self.0.rotate_left(5) ^ value.into() as u32).wrapping_mul(0x9e37_79b1);
        }
    }
}
