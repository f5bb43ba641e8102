//! An activation keeps its bound in every form. On integers, even a damaged one has the same bits on
//! every backend.
#![no_main]

use arbitrary::Arbitrary;
use dynorm_reference::scenario::{
    ActivationCase, Call, PreparedCase, Rows, Types, with_floats, with_integers,
};
use dynorm_reference::{ActivationKernels, IntegerKernels, Number, Outcome, Step, Target, scalar};

#[derive(Arbitrary, Debug)]
struct Input {
    types: Types,
    call: Call,
    x: Rows,
    residual: Rows,
    case: ActivationCase,
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], len: usize, most: usize, seed: u32| {
    dynorm_fuzz::mutate(data, len, most, seed)
});
libfuzzer_sys::fuzz_target!(|input: Input| match input.types {
    Types::Float(types) => with_floats!(types, floats(&input)),
    Types::Integer(types) => with_integers!(types, integers(&input)),
});

#[expect(clippy::extra_unused_type_parameters, reason = "an activation has no weights")]
fn floats<T: Number + ActivationKernels, W>(Input { call, x, residual, case, .. }: &Input) {
    let [x, residual] = [x, residual].map(|x| x.floats::<T>(1, case.values()));
    let layer = case.activation.layer::<T>(case.tier(), call.backend());
    let Outcome { input, output } =
        layer.run(call.form(&layer), &x, &residual, &mut call.memory().0);
    case.activation.check(case.tier(), &input, &output).unwrap();
}

fn integers<In: Step, Out: Step + IntegerKernels<In> + Target<In>>(input: &Input) {
    let Input { call, x, residual, case, .. } = input;
    let Some(PreparedCase { words, sides }) = case.prepared::<In, Out>() else { return };
    let [x, residual] = [x, residual].map(|x| x.steps::<In>(1, case.values()));
    let [outcome, of_scalar] = [call.backend(), scalar()].map(|backend| {
        let layer = case.activation.load((case.tier(), &words), backend).unwrap();
        layer.run(call.form(&layer), &x, &residual, &mut call.memory().0)
    });
    assert!(outcome == of_scalar, "{}: {words:?}", call.backend());
    if let Some(sides) = sides {
        case.activation.check_steps((case.tier(), sides), &outcome.input, &outcome.output).unwrap();
    }
}
