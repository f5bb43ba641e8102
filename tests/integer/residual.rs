//! The residual add rescales, rounds once and saturates, and the layer then sees that sum.

use crate::support::*;
use dynorm::quant::{Quantization, ResidualAdd};
use dynorm_reference::{IntegerKernels, Quantized, Random, Step, backends};

for_every_pair!(the_sum_is_within_a_step, without_rescaling_the_sum_is_exact);

/// Returns the stored sum, which every backend must agree on and normalize.
pub fn add<In: Step, Out: Step + IntegerKernels<In>>(
    add: Option<ResidualAdd<In>>,
    sum: Quantization<In>,
    x: &[In],
    residual: &[In],
) -> Vec<In> {
    let (weight, bias) = ([1.0; 83], [0.1; 83]);
    let channels = if x.len().is_multiple_of(83) { 83 } else { 1 };
    let layer = Quantized {
        input: sum,
        ..usual::<In, Out>(&weight[..channels], &bias[..channels], 1000.0)[0]
    };
    let words = layer.prepare().unwrap();
    let run = |backend| {
        let loaded = layer.load(&words, add, backend).unwrap();
        let (mut sum, mut y) = (residual.to_vec(), vec![Out::default(); x.len()]);
        loaded.forward_residual(x, &mut sum, &mut y).unwrap();
        assert!(y == forward(&*loaded, &sum), "{backend}");
        sum
    };
    let sum = run(scalar());
    backends().for_each(|backend| assert!(run(backend) == sum, "{backend}"));
    sum
}

fn the_sum_is_within_a_step<In: Step, Out: Step + IntegerKernels<In>>() {
    let mut random = Random::new(8);
    let ratios = [1e-9, 0.003, 0.25, 1.0, 1.7, 100.0, 4095.9];
    for (x_ratio, residual_ratio) in ratios.into_iter().flat_map(|a| ratios.map(|b| (a, b))) {
        let scales = [x_ratio * 0.5, residual_ratio * 0.5, 0.5];
        let [of_x, of_residual, of_sum] =
            scales.map(|scale| quantization::<In>(scale, random.bits() as i8 as i32));
        let x = bell::<In>(&mut random, 60 * 83, 0.6);
        let mut residual = bell::<In>(&mut random, x.len(), 0.6);
        // Half of the pairs nearly cancel, so that large addends do not only saturate.
        for (residual, &x) in residual.iter_mut().zip(&x).step_by(2) {
            let opposite = -x.real(of_x) / f64::from(of_residual.scale());
            *residual = In::clamped((opposite as i32).saturating_add(of_residual.zero_point()));
        }
        let words = ResidualAdd::prepare(of_x, of_residual, of_sum).unwrap();
        let sum = add::<In, Out>(Some(ResidualAdd::load(&words).unwrap()), of_sum, &x, &residual);
        for ((x, residual), sum) in x.into_iter().zip(residual).zip(sum) {
            let exact =
                (x.real(of_x) + residual.real(of_residual)) / 0.5 + f64::from(of_sum.zero_point());
            let error = sum.into() - In::clamped(exact.round() as i32).into();
            assert!(error.abs() <= 1, "{x:?} and {residual:?} at {scales:?} give {sum:?}");
        }
    }
}

fn without_rescaling_the_sum_is_exact<In: Step, Out: Step + IntegerKernels<In>>() {
    let (mut random, of_all) = (Random::new(9), quantization::<In>(0.1, -20));
    let [x, residual] = [(); 2].map(|()| bell::<In>(&mut random, 9 * 83, 0.6));
    let right = steps::<In>(
        x.iter().zip(&residual).map(|(&x, &r)| x.into() + r.into() - of_all.zero_point()),
    );
    let prepared =
        ResidualAdd::load(&ResidualAdd::prepare(of_all, of_all, of_all).unwrap()).unwrap();
    for rescaling in [None, Some(prepared)] {
        assert_eq!(add::<In, Out>(rescaling, of_all, &x, &residual), right);
    }
}
