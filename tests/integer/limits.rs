//! Each arithmetic at the widest range that preparing gives it, where its error budget is all spent.

use crate::support::*;
use dynorm::quant::Quantization;
use dynorm_reference::{Case, Formula, IntegerKernels, Random, Step};

const CHANNELS: usize = 64;
/// The words that hold the arithmetic of `Precise` and of `Fast`.
const CODE_WORDS: [usize; 2] = [10, 16];
/// Preparing never gives a sigmoid the medium arithmetic. The tests' version 1 does, up to this range.
const MEDIUM: u32 = 8191;

/// The last range of each arithmetic that the tier uses. Past them all, preparing refuses.
fn limits(prepare: impl Fn(u32) -> Option<Vec<u32>>, code_word: usize) -> Vec<u32> {
    let last_with = |code: u32| {
        let (mut within, mut beyond) = (1, 1 << 24);
        while beyond - within > 1 {
            let middle = within + (beyond - within) / 2;
            match prepare(middle).is_some_and(|words| words[code_word] <= code) {
                true => within = middle,
                false => beyond = middle,
            }
        }
        within
    };
    let mut limits = Vec::from([0, 1, 2, 3].map(last_with));
    limits.dedup();
    limits
}

/// Checks the bound at each limit of both tiers, and returns the limits of `Precise`.
fn checked_limits<In: Step, Out: Step + IntegerKernels<In>>(
    formula: Formula,
    input: Quantization<In>,
) -> Vec<u32> {
    let (weight, mut random) = ([1.0; CHANNELS], Random::new(18));
    let unbiased = Case::new(formula, &weight);
    // Half of each range is the bias's. Keeping one at its largest keeps the plan the same.
    let largest = unbiased.reach() as f32;
    let mut bias = [largest; CHANNELS];
    let [precise, fast] = CODE_WORDS.map(|code_word| {
        let case = Case { bias: Some(&bias[..]), ..unbiased };
        limits(
            |range| with_range::<In, Out>(case, input, range as f32, 0).prepare().ok(),
            code_word,
        )
    });
    for &range in precise.iter().chain(&fast) {
        for _ in 0..40 {
            let spread = random.between(-4.0, 0.0).exp2();
            let mut x = bell::<In>(&mut random, CHANNELS, spread);
            x[1] = In::clamped(random.bits() as i32);
            let results = formula.normalize(x.iter().map(|q| q.real(input)));
            // Each result stays in view, and lies anywhere between two steps.
            for (bias, n) in bias.iter_mut().zip(results).skip(1) {
                let dither = random.between(-0.5, 0.5) * 2.0 * largest / range as f32;
                *bias = (dither - n as f32).clamp(-largest, largest);
            }
            let case = Case { bias: Some(&bias[..]), ..unbiased };
            assert_meets_contract::<In, Out>(with_range(case, input, range as f32, 0), &x);
        }
    }
    precise
}

// The budgets add up worst cases that seldom meet, so a missing term may give no wrong result here.
// It does move a limit. Change these figures only with the analysis that preparing follows.

#[test]
fn the_usual_layers_keep_their_bounds_up_to_their_limits() {
    let input = quantization(8.0 / 32_767.0, 0);
    let found = Formula::usual(CHANNELS).map(|formula| checked_limits::<i16, i16>(formula, input));
    let right: [&[u32]; 5] = [
        &[4095, 32_767, 2_539_036],
        &[4095, 32_767, 2_539_036],
        &[1398, MEDIUM, 178_091, 2_314_621],
        &[4270, 3_672_804],
        &[1521, MEDIUM, 132_419, 4_223_790],
    ];
    assert_eq!(found, right);
}

/// The short arithmetic rounds such a slope to few bits.
#[test]
fn a_gentle_or_shifted_curve_pays_for_its_argument() {
    let formulas = [
        Formula::Dyt { alpha: 0.003, gain: 1.0 },
        Formula::Derf { alpha: 0.05, shift: 1.7, gain: 1.0 },
        Formula::Derf { alpha: -300.0, shift: 0.4, gain: 1.0 },
    ];
    let input = quantization(8.0 / 32_767.0, 0);
    let right = [
        [1201, MEDIUM, 177_864, 2_280_379],
        [1122, MEDIUM, 132_350, 4_194_239],
        [1528, MEDIUM, 132_427, 4_231_807],
    ];
    assert_eq!(formulas.map(|formula| checked_limits::<i16, i16>(formula, input)), right);
}

/// The lower its curve stays at the farthest input, the wider a range DyISRU takes.
#[test]
fn a_low_curve_earns_a_wider_range() {
    let formula = Formula::DyIsru { beta: 1.0, gain: 1.0 };
    assert_eq!(checked_limits::<i16, i16>(formula, quantization(1e-5, 0)), [4270, 4_844_492]);
    assert_eq!(checked_limits::<i8, i8>(formula, quantization(1e-3, -100)), [4270, 6_719_175]);
}
