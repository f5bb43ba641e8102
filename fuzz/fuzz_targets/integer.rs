//! Preparing refuses an integer layer, and only beyond a range of 2^19, or the layer keeps its bound.
#![no_main]

use arbitrary::Arbitrary;
use dynorm::Error;
use dynorm_reference::scenario::{
    Call, IntegerTypes, Layer, Rows, Scales, opposite, with_integers,
};
use dynorm_reference::{Case, Form, IntegerKernels, Memory, Outcome, Step, Target};

#[derive(Arbitrary, Debug)]
struct Input {
    types: IntegerTypes,
    call: Call,
    /// Whether the biases are the [`opposite`] of the results.
    cancel: bool,
    scales: Scales,
    layer: Layer,
    x: Rows,
    residual: Rows,
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], len: usize, most: usize, seed: u32| {
    dynorm_fuzz::mutate(data, len, most, seed)
});
libfuzzer_sys::fuzz_target!(|input: Input| with_integers!(input.types, check(&input)));

fn check<In: Step, Out: Step + IntegerKernels<In> + Target<In>>(input: &Input) {
    let Input { call, scales, .. } = input;
    let (mut buffers, mut parameters) = call.memory();
    let (case, rows) = (input.layer.case::<f32>(&mut parameters), input.layer.shape.rows);
    let [x, residual] = [&input.x, &input.residual].map(|x| x.steps::<In>(rows, case.channels));
    let opposite = input.cancel.then(|| opposite(scales.quantized::<In, Out>(case), &x));
    let layer =
        scales.quantized::<In, Out>(Case { bias: opposite.as_deref().or(case.bias), ..case });

    let words = match layer.prepare() {
        Ok(words) => words,
        Err(Error::Range(_)) if layer.range() > 524_288.0 => return,
        Err(error) => panic!("{error}, at a range of {}", layer.range()),
    };
    let (add, [mut for_words, _]) = (scales.add(), call.memory().1);
    let loaded = layer.load(for_words.hold(&words), add, call.backend()).unwrap();
    let form = call.form(&loaded);

    let Outcome { input, output } = loaded.run(form, &x, &residual, &mut buffers);
    if form == Form::Residual {
        let addends = if add.is_some() { scales.addends() } else { [layer.input; 2] };
        for ((&x, &residual), &sum) in x.iter().zip(&residual).zip(&input) {
            let exact = (x.real(addends[0]) + residual.real(addends[1]))
                / f64::from(layer.input.scale())
                + f64::from(layer.input.zero_point());
            let error = sum.into() - In::clamped(exact.round() as i32).into();
            assert!(error.abs() <= add.is_some().into(), "{x:?} + {residual:?} is {sum:?}");
        }
    }
    if let Err(violation) = layer.check(&layer.expect(&input), &output) {
        let (formula, x, range) = (case.formula, input[violation.index], layer.range());
        panic!("{formula:?}, {form:?}, range {range}: {violation:?} from {x:?}, {:?}", layer.input);
    }
}
