//! The norms with groups.

use crate::support::*;
use dynorm::{Error, GroupNorm, GroupedLayerNorm, GroupedRmsNorm, Layer};
use dynorm_reference::{Case, FloatKernels, Form, Formula, Heap, Number, Random, backends};

for_every_type!(
    every_shape_meets_the_contract_in_every_form,
    a_group_gets_the_bits_of_a_row,
    a_hard_group_leaves_the_others_alone,
);

/// Groups, their width, and positions. They reach several groups in a vector, tails, batches,
/// joined rows with some left over, several tiles, and the layouts in which GroupNorm's groups have no gaps.
const SHAPES: [(usize, usize, usize); 16] = [
    (1, 1, 131),
    (3, 1, 150),
    (8, 3, 35),
    (70, 1, 9),
    (1, 1, 1),
    (7, 1, 5),
    (33, 1, 70),
    (9, 2, 3),
    (7, 3, 17),
    (3, 5, 1),
    (4, 8, 16),
    (3, 12, 9),
    (1, 21, 4),
    (3, 64, 40),
    (2, 83, 3),
    (5, 300, 2),
];

fn every_shape_meets_the_contract_in_every_form<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(20);
    for (groups, width, positions) in SHAPES {
        let parameters = Parameters::<W>::new(&mut random, groups * width);
        let [x, residual] =
            [(); 2].map(|()| bell::<T>(&mut random, 2 * groups * width * positions, 3.0));
        for case in parameters.cases_of(&Formula::grouped(1e-5, groups, positions)) {
            for backend in backends() {
                let layer = case.layer(backend);
                for form in Form::all(0).into_iter().filter(|&form| layer.has(form)) {
                    let ran = layer.run(form, &x, &residual, &mut Heap::anywhere());
                    assert_within_contract(&case, backend, &ran.input, &ran.output);
                }
            }
        }
    }
}

/// Some groups are off centre, so that the schedules stop and start again within a row.
fn a_group_gets_the_bits_of_a_row<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(21);
    for (groups, width, _) in SHAPES {
        let Parameters { weight, bias } = Parameters::<W>::new(&mut random, groups * width);
        let mut x = bell::<T>(&mut random, 30 * groups * width, 3.0);
        for group in x.chunks_mut(width).skip(4).step_by(61) {
            group.fill_with(|| T::narrow(100.0 + random.bell()));
        }
        for formula in Formula::grouped(1e-5, groups, 1).into_iter().take(2) {
            for backend in backends() {
                let case = Case { bias: Some(&bias[..]), ..Case::new(formula, &weight) };
                let parts = weight.chunks(width).zip(bias.chunks(width)).cycle();
                let singly = x.chunks(width).zip(parts).flat_map(|(x, (weight, bias))| {
                    let plain =
                        Case { bias: Some(bias), ..Case::new(formula.per_group().0, weight) };
                    forward(&*plain.layer(backend), x)
                });
                let (together, singly) =
                    (forward(&*case.layer(backend), &x), singly.collect::<Vec<_>>());
                assert!(bits(&together) == bits(&singly), "{}", describe(&case, backend));
            }
        }
    }
}

fn a_hard_group_leaves_the_others_alone<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(22);
    let (huge, tiny) = if T::NAME == "f16" { (2e4, 1e-7) } else { (1e38, 1e-40) };
    // The mean and the spread of each group in turn.
    let kinds = [(0.0, 1.0), (0.0, huge), (1000.0, 1.0), (0.0, tiny), (7.0, 0.0), (f32::NAN, 1.0)];
    for (groups, width, positions) in SHAPES {
        let channels = groups * width;
        let parameters = Parameters::<W>::new(&mut random, channels);
        let value = |place: usize| {
            let group = place / (channels * positions) * groups + place % channels / width;
            let (mean, spread) = kinds[group % kinds.len()];
            T::narrow(mean + spread * random.bell())
        };
        let x: Vec<T> = (0..3 * channels * positions).map(value).collect();
        for eps in [0.0, 1e-5] {
            for formula in Formula::grouped(eps, groups, positions) {
                assert_meets_contract(&Case::new(formula, &parameters.weight), &x);
            }
        }
    }
}

