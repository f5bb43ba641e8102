//! Digests of what surrounds an integer layer: quantizing, the rescaling residual add, and the
//! functions on slices. The build script runs this too.

use super::fenced::Fenced;
use super::integer_cases::{Digest, Guard, Report};
use crate::layers::quantization;
use dynorm::quant::{self, Recipe, ResidualAdd, prepared_len};
use dynorm::{Layer, Output, RmsNorm};
use dynorm_reference::{Random, Step, dynorm};

/// A lone tail, whole vectors, whole unrolled steps, and those with tails.
const LENGTHS: [usize; 9] = [0, 1, 3, 4, 8, 12, 19, 28, 75];

/// Returns whether it got to the end.
pub fn run_all(guard: Guard, report: Report<'_>) -> bool {
    let mut step = |what, name, digest: Digest| report(("sound", what, name, name, 0), digest.0);
    step("quantize", "i8", quantize::<i8>(guard))
        && step("quantize", "i16", quantize::<i16>(guard))
        && step("the rescaling add", "i8", add::<i8>(guard))
        && step("the rescaling add", "i16", add::<i16>(guard))
        && step("tanh and erf", "i16", functions(guard))
}

fn steps<T: Step>(len: usize, random: &mut Random) -> Fenced<T> {
    let mut values = (0..len).map(|_| T::wrapped(random.bits() as i32 >> 16));
    Fenced::new(T::wrapped(99), len % 4, &mut values)
}

/// Ties and their neighbours, where a product by the reciprocal would differ from the quotient.
#[inline(never)]
fn quantize<T: Step>(guard: Guard) -> Digest {
    const SPECIAL: [f32; 7] = [f32::NAN, f32::INFINITY, f32::MIN, -0.0, 1e-40, 3e9, -3e9];
    const SCALES: [f32; 8] = [0.25, 0.1, 0.007_843_138, 3e-5, 7e4, 1e-30, 1e-41, 1e30];
    let (mut random, mut digest) = (Random::new(8), Digest(0));
    for (scale, len) in SCALES.into_iter().flat_map(|scale| LENGTHS.map(|len| (scale, len))) {
        for has_special_values in [false, false, true] {
            let steps_of = quantization::<T>(scale, random.bits() as i32 >> 24);
            let mut value = |index: usize| {
                let step = (random.bell() * T::MAX as f32) as i32;
                let tie = (step as f32 + 0.5) * scale;
                match random.bits() >> 29 {
                    0 if has_special_values => SPECIAL[index % SPECIAL.len()],
                    0..=2 => tie,
                    3 => tie.next_up(),
                    4 => tie.next_down(),
                    _ => tie * (1.0 + 0.01 * random.bell()),
                }
            };
            let mut x = Fenced::new(77.0, 1, &mut (0..len).map(&mut value));
            let (mut q, mut accepted) = (steps::<T>(len, &mut random), false);
            let kept = guard(&mut || accepted = steps_of.quantize(&x, &mut q).is_ok());
            digest.add(accepted && kept && q.is_intact(), &q);
            let kept = guard(&mut || accepted = steps_of.dequantize(&q, &mut x).is_ok());
            for bits in x.iter().map(|x| x.to_bits()) {
                digest.add(accepted && kept && x.is_intact(), &[bits as i16, (bits >> 16) as i16]);
            }
        }
    }
    digest
}

#[inline(never)]
fn add<T: Step + Output<T>>(guard: Guard) -> Digest {
    let (mut random, mut digest) = (Random::new(9), Digest(0));
    for ratios in [[1.0, 1.0], [0.3, 0.9], [0.999, 0.001], [40.0, 3000.0]] {
        let mut zero_point = || random.bits() as i32 >> 24;
        let [x, residual] = ratios.map(|ratio| quantization::<T>(0.01 * ratio, zero_point()));
        let sum = quantization::<T>(0.01, zero_point());
        let add = ResidualAdd::load(&ResidualAdd::prepare(x, residual, sum).unwrap()).unwrap();
        let mut words = [0; prepared_len(1)];
        let recipe = Recipe::from(RmsNorm::unweighted(1, 1e-5).unwrap());
        recipe.prepare(sum, sum, &mut words).unwrap();
        let layer = quant::RmsNorm::<T, T>::load(&words).unwrap().with_residual(add).unwrap();
        for len in LENGTHS {
            let [x, mut sum, mut y] = [(); 3].map(|()| steps::<T>(len, &mut random));
            let mut accepted = false;
            let kept =
                guard(&mut || accepted = layer.forward_residual(&x, &mut sum, &mut y).is_ok());
            digest.add(accepted && kept && sum.is_intact(), &sum);
        }
    }
    digest
}

/// Every input, in slices that end in a tail.
#[inline(never)]
fn functions(guard: Guard) -> Digest {
    const LEN: usize = 127;
    let mut digest = Digest(0);
    for function in [quant::tanh_slice, quant::erf_slice] {
        for first in (0..1 << 16).step_by(LEN) {
            let x: [i16; LEN] = core::array::from_fn(|index| (first + index) as i16);
            let (mut y, mut accepted) = (Fenced::new(99, 1, &mut x.into_iter()), false);
            let kept = guard(&mut || accepted = function(&x, &mut y).is_ok());
            digest.add(accepted && kept && y.is_intact(), &y);
        }
    }
    digest
}
