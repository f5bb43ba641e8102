//! Times the float layers beside `rten-vecmath`, a plain loop and `memcpy`.
//!
//! A benchmark's name is `shape/layer/contender`. `cargo xtask bench` makes tables of them.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion};
use dynorm::quant::Quantization;
use dynorm::{Backend, Fast, Precise, bf16, f16};
use dynorm_peers::{Shape, Workload, plain, rten};
use dynorm_reference::{Case, FloatKernels, Formula, Number, Scaling, Tier};
use std::hint::black_box;
use std::mem::MaybeUninit;

type Group<'a> = BenchmarkGroup<'a, WallTime>;

const USUAL: Shape = Shape::cached("768", 768);
const SHAPES: [Shape; 7] = [
    Shape::cached("64", 64),
    USUAL,
    Shape::cached("4096", 4096),
    Shape { name: "768, 16 bytes off", offset: 16, ..USUAL },
    Shape { name: "768, 4 bytes off", offset: 4, ..USUAL },
    Shape { name: "768, one row", elements: 768, ..USUAL },
    Shape { name: "768, 64 MB", elements: (16_usize << 20).next_multiple_of(768), ..USUAL },
];

fn main() {
    let mut criterion = dynorm_peers::criterion().configure_from_args();
    for shape in SHAPES {
        beside_peers(&mut criterion, shape);
    }
    for backend in Backend::available() {
        let mut group = Shape { name: backend.name(), ..USUAL }.group(&mut criterion);
        every_tier::<f32>(&mut group, backend);
        every_tier::<f16>(&mut group, backend);
        every_tier::<bf16>(&mut group, backend);
    }
    forms(&mut criterion);
    to_i8(&mut criterion);
    groups(&mut criterion);
    functions(&mut criterion);
}

fn time<R>(group: &mut Group, layer: &str, contender: &str, mut call: impl FnMut() -> R) {
    group.bench_function(BenchmarkId::new(layer, contender), |bencher| bencher.iter(&mut call));
}

fn beside_peers(criterion: &mut Criterion, shape: Shape) {
    let (mut group, workload) = (shape.group(criterion), Workload::<f32>::new(shape));
    let (x, y) = (&*workload.input, &mut *workload.output(0.0));
    let uninit = &mut *workload.output(MaybeUninit::new(0.0));
    let cached = size_of_val(x) < 1 << 20;
    if !cached {
        group.sample_size(10);
    }
    time(&mut group, "copy", "memcpy", || black_box(&mut *y).copy_from_slice(black_box(x)));
    // Only the norms care for the length of a row.
    for case in
        workload.cases().iter().filter(|case| case.formula.is_norm() || shape.channels == 768)
    {
        let (name, layer) = (case.formula.name(), case.layer(Backend::detect()));
        time(&mut group, name, "dynorm", || layer.forward(black_box(x), y));
        if rten::supports(case.formula) {
            workload.assert_close(case, rten::Call { case, input: x, output: uninit }.results());
            time(&mut group, name, "rten", || {
                rten::Call { case, input: black_box(x), output: uninit }.dispatch_each_operator();
            });
            time(&mut group, name, "rten inlined", || {
                rten::Call { case, input: black_box(x), output: uninit }.dispatch_once();
            });
        }
        if cached {
            plain::forward(case, x, y);
            workload.assert_close(case, y);
            time(&mut group, name, "plain loop", || plain::forward(case, black_box(x), y));
        }
    }
}

fn every_tier<T: Number + FloatKernels<T>>(group: &mut Group, backend: Backend) {
    let workload = Workload::<T>::new(USUAL);
    let (x, y) = (&*workload.input, &mut *workload.output(T::default()));
    for case in workload.cases() {
        // The norms have one kernel for both tiers.
        for tier in Tier::ALL.into_iter().take(if case.formula.is_norm() { 1 } else { 2 }) {
            let layer = Case { tier, ..case }.layer(backend);
            let name =
                case.formula.name().to_owned() + if tier == Tier::Fast { " Fast" } else { "" };
            time(group, &name, T::NAME, || layer.forward(black_box(x), y));
        }
    }
}

