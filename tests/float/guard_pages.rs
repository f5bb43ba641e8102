//! No form touches a byte outside its slices: each lies against a protected page, at either end.

use crate::fence::{Fenced, shapes};
use crate::support::*;
use dynorm_reference::sweep::curves;
use dynorm_reference::{Case, FloatKernels, Formula, Memory, Number, Random, backends};

for_every_type!(every_form_at_every_width, to_i8_at_every_width);

fn every_form_at_every_width<T: Number, W: Number + FloatKernels<T>>() {
    let (mut buffers, mut for_parameters) = (Fenced::both_sides(), Fenced::both_sides());
    let mut random = Random::new(16);
    for (rows, channels, forms, formulas) in shapes() {
        let parameters = Parameters::<W>::new(&mut random, channels);
        let fenced = for_parameters.each_mut().map(|[for_weight, for_bias]| {
            (&*for_weight.hold(&parameters.weight), &*for_bias.hold(&parameters.bias))
        });
        // A large mean makes LayerNorm read its rows again, in loops of their own.
        let [x, residual] = [(); 2].map(|()| bell::<T>(&mut random, rows * channels, 2.0));
        let far: Vec<T> = x.iter().map(|x| T::narrow(x.widen() as f32 + 50.0)).collect();

        for (case, backend) in parameters
            .cases_of(&formulas)
            .iter()
            .flat_map(|case| backends().map(move |on| (case, on)))
        {
            let layers = fenced.map(|(weight, bias)| {
                Case { weight: Some(weight), bias: case.bias.and(Some(bias)), ..*case }
                    .build(backend)
                    .unwrap()
            });
            for x in [&x, &far].into_iter().take(if case.formula.is_norm() { 2 } else { 1 }) {
                for &form in forms.iter().filter(|&&form| layers[0].has(form)) {
                    let [at_start, at_end] =
                        [0, 1].map(|side| layers[side].run(form, x, &residual, &mut buffers[side]));
                    assert!(at_start == at_end, "{form:?}: {}", describe(case, backend));
                }
            }
        }
    }
}

fn to_i8_at_every_width<T: Number, W: Number + FloatKernels<T>>() {
    let (mut buffers, mut for_parameters) = (Fenced::both_sides(), Fenced::both_sides());
    let mut random = Random::new(19);
    for channels in (1..=67).chain([96, 1024, 1025]) {
        let parameters = Parameters::<W>::new(&mut random, channels);
        let fenced = for_parameters.each_mut().map(|[for_weight, for_bias]| {
            (&*for_weight.hold(&parameters.weight), &*for_bias.hold(&parameters.bias))
        });
        let x = bell::<T>(&mut random, 2 * channels, 2.0);
        let grouped = Formula::grouped(1e-5, if channels % 3 == 0 { 3 } else { 1 }, 2);
        for case in parameters.cases().into_iter().chain(parameters.cases_of(&grouped)) {
            for (backend, scaling) in
                backends().flat_map(|on| scalings().map(|scaling| (on, scaling)))
            {
                let [at_start, at_end] = [0, 1].map(|side| {
                    let (weight, bias) = fenced[side];
                    let case =
                        Case { weight: Some(weight), bias: case.bias.and(Some(bias)), ..case };
                    let residual = (channels % 2 == 0).then_some(&*x);
                    case.build_to_i8(backend).unwrap().run(
                        scaling,
                        &x,
                        residual,
                        &mut buffers[side],
                    )
                });
                assert!(at_start == at_end, "{scaling:?}: {}", describe(&case, backend));
            }
        }
    }
}

#[test]
fn the_functions_at_every_length() {
    let mut memory = Fenced::both_sides();
    for version in curves().into_iter().flat_map(|curve| curve.versions) {
        for (len, backend) in (1..=130).flat_map(|len| backends().map(move |on| (len, on))) {
            let x: Vec<f32> = (1..=len).map(|x| x as f32 / 32.0).collect();
            let [at_start, at_end] = memory.each_mut().map(|[for_x, for_y]| {
                let y = for_y.hold(&x);
                (version.run)(backend, for_x.hold(&x), y).unwrap();
                y
            });
            assert!(at_start == at_end && *at_end != x, "{}, {backend}", version.subject);
        }
    }
}

/// From 16 MiB on, x86 has other stores, and prefetches past the row.
#[test]
#[cfg(target_feature = "sse2")]
fn streamed_stores() {
    use crate::fence::Side;
    use dynorm_reference::Form;

    let weight = bell::<f32>(&mut Random::new(17), 771, 1.0);
    let x = weight.repeat((16 << 20) / size_of_val(&*weight) + 1);
    let mut memory =
        [Side::Start, Side::End].map(|side| [(); 3].map(|()| Fenced::new(side, size_of_val(&*x))));
    let [rms_norm, _, dyt, ..] = Formula::usual(weight.len());
    for formula in [rms_norm, dyt] {
        for backend in backends() {
            let layer = Case::new(formula, &weight).build::<f32>(backend).unwrap();
            let [at_start, at_end] =
                memory.each_mut().map(|memory| layer.run(Form::Forward, &x, &[], memory));
            assert!(at_start == at_end, "{formula:?}, {backend}");
        }
    }
}
