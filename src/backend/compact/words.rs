//! The layers of 16-bit lanes, on one 32-bit word.
//!
//! Through the lanes, the compiler would extend the sign of most results. Loading has made sure that those
//! fit, and so these have the same bits with a quarter fewer instructions.

use crate::backend::scalar::{I32x1, clamp};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{I16Gate, Mapper, Requantize, Weighting};
use crate::lanes::{Buffers, Vector};
use crate::math::fixed::{Form, I16Polynomial};

/// A function from an input, a weight and a bias to an output that is yet to be saturated.
pub(in crate::backend) trait OnWord: Copy {
    fn of<In>(&self, q: i32, weight: i32, bias: i32, shift: u32) -> i32;
}

/// The [`Mapper`] of an [`OnWord`].
#[derive(Clone, Copy)]
pub(in crate::backend) struct Words<F>(pub(in crate::backend) F);

impl<F: OnWord> Mapper for Words<F> {
    #[inline(always)]
    fn widths<V: Vector>() -> (usize, usize) {
        (1, 1)
    }

    #[inline(always)]
    fn write<V: Vector, const BLOCK: bool, In: Int, Out: Int>(
        &self,
        (x, y): Buffers<'_, In, Out>,
        stage: Requantize,
        weights: impl Weighting,
    ) {
        let (I32x1(q), (I32x1(weight), I32x1(bias))) =
            (x.load_i32(), weights.i32_lanes(stage.common_bias));
        y.store_i32(I32x1(self.0.of::<In>(q, weight, bias, stage.shift)));
    }
}

/// An [`I16Polynomial`]. For i8 inputs, the gain is folded into the other constants.
#[derive(Clone, Copy)]
pub(in crate::backend) struct Polynomial<const LONG: bool> {
    factor: i32,
    center: i32,
    limit: i32,
    half: i32,
    /// Each is in the top half, so that a sum wraps as a lane does.
    coefficients: [i32; 7],
}

impl<const LONG: bool> Polynomial<LONG> {
    #[inline(always)]
    pub(in crate::backend) fn new<In>(polynomial: &I16Polynomial) -> Self {
        let (gain, refinement) = (i32::from(polynomial.gain), i32::from(polynomial.refinement));
        let (factor, unit) = if size_of::<In>() == 1 {
            (gain.wrapping_mul(refinement), gain)
        } else {
            (gain << 16 | refinement, 1)
        };
        let ([c0, c1, c2, c3, c4, c5, c6, _], top) = (polynomial.coefficients, in_top_half);
        Self {
            half: hidden(i16::MAX.into()),
            factor: hidden(factor),
            center: hidden(unit.wrapping_mul(polynomial.center.into())),
            limit: hidden(unit.wrapping_mul(polynomial.limit.into())),
            coefficients: [top(c0), top(c1), top(c2), top(c3), top(c4), top(c5), top(c6)],
        }
    }

    #[inline(always)]
    fn at<In>(&self, q: i32) -> i32 {
        let form = Form { is_long: LONG, reads_i8: size_of::<In>() == 1 };
        let x =
            if form.reads_i8 { q.wrapping_mul(self.factor) } else { q }.wrapping_sub(self.center);
        let sign = x >> 31;
        let mut r = clamp(self.limit.wrapping_add(sign).wrapping_sub(x ^ sign), 0, i32::MAX) as u32;
        if !form.reads_i8 {
            r = r.wrapping_mul(self.factor as u32) >> 16;
        }
        for _ in 1..form.squarings() {
            r = r.wrapping_mul(r) >> 16;
        }
        let t = self.half.wrapping_sub((r.wrapping_mul(r) >> 16) as i32);
        let mut sum = 0_i32;
        for coefficient in self.coefficients.iter().take(form.degree() + 1).rev() {
            sum = sum.wrapping_mul(t).wrapping_add(*coefficient) >> 16;
        }
        sum ^ sign
    }
}

impl<const LONG: bool> OnWord for Polynomial<LONG> {
    #[inline(always)]
    fn of<In>(&self, q: i32, weight: i32, bias: i32, shift: u32) -> i32 {
        (((self.at::<In>(q) * weight) >> 16) + bias).wrapping_shr(shift)
    }
}

/// An [`I16Gate`].
#[derive(Clone, Copy)]
pub(in crate::backend) struct Gate<const LONG: bool> {
    polynomial: Polynomial<LONG>,
    start: i32,
    one: i32,
}

impl<const LONG: bool> Gate<LONG> {
    #[inline(always)]
    pub(in crate::backend) fn new(gate: &I16Gate) -> Self {
        let polynomial = Polynomial::new::<i8>(&gate.polynomial);
        Self { polynomial, start: gate.start.into(), one: gate.one.into() }
    }
}

impl<const LONG: bool> OnWord for Gate<LONG> {
    #[inline(always)]
    fn of<In>(&self, q: i32, factor: i32, bias: i32, _: u32) -> i32 {
        let (gate, weight) =
            ((self.polynomial.at::<In>(q) + self.one) as i16, (q * factor + self.start) as i16);
        (((i32::from(gate) * i32::from(weight)) >> 16) + bias) >> I16Gate::SHIFT
    }
}

#[inline(always)]
pub(in crate::backend) fn in_top_half(value: i16) -> i32 {
    hidden(i32::from(value) << 16)
}

/// The same constant, of which the compiler knows nothing. It would otherwise narrow the arithmetic to
/// 16 bits again.
#[inline(always)]
pub(in crate::backend) fn hidden(mut value: i32) -> i32 {
    // SAFETY: it is empty.
    unsafe {
        core::arch::asm!("/* {} */", inout(reg) value, options(pure, nomem, nostack, preserves_flags))
    };
    value
}
