//! The wider sibling of [`I16Polynomial`](super::I16Polynomial): the same form on 32-bit lanes, with
//! three squarings and degree 7. That is how [`Long`] evaluates `tanh`, whose loops it shares.

use super::argument::Argument;
use super::arithmetic::{Arithmetic, Long};
use super::fit::Fit;
use super::sigmoid::{Tanh, fit, odd_polynomial, variable};
use crate::lanes::I32Lanes;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct I32Polynomial {
    pub(crate) argument: Argument,
    /// The coefficients in Q30, lowest power first.
    pub(crate) coefficients: [i32; 8],
    /// Three more copies of the highest coefficient, so that Helium can load it as a vector.
    pub(crate) copies: [i32; 3],
}

impl I32Polynomial {
    pub(crate) const FORM: Fit = fit::<Tanh>(Long::PRECISION);

    /// A polynomial with zero coefficients, for i16 inputs and a span in input steps.
    pub(crate) fn over(span: f64) -> Self {
        let (argument, _) = Argument::new(1.0, 0.0, 0, span, Long::PRECISION);
        Self { argument, coefficients: [0; 8], copies: [0; 3] }
    }

    /// The polynomial's variable `t`, in Q32.
    pub(crate) fn variable<W: I32Lanes>(&self, q: W) -> W {
        variable::<W, Long>(&Self::FORM, self.argument.of::<W, Long>(q)).0
    }

    /// Evaluates the curve, from input steps to Q30.
    #[inline(always)]
    pub(crate) fn of<W: I32Lanes>(&self, q: W) -> W {
        const { assert!(Self::FORM.coefficients.len() == 8 && Self::FORM.fraction_bits == 30) };
        odd_polynomial::<W, Long>(&Self::FORM, &self.coefficients, self.argument.of::<W, Long>(q))
    }
}
