//! On one backend, all forms with contiguous rows give the same bits.

use crate::support::*;
use dynorm::Backend;
use dynorm_reference::{Case, FloatKernels, Formula, Number, Random, backends};

for_every_type!(
    in_place_gives_the_same_bits,
    a_row_does_not_depend_on_the_others,
    alignment_changes_nothing_inside_or_outside,
    the_residual_form_normalizes_the_stored_sum,
    parts_of_a_row_give_the_same_bits,
    missing_weights_are_ones,
);

/// Calls `test` with each layer, backend and width, and `rows` rows. A few are ill conditioned.
fn for_each_case<T: Number, W: Number>(rows: usize, test: impl Fn(&Case<W>, Backend, &[T])) {
    let mut random = Random::new(8);
    let (rows, widths) = match cfg!(miri) {
        true => (rows.min(3), vec![5]),
        false => (rows, [&TELLING_WIDTHS[..], &[300]].concat()),
    };
    for channels in widths {
        let parameters = Parameters::<W>::new(&mut random, channels);
        let mut x = bell::<T>(&mut random, rows * channels, 3.0);
        for row in x.chunks_mut(channels).skip(2).step_by(43) {
            row.fill_with(|| T::narrow(100.0 + random.bell()));
        }
        for case in parameters.cases() {
            backends().for_each(|backend| test(&case, backend, &x));
        }
    }
}

fn in_place_gives_the_same_bits<T: Number, W: Number + FloatKernels<T>>() {
    for_each_case::<T, W>(40, |case, backend, x| {
        let (layer, mut values) = (case.layer(backend), x.to_vec());
        layer.forward_in_place(&mut values).unwrap();
        assert_eq!(bits(&values), bits(&forward(&*layer, x)), "{}", describe(case, backend));
    });
}

fn a_row_does_not_depend_on_the_others<T: Number, W: Number + FloatKernels<T>>() {
    for_each_case::<T, W>(100, |case, backend, x| {
        let layer = case.layer(backend);
        let singly: Vec<T> =
            x.chunks(case.channels).flat_map(|row| forward(&*layer, row)).collect();
        // The second call starts after the first ill-conditioned row.
        for start in [0, 3 * case.channels] {
            let together = forward(&*layer, &x[start..]);
            assert_eq!(bits(&together), bits(&singly[start..]), "{}", describe(case, backend));
        }
    });
}

fn alignment_changes_nothing_inside_or_outside<T: Number, W: Number + FloatKernels<T>>() {
    for_each_case::<T, W>(4, |case, backend, x| {
        let (layer, canary) = (case.layer(backend), [T::narrow(f32::NAN); 32]);
        let expected = forward(&*layer, x);
        for offset in [1, 2, 3, 4, 8, 12, 16, 24] {
            let padded = |values: &[T]| [&canary[..offset], values, &canary].concat();
            let (input, mut output, inside) = (padded(x), padded(x), offset..offset + x.len());
            output[..offset].fill(T::narrow(7.0));
            output[inside.end..].fill(T::narrow(7.0));
            layer.forward(&input[inside.clone()], &mut output[inside.clone()]).unwrap();
            let written: Vec<T> = output.drain(inside).collect();
            assert_eq!(bits(&written), bits(&expected), "{}", describe(case, backend));
            assert!(output.iter().all(|outside| outside.widen() == 7.0));
        }
    });
}

fn the_residual_form_normalizes_the_stored_sum<T: Number, W: Number + FloatKernels<T>>() {
    for_each_case::<T, W>(20, |case, backend, x| {
        let layer = case.layer(backend);
        let mut residual = bell::<T>(&mut Random::new(9), x.len(), 10.0);
        let add = |(x, residual): (&T, &T)| T::narrow((x.widen() + residual.widen()) as f32);
        let sum: Vec<T> = x.iter().zip(&residual).map(add).collect();
        let mut y = x.to_vec();
        layer.forward_residual(x, &mut residual, &mut y).unwrap();
        assert_eq!(bits(&residual), bits(&sum), "{}", describe(case, backend));
        assert_eq!(bits(&y), bits(&forward(&*layer, &sum)), "{}", describe(case, backend));
    });
}

fn parts_of_a_row_give_the_same_bits<T: Number, W: Number + FloatKernels<T>>() {
    for_each_case::<T, W>(1, |case, backend, x| {
        if case.formula.is_norm() {
            return;
        }
        let layer = case.layer(backend);
        let whole = bits(&forward(&*layer, x));
        for len in [1, 7, 40, 100] {
            let (mut y, mut in_place) = (x.to_vec(), x.to_vec());
            for first in (0..=x.len()).step_by(len) {
                let part = first..x.len().min(first + len);
                layer
                    .element_wise()
                    .forward_part(first, &x[part.clone()], &mut y[part.clone()])
                    .unwrap();
                layer.element_wise().forward_part_in_place(first, &mut in_place[part]).unwrap();
            }
            assert_eq!(bits(&y), whole, "{}", describe(case, backend));
            assert_eq!(bits(&in_place), whole, "{}", describe(case, backend));
        }
    });
}

/// From 16 MiB on, x86 stores past its caches. In place it never does.
#[test]
#[cfg(all(target_feature = "sse2", not(miri)))]
fn streamed_stores_give_the_same_bits() {
    use dynorm_reference::Formula;

    fn check<T: Number + FloatKernels<T>>(channels: usize, formula: Formula) {
        let mut random = Random::new(10);
        let weight = bell::<T>(&mut random, channels, 1.0);
        let tile = bell::<T>(&mut random, 7 * channels, 3.0);
        let x = tile.repeat((16 << 20) / size_of_val(&*tile) + 1);
        let mut y = vec![T::default(); x.len()];
        for backend in backends().filter(|backend| backend.name() != "scalar") {
            let layer = Case::new(formula, &weight).layer(backend);
            let expected = forward(&*layer, &tile);
            layer.forward(&x, &mut y).unwrap();
            let mut pairs = y.iter().zip(expected.iter().cycle());
            assert!(pairs.all(|(y, expected)| y.widen() == expected.widen()), "{backend}");
        }
    }
    let [rms_norm, layer_norm, dyt, ..] = Formula::usual(1);
    check::<f32>(771, rms_norm);
    check::<f32>(64, layer_norm);
    check::<dynorm::f16>(768, dyt);
    check::<dynorm::bf16>(4096, rms_norm);
}

/// The vector backends have stand-ins for 1,024 missing weights or biases, and take a longer row in runs.
fn missing_weights_are_ones<T: Number, W: Number + FloatKernels<T>>() {
    let mut random = Random::new(9);
    for channels in if cfg!(miri) { vec![6] } else { vec![6, 1024, 1026, 2100] } {
        let (ones, bias) = (vec![W::narrow(1.0); channels], bell::<W>(&mut random, channels, 1.0));
        let x = bell::<T>(&mut random, 2 * channels, 3.0);
        for formula in Formula::usual(channels).into_iter().chain(Formula::grouped(1e-5, 2, 2)) {
            for bias in [None, Some(&bias[..])] {
                let weighted = Case { bias, ..Case::new(formula, &ones) };
                for backend in backends() {
                    let [with, without] = [weighted, Case { weight: None, ..weighted }]
                        .map(|case| forward(&*case.layer(backend), &x));
                    assert_eq!(bits(&with), bits(&without), "{}", describe(&weighted, backend));
                    assert_within_contract(&weighted, backend, &x, &without);
                }
            }
        }
    }
}
