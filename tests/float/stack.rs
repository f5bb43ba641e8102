//! Every call fits a small stack. Debug builds have the large frames, and `.ci/profiles` makes those.

use crate::small_stack;
use crate::support::*;
use dynorm_reference::sweep::curves;
use dynorm_reference::{FloatKernels, Form, Formula, Heap, Number, Random, backends};

for_every_type!(every_form_fits);

fn every_form_fits<T: Number, W: Number + FloatKernels<T>>() {
    small_stack::run(|| {
        let mut random = Random::new(18);
        // Rows in batches, rows with tails, and rows too long to overlap.
        for (rows, channels) in [(33, 64), (3, 83), (2, 3100)] {
            let parameters = Parameters::<W>::new(&mut random, channels);
            let mut x = bell::<T>(&mut random, rows * channels, 2.0);
            // The last row's large mean takes LayerNorm's slow path.
            x[(rows - 1) * channels..]
                .iter_mut()
                .for_each(|x| *x = T::narrow(x.widen() as f32 + 50.0));
            let grouped = Formula::grouped(1e-5, if channels == 83 { 83 } else { 4 }, rows);
            for case in parameters.cases().into_iter().chain(parameters.cases_of(&grouped)) {
                for backend in backends() {
                    let layer = case.build::<T>(backend).unwrap();
                    for form in Form::all(5).into_iter().filter(|&form| layer.has(form)) {
                        let ran = layer.run(form, &x, &x, &mut Heap::anywhere());
                        assert_within_contract(&case, backend, &ran.input, &ran.output);
                    }
                    let layer = case.build_to_i8::<T>(backend).unwrap();
                    for scaling in scalings() {
                        let steps = layer.run(scaling, &x, Some(&x), &mut Heap::anywhere());
                        assert_steps_within_contract(&case, backend, scaling, &steps);
                    }
                }
            }
        }
    });
}

#[test]
fn the_functions_fit() {
    small_stack::run(|| {
        for version in curves().into_iter().flat_map(|curve| curve.versions) {
            for backend in backends() {
                let mut y = [0.0; 83];
                (version.run)(backend, &[0.5; 83], &mut y).unwrap();
                assert!(y.iter().all(|&value| value > 0.0), "{}, {backend}", version.subject);
            }
        }
    });
}
