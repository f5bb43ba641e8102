//! GELU and SiLU.

use crate::seeded::for_all;
use crate::support::*;
use dynorm::quant::arithmetic::{I16_LONG, I16_SHORT};
use dynorm::quant::{self, Header, Recipe, Tensor};
use dynorm::{Error, Gelu};
use dynorm_reference::sweep::{assert_no_fault, integer_activations};
use dynorm_reference::{Activation, IntegerKernels, Sides, Step, Tier, scalar};
use serde_json::Value;

for_every_pair!(
    every_input_is_within_its_steps,
    any_calibrated_range_holds,
    stored_ones_keep_their_bits
);

fn every_input<T: Step>() -> Vec<T> {
    (-T::MAX - 1..=T::MAX).map(T::clamped).collect()
}

fn every_input_is_within_its_steps<In: Step, Out: Step + IntegerKernels<In>>() {
    assert_no_fault(&integer_activations::<In, Out>());
}

/// LiteRT Micro has no GELU to fall back on, so preparing must take whatever calibration gives.
fn any_calibrated_range_holds<In: Step, Out: Step + IntegerKernels<In>>() {
    let x: Vec<In> = every_input().into_iter().step_by(if In::MAX > 127 { 7 } else { 1 }).collect();
    for_all(|random| {
        let [below, above] = [(); 2].map(|()| random.between(-5.0, 8.0).exp2());
        for activation in Activation::ALL {
            let sides: Sides<In, Out> = activation.calibrated(-below, above);
            let words = match activation.prepare(true, sides) {
                Err(Error::Range(range)) if activation == Activation::Silu && range > 1e6 => {
                    continue;
                }
                words => words.unwrap(),
            };
            for tier in Tier::ALL {
                let y = forward(&*activation.load((tier, &words), scalar()).unwrap(), &x);
                activation.check_steps((tier, sides), &x, &y).unwrap();
            }
        }
    });
}

fn stored_ones_keep_their_bits<In: Step, Out: Step + IntegerKernels<In>>() {
    let stored: Value =
        serde_json::from_str(include_str!("../data/prepared-v2/activations.json")).unwrap();
    for activation in Activation::ALL {
        let name = format!("{} {} {}", activation.name(), In::NAME, Out::NAME);
        for sample in stored[name].as_array().unwrap() {
            let words: Vec<u32> = serde_json::from_value(sample["words"].clone()).unwrap();
            let layer = activation.load::<In, Out>((Tier::Precise, &words), scalar()).unwrap();
            assert_eq!(digest(0, &forward(&*layer, &every_input())), sample["digest"]);
        }
    }
}

#[test]
fn usual_ranges_of_i8_get_the_short_polynomial_and_fine_outputs_the_long() {
    let usual = [2.0_f32, 3.0, 5.0, 8.0, 20.0].map(|most| (most, I16_SHORT));
    for (most, code) in usual.into_iter().chain([(0.5, I16_LONG)]) {
        for activation in Activation::ALL {
            let sides = activation.calibrated::<i8, i8>(-most.max(6.0), most);
            let words = activation.prepare(true, sides).unwrap();
            assert_eq!(
                Header::read(&words).unwrap().arithmetics(),
                [code; 2],
                "{activation:?} to {most}"
            );
        }
    }
}

#[test]
fn weights_are_refused_when_it_is_prepared_and_when_it_is_loaded() {
    let (recipe, one) = (Recipe::from(Gelu::new()), Tensor::float(&[1.0_f32]));
    assert_eq!(recipe.with_weight(one).err(), Some(Error::WeightedActivation));
    assert_eq!(recipe.with_bias(one).err(), Some(Error::WeightedActivation));

    let sound =
        Activation::Gelu.prepare(true, Activation::Gelu.calibrated::<i8, i8>(-4.0, 4.0)).unwrap();
    // These are a second channel, a bias, another shift and a reserved word.
    for (word, bit) in [(7, 2), (8, 1 << 8), (8, 1), (17, 1)] {
        let mut words = [&sound[..], &[0; 4]].concat();
        words[word] ^= bit;
        assert_eq!(quant::Gelu::<i8>::load(&words).err(), Some(Error::Corrupt { word }));
    }
}
