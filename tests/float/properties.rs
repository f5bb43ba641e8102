//! What follows from the formulas. Inputs are built so that scaling or shifting them is exact.

use crate::seeded::{for_all, offsets, one_of, row, shape, within};
use crate::support::*;
use dynorm_reference::{Case, FloatKernels, Form, Formula, Heap, Number, Random, backends};

for_every_type!(
    rms_norm_without_eps_ignores_scale,
    layer_norm_ignores_shift,
    rows_are_independent,
    all_forms_agree,
    dy_isru_is_rms_norm_when_beta_is_the_other_channels_squares,
);

/// `value · 2^exponent`, which must be a value of `T`.
fn exactly<T: Number>(values: impl Iterator<Item = i32>, exponent: i32) -> Vec<T> {
    let convert = |value| {
        let exact = libm::scalbn(f64::from(value), exponent);
        assert_eq!(T::narrow(exact as f32).widen(), exact);
        T::narrow(exact as f32)
    };
    values.map(convert).collect()
}

/// From the least subnormal, to where a full significand is still finite.
fn exponent<T: Number>(random: &mut Random) -> i32 {
    within(random, T::LEAST_EXPONENT + 1 - T::DIGITS..=2 - T::LEAST_EXPONENT - T::DIGITS)
}

/// Checks that the results for `changed` meet the contract for `x`, in both layouts.
fn assert_ignores<T: Number, W: Number + FloatKernels<T>>(
    formula: Formula,
    x: &[T],
    changed: &[T],
) {
    for case in Parameters::<W>::new(&mut Random::new(18), x.len()).cases_of(&[formula]) {
        for backend in backends() {
            let layer = case.layer(backend);
            assert_within_contract(&case, backend, x, &forward(&*layer, changed));
            assert_within_contract(&case, backend, x, &forward_channels_first(&*layer, changed));
        }
    }
}

fn rms_norm_without_eps_ignores_scale<T: Number, W: Number + FloatKernels<T>>() {
    let most = 1 << (T::DIGITS / 2);
    for_all(|random| {
        let (row, factor) = (row(random, most - 1, 1..=199), within(random, 1..=most - 1));
        let scaled = exactly(row.iter().map(|x| x * factor), exponent::<T>(random));
        assert_ignores::<T, W>(
            Formula::RmsNorm { eps: 0.0 },
            &exactly(row.into_iter(), 0),
            &scaled,
        );
    });
}

fn layer_norm_ignores_shift<T: Number, W: Number + FloatKernels<T>>() {
    let most = (1 << T::DIGITS) - 16;
    for_all(|random| {
        let (row, exponent) = (row(random, 15, 1..=199), exponent::<T>(random));
        let shift = within(random, -most..=most) >> within(random, 0..=T::DIGITS - 1);
        let eps = one_of(random, &[0.0, 1e-5]);
        let shifted = exactly(row.iter().map(|x| x + shift), exponent);
        assert_ignores::<T, W>(
            Formula::LayerNorm { eps },
            &exactly(row.into_iter(), exponent),
            &shifted,
        );
    });
}

/// Each row is ordinary, or has a large mean, or is huge or tiny, or has any bits at all.
fn mixed_rows<T: Number>(random: &mut Random, rows: usize, channels: usize) -> Vec<T> {
    let mut x = Vec::new();
    for _ in 0..rows {
        let kind = random.bits() % 16;
        x.extend((0..channels).map(|_| match kind {
            0 => T::narrow(random.bell() + 100.0),
            1 => T::narrow(random.bell() * 1e25),
            2 => T::narrow(random.bell() * 1e-25),
            3 => T::narrow(f32::from_bits(random.bits())),
            _ => T::narrow(random.bell()),
        }));
    }
    x
}

fn rows_are_independent<T: Number, W: Number + FloatKernels<T>>() {
    for_all(|random| {
        let [rows, channels] = shape(random);
        let parameters = Parameters::<W>::new(random, channels);
        let [x, mut others] = [(); 2].map(|()| mixed_rows::<T>(random, rows, channels));
        let [from, to] = [(); 2].map(|()| random.bits() as usize % rows * channels);
        let (from, to) = (from..from + channels, to..to + channels);
        others[to.clone()].copy_from_slice(&x[from.clone()]);
        let [rms_norm, layer_norm, ..] = Formula::usual(channels);
        let case = one_of(random, &parameters.cases());
        for case in [rms_norm, layer_norm, case.formula].map(|formula| Case { formula, ..case }) {
            for backend in backends() {
                let layer = case.layer(backend);
                let (here, there) = (forward(&*layer, &x), forward(&*layer, &others));
                assert_eq!(
                    bits(&here[from.clone()]),
                    bits(&there[to.clone()]),
                    "{}",
                    describe(&case, backend)
                );
                let in_planes = forward_channels_first(&*layer, &others);
                assert_within_contract(&case, backend, &x[from.clone()], &in_planes[to.clone()]);
            }
        }
    });
}

fn all_forms_agree<T: Number, W: Number + FloatKernels<T>>() {
    for_all(|random| {
        let ([rows, channels], offsets) = (shape(random), offsets(random));
        let parameters = Parameters::<W>::new(random, channels);
        let [x, residual] = [(); 2].map(|()| mixed_rows::<T>(random, rows, channels));
        let (case, cut) =
            (one_of(random, &parameters.cases()), random.bits() as usize % (channels + 1));
        for backend in backends() {
            let layer = case.build(backend).unwrap();
            for form in Form::all(cut).into_iter().filter(|&form| layer.has(form)) {
                let outcome = layer.run(form, &x, &residual, &mut offsets.map(Heap::at));
                assert_within_contract(&case, backend, &outcome.input, &outcome.output);
                let same = bits(&outcome.output) == bits(&forward(&*layer, &outcome.input));
                assert!(
                    same || form == Form::ChannelsFirst,
                    "{form:?}: {}",
                    describe(&case, backend)
                );
            }
        }
    });
}

/// The theorem of arXiv 2503.21708. Each channel gets a layer of its own β.
fn dy_isru_is_rms_norm_when_beta_is_the_other_channels_squares<
    T: Number,
    W: Number + FloatKernels<T>,
>() {
    for_all(|random| {
        let x = exactly::<T>(row(random, 255, 2..=39).into_iter(), within(random, -12..=7));
        let squares: f64 = x.iter().map(|x| x.widen().powi(2)).sum();
        let parameters = Parameters::<W>::new(&mut Random::new(19), x.len());
        for rms_norm in parameters.cases_of(&[Formula::RmsNorm { eps: 0.0 }]) {
            for backend in backends() {
                let mut y = x.clone();
                for (channel, y) in y.chunks_mut(1).enumerate() {
                    let beta = (squares - y[0].widen().powi(2)) as f32;
                    let formula = Formula::DyIsru { beta, gain: (x.len() as f32).sqrt() };
                    let layer = Case { formula, ..rms_norm }.layer(backend);
                    layer.element_wise().forward_part_in_place(channel, y).unwrap();
                }
                assert_within_contract(&rms_norm, backend, &x, &y);
            }
        }
    });
}
