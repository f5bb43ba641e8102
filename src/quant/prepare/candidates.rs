//! The stored forms of a polynomial, as a fit sees them.

use super::curve_fit::Candidate;
use super::plan::Q30;
use crate::backend::{I16x1, I32x1};
use crate::math::fixed::minimax::Coefficients;
use crate::math::fixed::{Form, I16Polynomial, I32Polynomial};

impl Candidate for (I16Polynomial, Form) {
    fn limits(&self) -> (u32, usize, f64) {
        (self.1.squarings(), self.1.degree(), i16::MAX.into())
    }

    fn set_span(&mut self, center: f64, span: f64) {
        self.0 = I16Polynomial::over(center, span, self.1);
    }

    /// The kernel rounds each product down, by half an LSB on average, so the lower coefficients
    /// add that back.
    fn set_coefficients(&mut self, coefficients: Coefficients) {
        for (power, (stored, exact)) in self.0.coefficients.iter_mut().zip(coefficients).enumerate()
        {
            *stored = nearest(exact + if power < self.1.degree() { 0.49 } else { 0.0 }) as i16;
        }
    }

    fn variable(&self, q: i32) -> i32 {
        i32::from(self.0.variable(self.1, I16x1(q as i16)).0.0) << 16
    }

    fn at(&self, q: i32) -> i32 {
        self.0.at(self.1, I16x1(q as i16)).0.into()
    }
}

impl Candidate for I32Polynomial {
    fn limits(&self) -> (u32, usize, f64) {
        (Self::FORM.squarings, self.coefficients.len() - 1, Q30)
    }

    fn set_span(&mut self, _: f64, span: f64) {
        *self = Self::over(span);
    }

    fn set_coefficients(&mut self, coefficients: Coefficients) {
        self.coefficients = coefficients.map(nearest);
    }

    fn variable(&self, q: i32) -> i32 {
        self.variable(I32x1(q)).0
    }

    fn at(&self, q: i32) -> i32 {
        self.of(I32x1(q)).0
    }
}

#[inline(never)]
fn nearest(value: f64) -> i32 {
    libm::round(value) as i32
}
