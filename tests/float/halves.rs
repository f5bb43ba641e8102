//! Each backend's conversions of f16 and bf16 are exact one way, and round to nearest even the other.

use crate::support::*;
use dynorm::{bf16, f16};
use dynorm_reference::sweep::{assert_no_fault, half_layers};
use dynorm_reference::{Case, FloatKernels, Formula, Number, backends};

fn every_f16() -> Vec<f16> {
    (0..=u16::MAX).map(f16::from_bits).collect()
}

fn every_bf16() -> Vec<bf16> {
    (0..=u16::MAX).map(bf16::from_bits).collect()
}

/// Adding −0 to a residual widens it and narrows it again.
fn check_round_trip<T: Number + FloatKernels<T>>(values: &[T]) {
    let weight = [T::narrow(1.0); 256];
    for backend in backends() {
        let layer = Case::new(Formula::RmsNorm { eps: 0.0 }, &weight).layer(backend);
        let (mut residual, mut y) = (values.to_vec(), values.to_vec());
        layer
            .forward_residual(&vec![T::narrow(-0.0); values.len()], &mut residual, &mut y)
            .unwrap();
        assert!(bits(&residual) == bits(values), "{backend}");
    }
}

/// A saturated DyT gives its f32 weight, rounded. Tries each midpoint and its neighbours.
fn check_rounding<T: Number>(values: &[T])
where
    f32: FloatKernels<T>,
{
    let midpoints = values.windows(2).map(|pair| pair[0].widen().midpoint(pair[1].widen()) as f32);
    let to_overflow = [65_520.0, f32::from_bits(0x7f7f_8000), f32::MAX];
    let weight: Vec<f32> = midpoints
        .chain(to_overflow)
        .flat_map(|tie| [tie.next_down(), tie, tie.next_up()])
        .collect();
    let case = Case::new(Formula::Dyt { alpha: 1.0, gain: 1.0 }, &weight);
    let (x, right) = (vec![T::narrow(100.0); weight.len()], bits(&narrow::<T>(&weight)));
    for backend in backends() {
        let layer = case.layer(backend);
        // The first converts whole blocks, the second single vectors.
        assert!(bits(&forward(&*layer, &x)) == right, "{backend}");
        assert!(bits(&forward_channels_first(&*layer, &x)) == right, "{backend}");
    }
}

#[test]
fn every_value_survives_a_round_trip() {
    check_round_trip(&every_f16());
    check_round_trip(&every_bf16());
}

#[test]
fn results_round_to_nearest_even() {
    check_rounding(&every_f16());
    check_rounding(&every_bf16());
}

#[test]
fn every_input_meets_the_contract_of_the_element_wise_layers() {
    for formula in Formula::usual(64).into_iter().filter(|formula| !formula.is_norm()) {
        assert_meets_contract(&Case::new(formula, &[f16::ONE; 64]), &every_f16());
        assert_meets_contract(&Case::new(formula, &[bf16::ONE; 64]), &every_bf16());
    }
}

#[test]
fn the_sweep_finds_no_fault() {
    assert_no_fault(&half_layers(f16::from_bits));
    assert_no_fault(&half_layers(bf16::from_bits));
}