fn forms(criterion: &mut Criterion) {
    let mut group = Shape { name: "forms", ..USUAL }.group(criterion);
    let workload = Workload::<f32>::new(USUAL);
    let (x, y) = (&*workload.input, &mut *workload.output(0.0));
    for case in workload.cases() {
        let (name, layer) = (case.formula.name(), case.layer(Backend::detect()));
        time(&mut group, name, "forward", || layer.forward(black_box(x), y));
        time(&mut group, name, "channels first", || layer.forward_channels_first(black_box(x), y));
        let mut residual = x.to_vec();
        time(&mut group, name, "residual", || layer.forward_residual(x, &mut residual, y));
        // With unit weights a row stays ordinary, however often it is normalized.
        let ones = [1.0; USUAL.channels];
        let layer = Case { weight: Some(&ones[..]), ..case }.layer(Backend::detect());
        time(&mut group, name, "in place", || layer.forward_in_place(black_box(y)));
    }
}

fn to_i8(criterion: &mut Criterion) {
    let mut group = Shape { name: "to i8", ..USUAL }.group(criterion);
    let workload = Workload::<f32>::new(USUAL);
    let (x, y, q) = (&*workload.input, &mut *workload.output(0.0), &mut *workload.output(0));
    let scalings = Scaling::all(Quantization::new(0.05, 3).unwrap());
    for case in workload.cases() {
        let (name, layer) = (case.formula.name(), case.layer(Backend::detect()));
        time(&mut group, name, "to f32", || layer.forward(black_box(x), y));
        let layer = case.build_to_i8(Backend::detect()).unwrap();
        for (contender, scaling) in ["given", "per row", "per block"].into_iter().zip(scalings) {
            let found = &mut vec![0.0; scaling.count(USUAL.channels, x.len())];
            time(&mut group, name, contender, || {
                layer.forward(black_box(x), q, scaling.with(found))
            });
        }
    }
}

/// Each layer with groups of one length, beside the LayerNorm whose rows have that length.
fn groups(criterion: &mut Criterion) {
    for (name, len) in [("groups of 256", 256), ("groups of 4096", 4096)] {
        let shape = Shape::cached(name, 4 * len);
        let (mut group, workload) = (shape.group(criterion), Workload::<f32>::new(shape));
        let (x, y) = (&*workload.input, &mut *workload.output(0.0));
        let ([_, plain, ..], eps) = (workload.cases(), 1e-5);
        let layer = |formula, channels: usize| {
            let [weight, bias] = [plain.weight, plain.bias].map(|all| Some(&all?[..channels]));
            Case { formula, channels, weight, bias, ..plain }.layer::<f32>(Backend::detect())
        };
        let group_norm = |width: usize| {
            layer(Formula::GroupNorm { eps, groups: 4, positions: len / width }, 4 * width)
        };
        let [rms_norm, layer_norm, _] = Formula::grouped(eps, 4, 1).map(|it| layer(it, 4 * len));
        for (contender, layer) in [
            ("LayerNorm", layer(plain.formula, len)),
            ("GroupedRmsNorm", rms_norm),
            ("GroupedLayerNorm", layer_norm),
        ] {
            time(&mut group, "LayerNorm", contender, || layer.forward(black_box(x), y));
        }
        for (contender, width) in
            [("InstanceNorm", 1), ("GroupNorm", 4), ("GroupNorm, short planes", len / 16)]
        {
            let layer = group_norm(width);
            time(&mut group, "LayerNorm", contender, || {
                layer.forward_channels_first(black_box(x), y)
            });
        }
    }
}

fn functions(criterion: &mut Criterion) {
    let mut group = Shape { name: "functions", ..USUAL }.group(criterion);
    let mut workload = Workload::<f32>::new(USUAL);
    workload.input.iter_mut().for_each(|x| *x = x.abs());
    let (x, y, backend) = (&*workload.input, &mut *workload.output(0.0), Backend::detect());
    time(&mut group, "tanh", "Precise", || backend.tanh_slice(Precise, black_box(x), y));
    time(&mut group, "tanh", "Fast", || backend.tanh_slice(Fast, black_box(x), y));
    time(&mut group, "rsqrt", "Precise", || backend.rsqrt_slice(Precise, black_box(x), y));
    time(&mut group, "rsqrt", "Fast", || backend.rsqrt_slice(Fast, black_box(x), y));
    time(&mut group, "erf", "Precise", || backend.erf_slice(Precise, black_box(x), y));
    time(&mut group, "erf", "Fast", || backend.erf_slice(Fast, black_box(x), y));
}
