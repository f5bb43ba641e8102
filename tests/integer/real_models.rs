//! Layers of trained models, calibrated on their real inputs.

use crate::support::*;
use dynorm_reference::{Case, IntegerKernels, Quantized, Step, activations};

for_every_pair!(every_layer_meets_the_contract);

fn every_layer_meets_the_contract<In: Step, Out: Step + IntegerKernels<In>>() {
    for real in activations::all() {
        for formula in real.formulas() {
            let case = Case { bias: real.bias.as_deref(), ..Case::new(formula, &real.weight) };
            let (layer, x) = Quantized::<In, Out>::calibrated(case, &real.input);
            assert_meets_contract(layer, &x);
        }
    }
}
