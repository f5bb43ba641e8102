//! Times the integer layers on each backend, beside the way round through the f32 layers.
//!
//! A benchmark's name is `types/layer/contender`. `cargo xtask bench` makes tables of them.

use criterion::{BenchmarkId, Criterion};
use dynorm::Backend;
use dynorm_peers::{Shape, Workload};
use dynorm_reference::{Case, IntegerKernels, Quantized, Step, Tier};
use std::hint::black_box;

const SHAPE: Shape = Shape::cached("", 768);
/// The floats of the way round stay in the first-level cache.
const TILE: usize = 4 * SHAPE.channels;

fn main() {
    let mut criterion = dynorm_peers::criterion().configure_from_args();
    every_layer::<i8, i8>(&mut criterion, "i8 → i8");
    every_layer::<i16, i8>(&mut criterion, "i16 → i8");
    every_layer::<i16, i16>(&mut criterion, "i16 → i16");
}

fn every_layer<In: Step, Out: Step + IntegerKernels<In>>(
    criterion: &mut Criterion,
    name: &'static str,
) {
    let (mut group, workload) =
        (Shape { name, ..SHAPE }.group(criterion), Workload::<f32>::new(SHAPE));
    let (y, floats) = (&mut *workload.output(Out::default()), &mut workload.output(0.0)[..TILE]);
    for case in workload.cases() {
        let (layer, x) = Quantized::<In, Out>::calibrated(case, &workload.input);
        let words = layer.prepare().unwrap();
        for (tier, suffix) in Tier::ALL.into_iter().zip(["", " Fast"]) {
            let case = Case { tier, ..case };
            let id = |contender: &str| {
                BenchmarkId::new(case.formula.name().to_owned() + suffix, contender)
            };
            for backend in Backend::available() {
                let loaded = Quantized { case, ..layer }.load(&words, None, backend).unwrap();
                group.bench_function(id(backend.name()), |bencher| {
                    bencher.iter(|| loaded.forward(black_box(&x), y))
                });
            }
            let float_layer = case.layer::<f32>(Backend::detect());
            let mut through_f32 = || {
                for (x, y) in black_box(&x).chunks(TILE).zip(y.chunks_mut(TILE)) {
                    layer.input.dequantize(x, floats)?;
                    float_layer.forward_in_place(floats)?;
                    layer.output.quantize(floats, y)?;
                }
                Ok::<(), dynorm::Error>(())
            };
            through_f32().unwrap();
            group.bench_function(id("through f32"), |bencher| bencher.iter(&mut through_f32));
        }
    }
}
