//! Times DyT and RMSNorm beside `tract-linalg`.
//!
//! tract's kernels work in place and take no weights. The loops around them are compiled for the
//! widest vectors of the CPU, and run on tiles that stay in the first-level cache.

use criterion::BenchmarkId;
use dynorm::{Dyt, Layer, RmsNorm};
use dynorm_peers::{Shape, Workload};
use dynorm_reference::{Case, Formula};
use multiversion::multiversion;
use std::hint::black_box;
use tract_linalg::routines::{Func, rms_norm_f32};

const CHANNELS: usize = 768;
const TILE: usize = 4 * CHANNELS;

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2+fma"))]
fn scale(x: &[f32], factor: f32, y: &mut [f32]) {
    y.iter_mut().zip(x).for_each(|(y, x)| *y = factor * x);
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2+fma"))]
fn apply_weights(weight: &[f32], bias: Option<&[f32]>, rows: &mut [f32]) {
    for row in rows.chunks_mut(weight.len()) {
        let row = row.iter_mut().zip(weight);
        match bias {
            Some(bias) => row.zip(bias).for_each(|((y, w), b)| *y = *y * w + b),
            None => row.for_each(|(y, w)| *y *= w),
        }
    }
}

fn main() {
    let mut criterion = dynorm_peers::criterion().configure_from_args();
    let shape = Shape::cached("tract", CHANNELS);
    let (mut group, workload) = (shape.group(&mut criterion), Workload::<f32>::new(shape));
    let (x, y) = (&*workload.input, &mut *workload.output(0.0));
    let mut time = |case: &Case<f32>, contender: &str, forward: &dyn Fn(&[f32], &mut [f32])| {
        forward(x, y);
        workload.assert_close(case, y);
        let id = BenchmarkId::new(case.formula.name(), contender);
        group.bench_function(id, |bencher| bencher.iter(|| forward(black_box(x), y)));
    };

    for case in &workload.cases() {
        let weight = case.weight.unwrap();
        match case.formula {
            Formula::Dyt { alpha, .. } => {
                let layer = Dyt::new(weight, alpha).unwrap().with_bias(case.bias.unwrap()).unwrap();
                time(case, "dynorm", &|x, y| layer.forward(x, y).unwrap());
                let tanh = Func::Tanh.ew_f32().unwrap();
                time(case, "tract", &|x, y| {
                    for (x, y) in x.chunks(TILE).zip(y.chunks_mut(TILE)) {
                        scale(x, alpha, y);
                        tanh.run(y).unwrap();
                        apply_weights(weight, case.bias, y);
                    }
                });
            }
            Formula::RmsNorm { eps } => {
                let layer = RmsNorm::new(weight, eps).unwrap();
                time(case, "dynorm", &|x, y| layer.forward(x, y).unwrap());
                let rms_norm = rms_norm_f32().unwrap();
                time(case, "tract", &|x, y| {
                    for (x, y) in x.chunks(TILE).zip(y.chunks_mut(TILE)) {
                        y.copy_from_slice(x);
                        y.chunks_mut(CHANNELS).for_each(|row| rms_norm(row, eps));
                        apply_weights(weight, None, y);
                    }
                });
            }
            _ => {}
        }
    }
}
