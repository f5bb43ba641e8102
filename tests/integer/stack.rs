//! Every call fits a small stack. Debug builds have the large frames, and `.ci/profiles` makes those.

use crate::small_stack;
use crate::support::*;
use dynorm_reference::{Form, Formula, Heap, IntegerKernels, Random, Step, Target, backends};

for_every_pair!(every_form_fits);

fn every_form_fits<In: Step, Out: Step + IntegerKernels<In> + Target<In>>() {
    small_stack::run(|| {
        let mut random = Random::new(18);
        let (weight, bias) = (floats(&mut random, 83), floats(&mut random, 83));
        let x = bell::<In>(&mut random, 3 * 83, 0.2);
        for range in RANGE_OF_EACH_ARITHMETIC {
            for formula in Formula::usual(83).into_iter().chain(Formula::grouped(1e-5, 83, 3)) {
                let layer = with_bias::<In, Out>(formula, &weight, &bias, range);
                let versions: Vec<_> = layer.in_each_version().collect();
                for ((_, words), backend) in
                    versions.iter().flat_map(|it| backends().map(move |backend| (it, backend)))
                {
                    let loaded = layer.load(words, None, backend).unwrap();
                    for form in Form::all(5).into_iter().filter(|&form| loaded.has(form)) {
                        let ran = loaded.run(form, &x, &x, &mut Heap::anywhere());
                        layer.check(&layer.expect(&ran.input), &ran.output).unwrap();
                    }
                }
            }
        }
    });
}
