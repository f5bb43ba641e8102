//! The layers from `rten-vecmath`'s operators.
//!
//! An operator normally picks its instruction set on each call, which a short row pays for several
//! times. `rten-simd` also lets a caller pick once and inline them. Both ways are measured.

use dynorm_reference::{Case, Formula};
use rten_simd::{Isa, SimdOp, SimdUnaryOp, functional::simd_map};
use rten_vecmath::{Erf, Normalize, NormalizeOptions, Sum, SumSquare, SumSquareSub, Tanh};
use std::mem::MaybeUninit;

/// The elements that pass through a chain of operators together, within the first-level cache.
const TILE: usize = 3072;

/// One call of a case that has weights, and a gain of 1.
pub struct Call<'a> {
    /// The layer.
    pub case: &'a Case<'a, f32>,
    /// Whole rows.
    pub input: &'a [f32],
    /// rten writes to uninitialized memory.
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
        simd_map(
            isa.f32(),
            self.1,
            #[inline(always)]
            |x| self.0.eval(isa, x),
        );
    }
}

impl SimdOp for Call<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        self.run(Inlined(isa));
    }
}

impl<'a> Call<'a> {
    /// Runs the operators, and returns the output.
    #[allow(unsafe_code)]
    pub fn results(self) -> &'a [f32] {
        let Self { case, input, output } = self;
        output.fill(MaybeUninit::new(f32::NAN));
        Call { case, input, output }.dispatch_each_operator();
        // SAFETY: the output was filled above, and rten writes only numbers.
        unsafe { output.assume_init_ref() }
    }

    /// Runs the operators as their docs show.
    #[inline(never)]
    pub fn dispatch_each_operator(self) {
        self.run(EachOperator);
    }

    /// Runs the operators inlined into one. This must be compiled in the caller's crate: beside
    /// the other way, rten's sums have two callers, are not inlined, and take ten times as long.
    #[inline]
    pub fn dispatch_once(self) {
        self.dispatch();
    }

    #[inline(always)]
    fn run(self, runner: impl Runner) {
        let Case { formula, channels, weight, bias, .. } = *self.case;
        let affine =
            || NormalizeOptions { element_scale: weight, element_bias: bias, ..Default::default() };
        let step = if formula.is_norm() { channels } else { TILE.next_multiple_of(channels) };
        for (x, y) in self.input.chunks(step).zip(self.output.chunks_mut(step)) {
            let options = match formula {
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
                Formula::Dyt { alpha, .. } => {
                    NormalizeOptions { scale: alpha, ..Default::default() }
                }
                Formula::Derf { alpha, shift, .. } => {
                    NormalizeOptions { scale: alpha, bias: shift, ..Default::default() }
                }
                _ => unreachable!(),
            };
            let y = runner.run(Normalize::new(x, y, options));
            match formula {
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
