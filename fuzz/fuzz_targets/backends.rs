//! Backends and forms agree: in every bit for integers, and within twice the bound for floats.
#![no_main]

use arbitrary::Arbitrary;
use dynorm::Backend;
use dynorm_reference::scenario::{Call, Layer, Rows, Scales, Types, with_floats, with_integers};
use dynorm_reference::{
    FloatKernels, Form, Heap, IntegerKernels, Memory, Number, Outcome, Step, Target, scalar,
};

#[derive(Arbitrary, Debug)]
struct Input {
    types: Types,
    call: Call,
    layer: Layer,
    scales: Scales,
    x: Rows,
    residual: Rows,
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], len: usize, most: usize, seed: u32| {
    dynorm_fuzz::mutate(data, len, most, seed)
});
libfuzzer_sys::fuzz_target!(|input: Input| match input.types {
    Types::Float(types) => with_floats!(types, floats(&input)),
    Types::Integer(types) => with_integers!(types, integers(&input)),
});

fn floats<T: Number, W: Number + FloatKernels<T>>(Input { call, layer, x, residual, .. }: &Input) {
    let (mut buffers, mut parameters) = call.memory();
    let (case, rows) = (layer.case::<W>(&mut parameters), layer.shape.rows);
    let [x, residual] = [x, residual].map(|x| x.floats::<T>(rows, case.channels));
    let bits = |values: &[T]| values.iter().map(|value| value.bits()).collect::<Vec<_>>();

    let first = case.build::<T>(scalar()).unwrap();
    let form = call.form(&first);
    let first = first.run(form, &x, &residual, &mut buffers);
    let bounds: Vec<f64> = case.expect(&first.input).map(|(_, bound)| bound).collect();

    for backend in Backend::available() {
        let layer = case.build::<T>(backend).unwrap();
        let Outcome { input, output } = layer.run(form, &x, &residual, &mut buffers);
        assert!(bits(&input) == bits(&first.input), "{backend} stores another sum");
        for ((&y, &other), &bound) in output.iter().zip(&first.output).zip(&bounds) {
            assert!(agree(y, other, bound), "{backend} gives {y:?}, and scalar {other:?}");
        }
        if form != Form::ChannelsFirst {
            let (rows, mut anywhere) =
                (input.chunks(case.formula.sample_len(case.channels)), Heap::anywhere());
            let singly =
                rows.flat_map(|row| layer.run(Form::Forward, row, &[], &mut anywhere).output);
            let same = bits(&singly.collect::<Vec<_>>()) == bits(&output);
            assert!(same, "{backend}: {form:?} differs from one row at a time");
        }
    }
}

/// Whether two results can be the roundings of values that are within `bound` of a third.
fn agree<T: Number>(a: T, b: T, bound: f64) -> bool {
    let (least, most) = (a.widen().min(b.widen()), a.widen().max(b.widen()));
    let rounding = match T::NAME {
        // Only an f16 can overflow while the bound is finite, from half a place below 2^16.
        "f16" if most.abs().max(least.abs()) == f64::INFINITY => {
            return least.max(-65_536.0) + 2.0 * bound + 32.0 >= most.min(65_536.0)
                || a.bits() == b.bits();
        }
        "f16" => (most.abs().max(least.abs()) / 1024.0).max(6e-8),
        "bf16" => (most.abs().max(least.abs()) / 128.0).max(1e-40),
        _ => 0.0,
    };
    let neither_is_nan = a.bits().and(b.bits()).is_some();
    a.bits() == b.bits()
        || bound.is_infinite()
        || neither_is_nan && most - least <= 2.0 * bound + rounding
}

fn integers<In: Step, Out: Step + IntegerKernels<In> + Target<In>>(input: &Input) {
    let Input { call, layer, scales, x, residual, .. } = input;
    let (mut buffers, mut parameters) = call.memory();
    let (case, rows) = (layer.case::<f32>(&mut parameters), layer.shape.rows);
    let layer = scales.quantized::<In, Out>(case);

    let reals = x.floats::<f32>(1, case.channels);
    let convert = |backend: Backend, [for_x, for_steps, for_y]: &mut [Heap; 3]| {
        let (steps, y) = (for_steps.hold(&vec![In::default(); reals.len()]), for_y.hold(&reals));
        backend.quantize(layer.input, for_x.hold(&reals), steps).unwrap();
        backend.dequantize(layer.input, steps, y).unwrap();
        (steps.to_vec(), y.iter().map(|y| y.bits()).collect::<Vec<_>>())
    };
    let right = convert(scalar(), &mut buffers);
    for backend in Backend::available() {
        assert!(convert(backend, &mut buffers) == right, "{backend} converts otherwise");
    }

    let Ok(words) = layer.prepare() else { return };
    let [x, residual] = [x, residual].map(|x| x.steps::<In>(rows, case.channels));
    let load = |backend| layer.load(&words, scales.add(), backend).unwrap();
    let form = call.form(&load(scalar()));
    let normalized = load(scalar()).run(form, &x, &residual, &mut buffers).input;
    let right = load(scalar()).run(Form::Forward, &normalized, &[], &mut Heap::anywhere());
    for backend in Backend::available() {
        let outcome = load(backend).run(form, &x, &residual, &mut buffers);
        assert!(outcome == right, "{backend}: {form:?} differs from scalar `forward`");
    }
}
