//! What format version 2 chooses, how far that reaches, and what it loads.

use crate::support::*;
use dynorm::quant::{self, Quantization, ResidualAdd};
use dynorm::{ElementWise, Error, Layer};
use dynorm_reference::{Case, Formula, IntegerKernels, Quantized, Random, Step, Version};

for_every_pair!(fast_never_takes_a_slower_arithmetic, the_bound_holds_up_to_the_widest_range);

const TANH: Formula = Formula::Dyt { alpha: 1.0, gain: 1.0 };
const ERF: Formula = Formula::Derf { alpha: 1.0, shift: 0.1, gain: 1.0 };
const ISRU: Formula = Formula::DyIsru { beta: 1.0, gain: 1.0 };
const NORMS: [Formula; 2] = [Formula::RmsNorm { eps: 1e-5 }, Formula::LayerNorm { eps: 1e-5 }];

fn inputs_up_to<In: Step>(greatest: f32) -> Quantization<In> {
    quantization(greatest / In::MAX as f32, -5)
}

fn layer<In: Step, Out: Step>(
    case: Case<'_, f32>,
    greatest: f32,
    range: f32,
) -> Quantized<'_, In, Out> {
    Quantized { version: Version::Two, ..with_range(case, inputs_up_to(greatest), range, 3) }
}

fn words<In: Step, Out: Step + IntegerKernels<In>>(
    formula: Formula,
    greatest: f32,
    range: f32,
) -> Vec<u32> {
    layer::<In, Out>(Case::new(formula, &[1.0; 64]), greatest, range).prepare().unwrap()
}

/// The table in `docs/reference/quantization.md`.
#[test]
fn preparing_picks_the_documented_arithmetic() {
    let to_i8 = [
        (NORMS[0], 8.0, 4000.0, 4),
        (NORMS[1], 8.0, 4000.0, 4),
        (TANH, 4.0, 600.0, 4),
        (TANH, 30.0, 600.0, 4),
        (TANH, 30.0, 2000.0, 5),
        (ERF, 4.0, 600.0, 4),
        (ISRU, 1.0, 2000.0, 4),
        (ISRU, 3.0, 300.0, 4),
        (ISRU, 8.0, 400.0, 5),
        (ISRU, 100.0, 400.0, 5),
    ];
    for (formula, greatest, range, code) in to_i8 {
        let both =
            [words::<i8, i8>(formula, greatest, range), words::<i16, i8>(formula, greatest, range)];
        for words in both {
            assert_eq!(
                (Version::codes(&words)[0], words.len()),
                (code, 22 + 32),
                "{formula:?} at {range}"
            );
        }
    }
    for (greatest, range, code) in [
        (1.0, 100_000.0, 6),
        (2.0, 40_000.0, 6),
        (9.99, 80_000.0, 7),
        (9.99, 10_000.0, 7),
        (10.01, 32_767.0, 3),
    ] {
        assert_eq!(Version::codes(&words::<i16, i16>(ISRU, greatest, range))[0], code);
    }
}

fn fast_never_takes_a_slower_arithmetic<In: Step, Out: Step + IntegerKernels<In>>() {
    for formula in [NORMS[0], NORMS[1], TANH, ERF, ISRU] {
        for range in RANGES.into_iter().chain([250.0, 9000.0]) {
            let codes = Version::codes(&words::<In, Out>(formula, 8.0, range));
            let is_cheaper = matches!(codes, [1..=3, 0] | [3, 2] | [5, 4]);
            assert!(codes[0] == codes[1] || is_cheaper, "{formula:?} at {range}: {codes:?}");
            assert!(formula.is_norm() || !codes.contains(&1));
        }
    }
}

/// At the last range that gets a new arithmetic, its error budget is all spent.
fn the_bound_holds_up_to_the_widest_range<In: Step, Out: Step + IntegerKernels<In>>() {
    const CHANNELS: usize = 32;
    let mut random = Random::new(21);
    let curves = [(TANH, 6.0), (ERF, 3.0), (ISRU, 1.0), (ISRU, 9.99), (ISRU, 40.0)];
    let all = curves.into_iter().chain(NORMS.map(|formula| (formula, 8.0)));
    for (formula, greatest) in all.filter(|it| Out::MAX == 127 || it.0 == ISRU) {
        // Each channel's bias brings another part of the results into view.
        let weight: Vec<f32> = (0..CHANNELS).map(|_| random.between(0.97, 1.0)).collect();
        let unbiased = Case::new(formula, &weight);
        let reach = unbiased.reach() as f32;
        let bias: Vec<f32> =
            (0..CHANNELS).map(|channel| reach * (channel as f32 / 15.5 - 1.0)).collect();
        let x: Vec<In> = match formula.is_norm() {
            true => {
                (0..4000).flat_map(|row| row_with_a_spike(&mut random, row, CHANNELS)).collect()
            }
            false => every_value().into_iter().flat_map(|q| [q; CHANNELS]).collect(),
        };
        for case in [unbiased, Case { bias: Some(&bias), ..unbiased }] {
            let (mut within, mut beyond) = (100.0_f32, 1e6);
            while beyond > 1.002 * within {
                let middle = (within * beyond).sqrt();
                match layer::<In, Out>(case, greatest, middle).prepare() {
                    Ok(words) if Version::codes(&words)[0] >= 4 => within = middle,
                    _ => beyond = middle,
                }
            }
            assert!(within > 300.0, "{formula:?} reaches only {within}");
            assert_meets_contract(layer::<In, Out>(case, greatest, within), &x);
        }
    }
}

