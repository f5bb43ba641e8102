//! Floats in, `i8` out.

use crate::support::*;
use dynorm::quant::{ForwardQuantized, Quantization, Scales};
use dynorm::{Error, GroupNorm, Layer, RmsNorm};
use dynorm_reference::{
    Case, FloatKernels, Formula, Heap, Number, Random, Scaling, Steps, activations, backends,
};

for_every_type!(rows_meet_the_contract, groups_meet_the_contract, hard_rows_meet_the_contract);

/// With each kind of scale, on every backend.
#[track_caller]
fn assert_all_meet_contract<T: Number, W: Number + FloatKernels<T>>(
    case: &Case<W>,
    x: &[T],
    scalings: &[Scaling],
) {
    for backend in backends() {
        let layer = case.build_to_i8(backend).unwrap();
        for &scaling in scalings {
            let steps = layer.run(scaling, x, None, &mut Heap::anywhere());
            assert_steps_within_contract(case, backend, scaling, &steps);
        }
    }
}

fn rows_meet_the_contract<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(40);
    // The last two are longer than what the vector backends hold at a time.
    for channels in TELLING_WIDTHS.into_iter().chain([33, 1056, 1071]) {
        let parameters = Parameters::<W>::new(&mut random, channels);
        let x = bell::<T>(&mut random, 2 * channels, 2.0);
        for case in parameters.cases() {
            assert_all_meet_contract(&case, &x, &scalings());
        }
    }
}

/// Groups that lie within a block, across blocks, and on their edges.
fn groups_meet_the_contract<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(41);
    for (groups, width, positions) in
        [(1, 5, 1), (7, 3, 2), (3, 24, 3), (2, 32, 2), (3, 64, 1), (2, 70, 2)]
    {
        let parameters = Parameters::<W>::new(&mut random, groups * width);
        let mut x = bell::<T>(&mut random, 2 * positions * groups * width, 2.0);
        // A large mean takes the loops that rescale.
        let second = x.len() / 2;
        x[second..].iter_mut().for_each(|x| *x = T::narrow(x.widen() as f32 + 50.0));
        for case in parameters.cases_of(&Formula::grouped(1e-5, groups, positions)) {
            assert_all_meet_contract(&case, &x, &scalings());
        }
    }
}

fn hard_rows_meet_the_contract<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(42);
    let extremes = [(f32::MIN_POSITIVE, 127), (1e-12, -128), (1e-4, 0), (8e37, -128)];
    let extremes =
        extremes.map(|(scale, zero)| Scaling::Given(Quantization::new(scale, zero).unwrap()));
    let scalings = [&scalings()[..], &extremes].concat();
    for channels in [64, 67] {
        let mut x = Vec::new();
        for spread in [0.0, 1e-42, 1e-30, 1e4, 1e37] {
            x.extend(bell::<T>(&mut random, channels, spread));
        }
        for (place, odd) in
            [(0, f32::NAN), (63, -f32::NAN), (37, f32::INFINITY), (9, f32::NEG_INFINITY)]
        {
            let start = x.len();
            x.extend(bell::<T>(&mut random, channels, 2.0));
            x[start + place] = T::narrow(odd);
        }
        for size in [1.0, 1e-37, if W::NAME == "f16" { 1e4 } else { 1e30 }] {
            let [weight, bias] =
                [1.5, 0.5].map(|spread| bell::<W>(&mut random, channels, spread * size));
            for case in (Parameters { weight, bias }).cases() {
                assert_all_meet_contract(&case, &x, &scalings);
            }
        }
    }
}

#[test]
fn real_rows_meet_the_contract() {
    for real in activations::all() {
        let case = Case { bias: real.bias.as_deref(), ..Case::new(real.formula, &real.weight) };
        assert_all_meet_contract(&case, &real.input, &scalings());
    }
}

#[test]
fn layers_without_weights_meet_the_contract() {
    // The vector backends have stand-ins for 1,024 missing weights.
    for channels in [96, 1024, 2100] {
        let x = bell::<f32>(&mut Random::new(43), 2 * channels, 2.0);
        for formula in Formula::usual(channels).into_iter().chain(Formula::grouped(1e-5, 2, 2)) {
            let case = Case { weight: None, ..Case::new(formula, &x[..channels]) };
            assert_all_meet_contract(&case, &x, &scalings());
        }
    }
}

#[test]
fn the_residual_form_stores_the_sum_and_quantizes_its_norm() {
    let mut random = Random::new(44);
    let parameters = Parameters::<f32>::new(&mut random, 96);
    let [x, residual] = [(); 2].map(|()| bell::<f32>(&mut random, 4 * 96, 2.0));
    let sum: Vec<_> = x.iter().zip(&residual).map(|(x, residual)| x + residual).collect();
    let grouped = parameters.cases_of(&Formula::grouped(1e-5, 4, 2));
    for case in parameters.cases().into_iter().chain(grouped) {
        for (backend, scaling) in backends().flat_map(|on| scalings().map(|scaling| (on, scaling)))
        {
            let (layer, memory) = (case.build_to_i8(backend).unwrap(), &mut Heap::anywhere());
            let fused = layer.run(scaling, &x, Some(&residual), memory);
            assert_eq!(
                fused,
                layer.run(scaling, &sum, None, memory),
                "{}",
                describe(&case, backend)
            );
        }
    }
}