#[test]
fn a_layer_without_weights_has_weights_of_1() {
    let (x, bias) = (bell::<f32>(&mut Random::new(23), 60, 2.0), [0.5, -1.0, 2.0, 0.0, 1.0, 3.0]);
    for (formula, backend) in
        Formula::grouped(0.1, 2, 5).into_iter().flat_map(|it| backends().map(move |on| (it, on)))
    {
        let case = Case { weight: None, bias: Some(&bias[..]), ..Case::new(formula, &bias) };
        let layer = case.build::<f32>(backend).unwrap();
        for form in [Form::Forward, Form::ChannelsFirst] {
            let y = layer.run(form, &x, &[], &mut Heap::anywhere()).output;
            assert_within_contract(&case, backend, &x, &y);
        }
    }
}

/// A few values repeat, so roundings do not cancel, and a short row has the same statistics.
#[test]
#[cfg(not(miri))]
fn the_longest_groups_meet_the_contract() {
    const POSITIONS: usize = 1 << 24;
    // An emulator is slow, and shares the driver that this is about.
    let is_emulated = std::env::var_os("DYNORM_EMULATED").is_some();
    let patterns = [[0.7, -0.3, 0.9, -1.1], [f32::MAX, f32::MAX, -f32::MAX, 1e38]];
    for (turn, pattern) in patterns.into_iter().enumerate().take(if is_emulated { 1 } else { 2 }) {
        let short = Case::new(Formula::LayerNorm { eps: 0.0 }, &[1.0_f32; 4]);
        let holds = |y: &[f32], backend| {
            assert_within_contract(&short, backend, &pattern, &y[..4]);
            assert!(y.as_chunks::<4>().0.iter().all(|repeat| *repeat == y[..4]), "{backend}");
        };
        // The second sample of the planes, or the second channel of the rows, is a group too.
        let (x, mut y) = (pattern.repeat(POSITIONS / 2), vec![0.0; 2 * POSITIONS]);
        for backend in backends() {
            let planes = GroupNorm::unweighted(4, 1, POSITIONS / 4, 0.0).unwrap().on(backend);
            planes.forward_channels_first(&x[..POSITIONS], &mut y[..POSITIONS]).unwrap();
            holds(&y[..POSITIONS], backend);
            if turn == 0 && !is_emulated {
                let strided =
                    GroupNorm::unweighted(128, 2, POSITIONS / 64, 0.0).unwrap().on(backend);
                strided.forward(&x, &mut y).unwrap();
                holds(&y, backend);
            }
        }
    }
}

#[test]
fn wrong_groups_and_lengths_are_refused() {
    for groups in [0, 4, 7] {
        let error = Error::Groups { channels: 6, groups };
        assert_eq!(GroupedRmsNorm::unweighted(6, groups, 0.0).unwrap_err(), error);
        assert_eq!(GroupNorm::new(&[1.0_f32; 6], groups, 2, 0.0).unwrap_err(), error);
    }
    let too_long = |values, most| Error::GroupLength { values, most };
    let error = GroupedLayerNorm::unweighted(131_074, 2, 0.0).unwrap_err();
    assert_eq!(error, too_long(65_537, 1 << 16));
    let norm = GroupNorm::unweighted(6, 3, 1 << 23, 0.0).unwrap();
    for (positions, values) in [(0, 0), ((1 << 23) + 1, (1 << 24) + 2), (usize::MAX, usize::MAX)] {
        assert_eq!(norm.with_positions(positions).unwrap_err(), too_long(values, 1 << 24));
    }
    assert_eq!(GroupNorm::unweighted(6, 3, 2, -1.0).unwrap_err(), Error::Eps(-1.0));

    let (norm, mut y) = (norm.with_positions(2).unwrap(), [7.0_f32; 18]);
    let partial = Err(Error::PartialSample { sample: 12, input: 18 });
    assert_eq!(norm.forward(&[1.0; 18], &mut y), partial);
    assert_eq!(norm.forward_channels_first(&[1.0; 18], &mut y), partial);
    assert_eq!(y, [7.0; 18]);
}
