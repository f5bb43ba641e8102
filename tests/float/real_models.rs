//! Layers of trained models, on their real inputs.

use crate::support::*;
use dynorm_reference::{Case, FloatKernels, Number, Tier, activations};

for_every_type!(every_layer_meets_the_contract);

fn every_layer_meets_the_contract<T: Number, W: Number + FloatKernels<T>>() {
    for real in activations::all() {
        let (weight, bias) = (narrow::<W>(&real.weight), real.bias.as_deref().map(narrow::<W>));
        for formula in real.formulas() {
            for tier in Tier::ALL {
                let case = Case { tier, bias: bias.as_deref(), ..Case::new(formula, &weight) };
                assert_meets_contract(&case, &narrow::<T>(&real.input));
            }
        }
    }
}

#[test]
fn the_reference_agrees_with_the_recorded_outputs() {
    for real in activations::all() {
        let case = Case { bias: real.bias.as_deref(), ..Case::new(real.formula, &real.weight) };
        assert_eq!(real.input.len(), real.output.len());
        for ((exact, bound), recorded) in case.expect(&real.input).zip(&real.output) {
            // The record used eps in f64, where the layers take it in f32.
            assert!((exact - recorded).abs() <= bound / 100.0, "{}", real.name);
        }
    }
}
