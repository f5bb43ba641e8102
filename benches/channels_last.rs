//! Times InstanceNorm and GroupNorm with the channels last, beside LayerNorm on rows of 256.
//!
//! A benchmark's name is `shape/type/layer`. `cargo xtask bench` makes a table of them.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId};
use dynorm::Backend;
use dynorm_peers::{Shape, Workload};
use dynorm_reference::{Case, Formula, IntegerKernels, Quantized, Step};
use std::hint::black_box;

/// The channels and the positions of a sample.
const SAMPLES: [(&str, usize, usize); 4] =
    [("32 × 256", 32, 256), ("64 × 768", 64, 768), ("256 × 64", 256, 64), ("40 × 256", 40, 256)];
const ROW: usize = 256;
const GROUPS: usize = 8;

fn main() {
    let mut criterion = dynorm_peers::criterion().configure_from_args();
    for (name, channels, positions) in SAMPLES {
        let (cached, sample) = (Shape::cached(name, ROW), channels * positions);
        let shape = Shape { elements: cached.elements / sample * sample, ..cached };
        let (mut group, workload) = (shape.group(&mut criterion), Workload::<f32>::new(shape));
        let [_, layer_norm, ..] = workload.cases();
        let [weight, bias] =
            [layer_norm.weight, layer_norm.bias].map(|all| Some(&all?[..channels]));
        let grouped = |groups| {
            let formula = Formula::GroupNorm { eps: 1e-5, groups, positions };
            Case { formula, channels, weight, bias, ..layer_norm }
        };
        for named @ (name, case) in [
            ("LayerNorm", layer_norm),
            ("InstanceNorm", grouped(channels)),
            ("GroupNorm", grouped(GROUPS)),
        ] {
            let (layer, y) = (case.layer(Backend::detect()), &mut *workload.output(0.0));
            group.bench_function(BenchmarkId::new("f32", name), |bencher| {
                bencher.iter(|| layer.forward(black_box(&workload.input), y))
            });
            integers::<i8>(&mut group, &workload, named);
            integers::<i16>(&mut group, &workload, named);
        }
    }
}

fn integers<T: Step + IntegerKernels<T>>(
    group: &mut BenchmarkGroup<'_, WallTime>,
    workload: &Workload<f32>,
    (name, case): (&str, Case<'_, f32>),
) {
    let (layer, x) = Quantized::<T, T>::calibrated(case, &workload.input);
    let (words, y) = (layer.prepare().unwrap(), &mut *workload.output(T::default()));
    let loaded = layer.load(&words, None, Backend::detect()).unwrap();
    group.bench_function(BenchmarkId::new(T::NAME, name), |bencher| {
        bencher.iter(|| loaded.forward(black_box(&x), y))
    });
}
