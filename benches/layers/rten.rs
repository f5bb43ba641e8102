//! The layers from `rten-vecmath`'s operators.
//!
//! An operator normally picks its instruction set on each call, which a short row pays for several
//! times. `rten-simd` also lets a caller pick once and inline them. Both ways are measured.

use dynorm_reference::Formula;
use rten_simd::{Isa, SimdOp, SimdUnaryOp, functional::simd_map};
use rten_vecmath::{Erf, Normalize, NormalizeOptions, Sum, SumSquare, SumSquareSub, Tanh};
use std::mem::MaybeUninit;

/// The elements that pass through a chain of operators together, within the first-level cache.
const TILE: usize = 3072;

pub struct Call<'a> {
    pub formula: Formula,
    pub weight: &'a [f32],
    pub bias: Option<&'a [f32]>,
    pub input: &'a [f32],
    pub output: &'a mut [MaybeUninit<f32>],
}

/// rten has no inverse square root to build DyISRU from.
pub fn supports(formula: Formula) -> bool {
    !matches!(formula, Formula::DyIsru { .. })
}

trait Runner: Copy {
    fn run<Op: SimdOp>(self, op: Op) -> Op::Output;
}

#[derive(Clone, Copy)]
struct EachOperator;

impl Runner for EachOperator {
    #[inline(always)]
    fn run<Op: SimdOp>(self, op: Op) -> Op::Output {
        op.dispatch()
    }
}

#[derive(Clone, Copy)]
struct Inlined<I>(I);

impl<I: Isa> Runner for Inlined<I> {
    #[inline(always)]
    fn run<Op: SimdOp>(self, op: Op) -> Op::Output {
        op.eval(self.0)
    }
}

/// A unary operator over a slice, in place.
struct Mapped<'a, Op>(Op, &'a mut [f32]);

impl<Op: SimdUnaryOp<f32>> SimdOp for Mapped<'_, Op> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        simd_map(isa.f32(), self.1, #[inline(always)] |x| self.0.eval(isa, x));
    }
}

impl SimdOp for Call<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        self.run(Inlined(isa));
    }
}

impl Call<'_> {
    pub fn dispatch_each_operator(self) {
        self.run(EachOperator);
    }

    pub fn dispatch_once(self) {
        self.dispatch();
    }

    #[inline(always)]
    fn run(self, runner: impl Runner) {
        let channels = self.weight.len();
        let affine = || NormalizeOptions {
            element_scale: Some(self.weight),
            element_bias: self.bias,
            ..Default::default()
        };
        let step = if self.formula.is_norm() { channels } else { TILE.next_multiple_of(channels) };
        for (x, y) in self.input.chunks(step).zip(self.output.chunks_mut(step)) {
            let options = match self.formula {
                Formula::RmsNorm { eps } => {
                    let square = runner.run(SumSquare::new(x)) / channels as f32;
                    NormalizeOptions { scale: 1.0 / (square + eps).sqrt(), ..affine() }
                }
                Formula::LayerNorm { eps } => {
                    let mean = runner.run(Sum::new(x)) / channels as f32;
                    let variance = runner.run(SumSquareSub::new(x, mean)) / channels as f32;
                    let scale = 1.0 / (variance + eps).sqrt();
                    NormalizeOptions { pre_scale_bias: mean, scale, ..affine() }
                }
                Formula::Dyt { alpha, .. } => NormalizeOptions { scale: alpha, ..Default::default() },
                Formula::Derf { alpha, shift, .. } => {
                    NormalizeOptions { scale: alpha, bias: shift, ..Default::default() }
                }
                Formula::DyIsru { .. } => unreachable!(),
            };
            let y = runner.run(Normalize::new(x, y, options));
            match self.formula {
                Formula::Dyt { .. } => runner.run(Mapped(Tanh {}, y)),
                Formula::Derf { .. } => runner.run(Mapped(Erf {}, y)),
                _ => continue,
            }
            for row in y.chunks_mut(channels) {
                runner.run(Normalize::new_mut(row, affine()));
            }
        }
    }
}
