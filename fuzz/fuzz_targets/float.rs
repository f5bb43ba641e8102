//! A float layer of any type, tier, form, width and alignment meets the contract, to floats and to `i8`.
#![no_main]

use arbitrary::Arbitrary;
use dynorm::quant::Quantization;
use dynorm_reference::scenario::{Call, FloatTypes, Layer, Rows, with_floats};
use dynorm_reference::{FloatKernels, Form, Heap, Number, Outcome, Scaling, Steps};

#[derive(Arbitrary, Debug)]
struct Input {
    types: FloatTypes,
    call: Call,
    layer: Layer,
    x: Rows,
    residual: Rows,
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], len: usize, most: usize, seed: u32| {
    dynorm_fuzz::mutate(data, len, most, seed)
});
libfuzzer_sys::fuzz_target!(|input: Input| with_floats!(input.types, check(&input)));

fn check<T: Number, W: Number + FloatKernels<T>>(Input { call, layer, x, residual, .. }: &Input) {
    let (mut buffers, mut parameters) = call.memory();
    let (case, rows) = (layer.case::<W>(&mut parameters), layer.shape.rows);
    let layer = case.build::<T>(call.backend()).unwrap();
    let form = call.form(&layer);
    let x = x.floats::<T>(rows, case.channels);
    let residual =
        residual.floats::<T>(if form == Form::Residual { rows } else { 1 }, case.channels);

    let Outcome { input, output } = layer.run(form, &x, &residual, &mut buffers);
    if form == Form::Residual {
        for ((x, residual), sum) in x.iter().zip(&residual).zip(&input) {
            let right = T::narrow((x.widen() + residual.widen()) as f32);
            assert_eq!(sum.bits(), right.bits(), "{x:?} + {residual:?} is stored as {sum:?}");
        }
    }
    if let Err(violation) = case.check(&input, &output) {
        let (x, channel) = (input[violation.index], violation.index % case.channels);
        let [w, b] = [case.weight, case.bias].map(|values| Some(values?[channel]));
        let (formula, backend) = (case.formula, call.backend());
        panic!("{formula:?}, {form:?}, {backend}: {violation:?} from x {x:?}, w {w:?}, b {b:?}");
    }

    // The first input stands in for a scale, so that both are often of one size.
    let scale = (input[0].widen().abs() as f32 / 64.0).clamp(f32::MIN_POSITIVE, 8e37);
    let given = Quantization::new(scale, (input.len() * 37 % 256) as i32 - 128);
    let scaling =
        given.map_or(Scaling::PerRow, |given| Scaling::all(given)[(rows + case.channels) % 3]);
    let backend = call.backend();
    let Steps { q, scales, .. } =
        case.build_to_i8::<T>(backend).unwrap().run(scaling, &input, None, &mut Heap::anywhere());
    if let Err(violation) = case.check_quantized(backend.name(), (&input, &q), scaling, &scales) {
        panic!("{:?}, {scaling:?}, {backend}: {violation:?} with {scales:?}", case.formula);
    }
}
