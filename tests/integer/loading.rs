//! Loading refuses what it does not know, and what it accepts is safe to run.

use crate::support::*;
use dynorm::Error;
use dynorm::quant::{self, ResidualAdd};
use dynorm_reference::{IntegerKernels, Quantized, Random, Step, Tier, Version, backends};

for_every_pair!(every_truncation_is_refused, no_corruption_causes_a_panic);

const WEIGHT: [f32; 37] = [0.7; 37];

fn dyt_words() -> Vec<u32> {
    usual::<i16, i8>(&WEIGHT, &WEIGHT, 127.0)[2].prepare().unwrap()
}

fn every_truncation_is_refused<In: Step, Out: Step + IntegerKernels<In>>() {
    let layers = usual::<In, Out>(&WEIGHT, &WEIGHT, 127.0).into_iter();
    for (layer, words) in layers.flat_map(Quantized::in_each_version) {
        for len in 0..words.len() {
            let needed = if len < 22 { 22 } else { words.len() };
            let error = layer.load(&words[..len], None, scalar()).err();
            assert_eq!(error, Some(Error::Truncated { needed, words: len }));
        }
        let padded = [&words[..], &[u32::MAX; 5]].concat();
        assert_eq!(layer.load(&padded, None, scalar()).unwrap().channels(), WEIGHT.len());
    }
}

#[test]
fn other_layers_and_types_are_named() {
    let words = dyt_words();
    let message = |error: Option<Error>| error.unwrap().to_string();
    let other_layer = "the words were prepared for another layer: Dyt, not";
    assert_eq!(message(quant::Derf::<i16, i8>::load(&words).err()), format!("{other_layer} Derf"));
    assert_eq!(
        message(ResidualAdd::<i16>::load(&words).err()),
        format!("{other_layer} ResidualAdd")
    );
    let names = ["RmsNorm", "LayerNorm", "Dyt", "DyIsru", "Derf"];
    for (layer, found) in usual::<i16, i16>(&WEIGHT, &WEIGHT, 127.0).iter().zip(names) {
        let error = ResidualAdd::<i16>::load(&layer.prepare().unwrap()).err();
        assert_eq!(error, Some(Error::WrongLayer { expected: "ResidualAdd", found }));
    }
    let other_types = "the words were prepared for other types: i16 to i8, not";
    assert_eq!(message(quant::Dyt::<i16>::load(&words).err()), format!("{other_types} i16 to i16"));
    assert_eq!(message(quant::Dyt::<i8>::load(&words).err()), format!("{other_types} i8 to i8"));
}

#[test]
fn unknown_marks_versions_and_reserved_bits_are_refused() {
    let load_with = |word: usize, change: fn(u32) -> u32| {
        let mut words = dyt_words();
        words[word] = change(words[word]);
        quant::Dyt::<i16, i8>::load(&words).err()
    };
    assert_eq!(load_with(0, |_| u32::MAX), Some(Error::NotPrepared { first_word: u32::MAX }));
    assert_eq!(load_with(1, |_| 0), Some(Error::Version(0)));
    assert_eq!(load_with(1, |_| 3), Some(Error::Version(3)));
    for word in [2, 3, 4, 6, 7, 8, 10, 12, 15, 16, 18, 21] {
        assert_eq!(load_with(word, |bits| bits ^ 1 << 31), Some(Error::Corrupt { word }));
    }
    assert_eq!(load_with(7, |_| 0), Some(Error::Corrupt { word: 7 }));
}

/// Version 1 loads just these values. One beyond could make a kernel overflow or shift too far.
#[test]
fn each_field_loads_up_to_its_limits_and_no_further() {
    let (any, reserved) = ((i32::MIN, i32::MAX), (0, 0));
    let norm = [(0, i32::MAX), (-1024, 1024), (1 << 30, i32::MAX), (-46, -30), reserved];
    let sigmoid = [any, (16, 29), any, any, reserved];
    let isru = [(0, 30), (0, 15), (0, 11), (1 << 28, 1 << 30), reserved];
    let (norm, sigmoid, isru) =
        ((norm, &[0, 1, 3][..]), (sigmoid, &[0, 1, 2, 3][..]), (isru, &[0, 3][..]));
    let layers = usual::<i16, i8>(&WEIGHT, &WEIGHT, 127.0);
    for (layer, (limits, arithmetics)) in
        layers.into_iter().zip([norm, norm, sigmoid, isru, sigmoid])
    {
        let check = |word: usize, value: i32, is_valid: bool| {
            let mut words = layer.prepare().unwrap();
            words[word] = value as u32;
            let error = layer.load(&words, None, scalar()).err();
            assert_eq!(error, (!is_valid).then_some(Error::Corrupt { word }), "{value} in {word}");
        };
        for section in [10, 16] {
            for code in [0, 1, 2, 3, 4, 256] {
                check(section, code, arithmetics.contains(&code));
            }
            for (word, (least, most)) in (section + 1..).zip(limits) {
                for value in [least.wrapping_sub(1), least, most, most.wrapping_add(1)] {
                    check(word, value, (least..=most).contains(&value));
                }
            }
        }
        for (flags, is_valid) in [(0, true), (256 + 31, true), (32, false), (512, false)] {
            check(8, flags, is_valid);
        }
        check(7, 65_537, false);
    }
    let unit = quantization::<i8>(1.0, 0);
    let mut add = ResidualAdd::prepare(unit, unit, unit).unwrap();
    for (shift, error) in [(31, None), (32, Some(Error::Corrupt { word: 10 }))] {
        add[10] = shift;
        assert_eq!(ResidualAdd::<i8>::load(&add).err(), error);
    }
}