fn row_with_a_spike<In: Step>(random: &mut Random, row: usize, channels: usize) -> Vec<In> {
    let spread = random.between(-8.0, 0.0).exp2();
    let mut values = bell::<In>(random, channels, spread);
    values[row % channels] = In::wrapped(random.bits() as i32 >> (16 + row % 5));
    values
}

/// A word, and what becomes of it.
type Damage = (usize, fn(u32) -> u32);

#[test]
fn each_field_is_checked() {
    fn refuses<In: Step, Out: Step + IntegerKernels<In>>(formula: Formula, damage: &[Damage]) {
        is_refused(layer::<In, Out>(Case::new(formula, &[1.0; 5]), 1.0, 100.0), damage);
    }
    fn is_refused<In: Step, Out: Step + IntegerKernels<In>>(
        layer: Quantized<In, Out>,
        damage: &[Damage],
    ) {
        for &(word, change) in damage {
            let mut words = layer.prepare().unwrap();
            words[word] = change(words[word]);
            let Some(Error::Corrupt { word: named }) = layer.load(&words, None, scalar()).err()
            else {
                panic!("{:?} loads with {:#x} in word {word}", layer.case.formula, words[word]);
            };
            // A section's fields may only be wrong together, and the codes are those of a version.
            assert!(
                (named..named + 6).contains(&word) || (word, named) == (1, 8),
                "{word}, {named}"
            );
        }
    }
    let of_halves: [Damage; 7] = [
        (1, |_| 1),
        (8, |flags| flags & !31 | 1),
        (8, |flags| flags & !31 | 7),
        (8, |flags| flags & 0x00ff_ffff),
        (8, |flags| flags & 0xffff | 0x0606 << 16),
        (8, |flags| flags | 512),
        (9, |_| 1 << 14),
    ];
    refuses::<i8, i8>(TANH, &of_halves);
    refuses::<i16, i8>(NORMS[1], &of_halves);
    refuses::<i16, i8>(
        NORMS[0],
        &[(8, |flags| flags | 0x0101 << 16), (15, |_| 1), (16, |_| 32), (21, |_| 1)],
    );
    refuses::<i8, i8>(
        TANH,
        &[
            (11, |_| 256 << 16 | 2),
            (11, |it| it & !0xffff),
            (17, |_| 200 << 16 | 200),
            (10, |it| it | 0xffff << 16),
            (21, |_| 1 << 16),
        ],
    );
    refuses::<i16, i16>(
        ISRU,
        &[
            (8, |flags| flags & 0xffff | 0x0404 << 16),
            (10, |_| 1),
            (11, |_| 15),
            (11, |_| 30),
            (13, |_| 1),
            (14, |_| 1 << 30),
            (16, |_| 1 << 31),
        ],
    );

    is_refused::<i16, i16>(
        layer(Case::new(ISRU, &[1.0; 5]), 9.0, 30_000.0),
        &[
            (8, |flags| flags & 0xffff | 0x0706 << 16),
            (10, |_| 1),
            (11, |_| 17),
            (12, |slope| 2 * slope),
            (13, |_| 1),
            (21, |_| 1),
        ],
    );

    let unit = quantization::<i8>(1.0, 0);
    let mut add = ResidualAdd::prepare(unit, unit, unit).unwrap();
    add[1] = 2;
    assert_eq!(ResidualAdd::<i8>::load(&add).err(), Some(Error::Version(2)));
}

#[test]
fn one_arithmetic_gives_the_same_bits_in_every_form() -> Result<(), Error> {
    let words = words::<i8, i8>(ISRU, 100.0, 200.0);
    let (any, x) = (quant::DyIsru::<i8>::load(&words)?, every_value::<i8>());
    assert_eq!((any.arithmetic(), any.fast().arithmetic()), (5, 4));
    assert_eq!(any.only::<4>().err(), Some(Error::Arithmetic { expected: 4, found: 5 }));
    let run = |layer: &dyn ElementWise<i8>| {
        let [mut planes, mut sum, mut y, mut part] = [(); 4].map(|()| x.clone());
        layer.forward_channels_first(&x, &mut planes)?;
        layer.forward_residual(&x, &mut sum, &mut y)?;
        layer.forward_part_in_place(3, &mut part[100..160])?;
        Ok::<_, Error>([forward(layer, &x), planes, sum, y, part])
    };
    let (precise, fast) = (any.only::<5>()?, any.fast().only::<4>()?);
    assert_eq!((run(&precise)?, run(&fast)?), (run(&any)?, run(&any.fast())?));
    assert_ne!(run(&precise)?, run(&fast)?);
    assert_eq!((Layer::channels(&precise), precise.any().input()), (64, precise.input()));
    Ok(())
}
