//! The loop that one would write without dynorm: each value to f32, the formula over `libm`, and back.

use dynorm::{bf16, f16};
use dynorm_reference::Formula;

/// A type that such a loop converts.
pub trait Real: Copy {
    fn to_real(self, scale: f32) -> f32;
    fn from_real(value: f32, per_scale: f32) -> Self;
}

macro_rules! real {
    ($($type:ty: |$this:ident, $scale:pat_param| $to:expr, $from:expr;)*) => {$(
        impl Real for $type {
            fn to_real(self, $scale: f32) -> f32 {
                let $this = self;
                $to
            }

            fn from_real($this: f32, $scale: f32) -> Self {
                $from
            }
        }
    )*};
}

real! {
    f32: |x, _| x, x;
    f16: |x, _| x.to_f32(), f16::from_f32(x);
    bf16: |x, _| x.to_f32(), bf16::from_f32(x);
    i8: |x, scale| f32::from(x) * scale, libm::roundf(x * scale) as i8;
    i16: |x, scale| f32::from(x) * scale, libm::roundf(x * scale) as i16;
}

/// One row. The scales are the input's, and the reciprocal of the output's.
#[inline(never)]
pub fn forward<In: Real, Out: Real, W: Real>(
    formula: Formula,
    (weight, bias): (&[W], &[W]),
    (scale, per_scale): (f32, f32),
    x: &[In],
    y: &mut [Out],
) {
    let values = || x.iter().map(|x| x.to_real(scale));
    let per_channel = 1.0 / x.len() as f32;
    let biased = !matches!(formula, Formula::RmsNorm { .. });
    macro_rules! apply {
        (|$x:ident| $normalized:expr) => {
            for ((($x, weight), bias), y) in values().zip(weight).zip(bias).zip(y) {
                let weighted = $normalized * weight.to_real(1.0);
                *y = Out::from_real(
                    if biased { weighted + bias.to_real(1.0) } else { weighted },
                    per_scale,
                );
            }
        };
    }
    match formula {
        Formula::RmsNorm { eps } => {
            let squares: f32 = values().map(|x| x * x).sum();
            let factor = 1.0 / libm::sqrtf(squares * per_channel + eps);
            apply!(|x| x * factor);
        }
        Formula::LayerNorm { eps } => {
            let mean = values().sum::<f32>() * per_channel;
            let squares: f32 = values().map(|x| (x - mean) * (x - mean)).sum();
            let factor = 1.0 / libm::sqrtf(squares * per_channel + eps);
            apply!(|x| (x - mean) * factor);
        }
        Formula::Dyt { alpha, .. } => apply!(|x| libm::tanhf(alpha * x)),
        Formula::DyIsru { beta, gain } => apply!(|x| gain * x / libm::sqrtf(beta + x * x)),
        Formula::Derf { alpha, shift, .. } => apply!(|x| libm::erff(alpha * x + shift)),
        _ => panic!("no plain loop has groups"),
    }
}