#[test]
fn bytes_load_where_they_are_aligned() {
    let words = dyt_words();
    let mut storage = vec![0_u8; 4 * words.len() + 8];
    let start = storage.as_ptr().align_offset(4);
    for (bytes, word) in storage[start..].chunks_mut(4).zip(&words) {
        bytes.copy_from_slice(&word.to_le_bytes());
    }
    let x = bell::<i16>(&mut Random::new(12), WEIGHT.len(), 0.3);
    let from_bytes = quant::Dyt::<i16, i8>::load_bytes(&storage[start..]).unwrap();
    assert_eq!(
        forward(&from_bytes, &x),
        forward(&quant::Dyt::<i16, i8>::load(&words).unwrap(), &x)
    );

    let (shifted, cut) = (&storage[start + 1..], &storage[start..][..4 * words.len() - 1]);
    let address = shifted.as_ptr().addr();
    assert_eq!(
        quant::Dyt::<i16, i8>::load_bytes(shifted).err(),
        Some(Error::Misaligned { address })
    );
    assert!(matches!(quant::Dyt::<i16, i8>::load_bytes(cut), Err(Error::Truncated { .. })));
}

fn corrupt(random: &mut Random, words: &mut [u32]) {
    for _ in 0..1 + random.bits() % 4 {
        let word = &mut words[3 + random.bits() as usize % (words.len().min(25) - 3)];
        *word = match random.bits() % 4 {
            0 => random.bits(),
            1 => *word ^ 1 << (random.bits() % 32),
            2 => random.bits() % 33,
            _ => [0, 1 << 30, 1 << 31, u32::MAX >> 1, u32::MAX, 1024][random.bits() as usize % 6],
        };
    }
}

/// Tests are built with overflow checks, so this also shows that nothing overflows unawares.
fn no_corruption_causes_a_panic<In: Step, Out: Step + IntegerKernels<In>>() {
    let (mut random, mut runs) = (Random::new(13), 0);
    let [wide, narrow] = [20_000.0, 900.0].map(|range| usual::<In, Out>(&WEIGHT, &WEIGHT, range));
    for layer in
        wide.into_iter().chain(narrow.map(|layer| Quantized { version: Version::Two, ..layer }))
    {
        let (words, add) = (
            layer.prepare().unwrap(),
            ResidualAdd::prepare(layer.input, layer.input, layer.input).unwrap(),
        );
        for attempt in 0..4000 {
            let (layer, mut words, mut add) =
                (in_tier(layer, Tier::ALL[attempt % 2]), words.clone(), add);
            corrupt(&mut random, &mut words);
            corrupt(&mut random, &mut add);
            let add = ResidualAdd::load(&add).ok().filter(|_| attempt % 4 < 2);
            let Ok(loaded) = layer.load(&words, add, scalar()) else { continue };
            let spread = random.between(-14.0, 2.0).exp2();
            let x = bell::<In>(&mut random, 2 * loaded.channels(), spread);
            let run = |backend| {
                let loaded = layer.load(&words, add, backend).unwrap();
                let (mut sum, mut y, mut planes) =
                    (x.clone(), forward(&*loaded, &x), forward(&*loaded, &x));
                loaded.forward_residual(&x, &mut sum, &mut y).unwrap();
                loaded.forward_channels_first(&x, &mut planes).unwrap();
                (sum, y, planes)
            };
            let right = run(scalar());
            backends().for_each(|backend| assert!(run(backend) == right, "{backend}: {words:?}"));
            runs += 1;
        }
    }
    assert!(runs > 4000, "only {runs} corrupt arrays were run");
}

/// The limits in `docs/reference/quantization.md`.
#[test]
fn preparing_picks_the_documented_arithmetic() {
    let norm = [(2000.0, 0), (32_767.0, 1), (524_288.0, 3)].as_slice();
    let sigmoid = [(500.0, 0), (2000.0, 2), (60_000.0, 2), (524_288.0, 3)].as_slice();
    let limits = [norm, norm, sigmoid, &[(2000.0, 6), (524_288.0, 3)], sigmoid];
    for (index, limits) in limits.into_iter().enumerate() {
        for &(range, code) in limits {
            let codes = |range| {
                let layer = usual::<i16, i16>(&WEIGHT, &[0.0; 37], range)[index];
                Version::codes(&Quantized { version: Version::Two, ..layer }.prepare().unwrap())
            };
            assert_eq!(codes(range)[0], code, "layer {index} at {range}");
            // `Fast` reaches twice as far, but takes the medium arithmetic only where `Precise` does.
            let is_doubled = matches!(code, 1 | 3) || codes(2.0 * range)[1] <= code;
            assert!(is_doubled, "layer {index} at twice {range}");
        }
    }
}