/// What each backend makes of one row, repeated to fill two blocks, and of its first part alone.
fn each_result(
    formula: Formula,
    weight: [f32; 4],
    x: [f32; 4],
    scaling: Scaling,
) -> Vec<Steps<f32>> {
    let run = |backend, copies| {
        let (weight, x) = (weight.repeat(copies), x.repeat(copies));
        let layer = Case::new(formula, &weight).build_to_i8(backend).unwrap();
        layer.run(scaling, &x, None, &mut Heap::anywhere())
    };
    backends().flat_map(|backend| [1, 16].map(|copies| run(backend, copies))).collect()
}

#[test]
fn zeros_give_the_zero_point_or_a_scale_of_zero() {
    for scaling in scalings() {
        for Steps { q, scales, .. } in
            each_result(Formula::RmsNorm { eps: 0.0 }, [2.0; 4], [0.0; 4], scaling)
        {
            let zero_point = if let Scaling::Given(_) = scaling { -7 } else { 0 };
            assert!(q.iter().all(|&q| q == zero_point), "{q:?}");
            assert!(scales.iter().all(|scale| scale.to_bits() == 0), "{scales:?}");
        }
    }
}

#[test]
fn nan_gives_the_zero_point_or_a_scale_of_nan() {
    let (dyt, x) = (Formula::Dyt { alpha: 1.0, gain: 1.0 }, [100.0, f32::NAN, -100.0, 0.0]);
    for scaling in scalings() {
        for Steps { q, scales, .. } in each_result(dyt, [1.0; 4], x, scaling) {
            let right = if let Scaling::Given(_) = scaling { [36, -7, -50, -7] } else { [0; 4] };
            assert!(q.chunks(4).all(|four| four == right), "{q:?}");
            assert!(scales.iter().all(|scale| scale.is_nan()), "{scales:?}");
        }
    }
}

#[test]
fn ties_go_to_the_even_step_before_the_zero_point_is_added() {
    let given = Scaling::Given(Quantization::new(1.0, 1).unwrap());
    // Of zeros, the results are exactly the biases.
    let bias = [0.5, 1.5, -2.5, 3.5_f32].repeat(8);
    for (backend, channels) in backends().flat_map(|on| [(on, 4), (on, 32)]) {
        let bias = &bias[..channels];
        let case = Case { bias: Some(bias), ..Case::new(Formula::LayerNorm { eps: 1.0 }, bias) };
        let steps = case.build_to_i8(backend).unwrap().run(
            given,
            &vec![0.0_f32; channels],
            None,
            &mut Heap::anywhere(),
        );
        assert!(steps.q.chunks(4).all(|four| four == [1, 3, -1, 5]), "{backend}: {:?}", steps.q);
    }
}

#[test]
fn a_refused_call_writes_nothing() {
    let norm = RmsNorm::new(&[1.0_f32; 33], 1e-5).unwrap();
    let (x, mut sum, mut q, mut found) = ([1.0_f32; 66], [2.0; 66], [3; 66], [4.0; 4]);
    let given = |scale| Scales::Given(Quantization::new(scale, 0).unwrap());
    let mut refusal = |[x_len, sum_len, q_len]: [usize; 3], scales: Scales| {
        norm.forward_residual_quantized(&x[..x_len], &mut sum[..sum_len], &mut q[..q_len], scales)
            .unwrap_err()
    };
    assert!(matches!(refusal([65; 3], given(1.0)), Error::PartialRow { .. }));
    assert!(matches!(refusal([66, 33, 66], given(1.0)), Error::ResidualLength { .. }));
    assert!(matches!(refusal([66, 66, 33], given(1.0)), Error::OutputLength { .. }));
    assert_eq!(refusal([66; 3], given(1e38)), Error::OutputScale(1e38));
    assert_eq!(
        refusal([66; 3], Scales::PerRow(&mut found)),
        Error::ScalesLength { needed: 2, scales: 4 }
    );
    assert_eq!(
        refusal([66; 3], Scales::PerBlock(&mut found[1..])),
        Error::ScalesLength { needed: 4, scales: 3 }
    );
    assert_eq!((sum, q, found), ([2.0; 66], [3; 66], [4.0; 4]));
}

#[test]
fn no_rows_need_no_scales_and_group_norm_has_one_for_each_position() {
    let norm = GroupNorm::new(&[1.0_f32; 4], 2, 3, 1e-5).unwrap();
    norm.forward_quantized(&[0.0_f32; 0], &mut [], Scales::PerBlock(&mut [])).unwrap();
    let x: Vec<f32> = bell(&mut Random::new(45), 12, 1.0);
    let (mut y, mut scales) = ([0.0; 12], [0.0; 3]);
    norm.forward(&x, &mut y).unwrap();
    norm.forward_quantized(&x, &mut [0; 12], Scales::PerRow(&mut scales)).unwrap();
    for (row, scale) in y.chunks(4).zip(scales) {
        assert!((row.iter().fold(0.0, |most, y| y.abs().max(most)) - 127.0 * scale).abs() < 1e-5);
    }
}
