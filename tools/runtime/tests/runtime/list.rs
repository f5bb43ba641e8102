//! What the list says of each layer is true.

use dynorm::quant::{Encoding, Header, Quantization, Recipe};
use dynorm::{Description, Formula, Kind, Output};
use dynorm_runtime::{checked, for_each_activation, for_each_layer, prepare, recipe};
use std::collections::BTreeSet;

macro_rules! rows {
    ($($layer:ident $name:literal $family:ident $parameter:ident [$($i8:literal)*] [$($i16:literal)*];)*) => {
        [$((Kind::$layer, [vec![$($i8),*], vec![$($i16),*]])),*]
    };
}

fn describe(kind: Kind) -> Description<'static> {
    let formula = Formula::new(kind, 1.0);
    Description {
        formula,
        channels: 4,
        weight: Some(&[1.0, -0.5, 0.25, 1.0]),
        bias: Some(&[0.1; 4]),
    }
}

/// The arithmetics that either way of preparing gives a layer, over narrow and wide scales.
fn prepared_arithmetics<Out: Output<i16>>(kind: Kind) -> Vec<u8> {
    let (recipe, mut found) = (recipe(describe(kind)).unwrap(), BTreeSet::new());
    for greatest in [1.0, 8.0, 40.0] {
        for power in 5..20 {
            let input = Quantization::<i16>::new(greatest / 32_767.0, 0).unwrap();
            let output = Quantization::<Out>::new(0.5_f32.powi(power), 0).unwrap();
            for prepare in [Recipe::prepare, Recipe::prepare_without_fit] {
                if let Ok(words) = prepare(&recipe, input, output, &mut [0; 30]) {
                    found.extend(Header::read(words).unwrap().arithmetics());
                }
            }
        }
    }
    found.into_iter().collect()
}

/// C has a kernel for each listed code, so an exported layer with another would fail to link.
#[test]
fn preparing_gives_exactly_the_listed_arithmetics() {
    for (kind, listed) in for_each_layer!(rows) {
        assert_eq!(
            [prepared_arithmetics::<i8>(kind), prepared_arithmetics::<i16>(kind)],
            listed,
            "{kind:?}"
        );
    }
}

#[test]
fn preparing_gives_an_activation_only_the_listed_arithmetics() {
    for (kind, listed) in for_each_activation!(rows) {
        let (formula, mut found) = (Formula::new(kind, 0.0), [BTreeSet::new(), BTreeSet::new()]);
        let described = Description { formula, channels: 1, weight: None, bias: None };
        let sides = [(8, 8), (16, 8), (16, 16)].into_iter();
        for ((from, to), power) in sides.flat_map(|bits| (0..24).map(move |power| (bits, power))) {
            let steps = |bits, greatest: f32| Encoding {
                bits,
                scale: greatest / (1 << (bits - 1)) as f32,
                zero_point: 0,
            };
            let greatest = 0.5 * 4.0_f32.powi(power % 4);
            let (input, output) =
                (steps(from, greatest), steps(to, greatest / 4.0_f32.powi(power / 4)));
            if let Ok(words) = prepare(described, input, output, &mut [0; 30]) {
                found[usize::from(from == 16)].extend(Header::read(words).unwrap().arithmetics());
            }
        }
        for (found, listed) in found.iter().zip(listed) {
            assert!(
                !found.is_empty() && found.is_subset(&listed.into_iter().collect()),
                "{kind:?}: {found:?}"
            );
        }
    }
}

#[test]
fn a_layer_gives_back_its_description() {
    for (kind, _) in for_each_layer!(rows) {
        let (given, found) = (describe(kind), checked(describe(kind)).unwrap());
        // An element-wise layer fills in its gain.
        let gain = found.formula.gain;
        assert_eq!(found, Description { formula: Formula { gain, ..given.formula }, ..given });
        assert!(checked(Description { channels: 3, ..given }).is_err(), "{kind:?}");
    }
}
