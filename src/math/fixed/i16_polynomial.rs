//! An odd curve on 16-bit lanes, as a polynomial that preparing fits to one layer.
//!
//! ```text
//! r = max(1 − |q − center| / span, 0)
//! t = 1/2 − r^2 or, in the long form, 1/2 − r^8
//! n = polynomial(t), of degree 4 or 6, with the sign of q − center
//! ```
//!
//! A power of `r` is close to `e^(−c·|q|)`, in which `tanh`, `erf` and the inverse square root unit are
//! all nearly straight. There is no bound in general: preparing tries every input of its layer.

use crate::lanes::I16Lanes;

/// Assembly reads the fields in this order.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(4))]
pub struct I16Polynomial {
    /// The curve's center, in input steps. For i8 inputs it is multiplied by their scale.
    pub(crate) center: i16,
    /// The span, in the unit of the center.
    pub(crate) limit: u16,
    /// The factor that takes the limit to almost 2^16.
    pub(crate) gain: u16,
    /// For i8 inputs, the scale that multiplies them. For i16, the 16 fraction bits of the gain.
    pub(crate) refinement: u16,
    /// The coefficients, lowest power first. The last is reserved.
    pub(crate) coefficients: [i16; 8],
}

/// Which variant of the polynomial runs: short or long, on i8 or i16 inputs.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub(crate) is_long: bool,
    pub(crate) reads_i8: bool,
}

impl Form {
    pub(crate) const fn squarings(self) -> u32 {
        if self.is_long { 3 } else { 1 }
    }

    pub(crate) const fn degree(self) -> usize {
        if self.is_long { 6 } else { 4 }
    }
}

impl I16Polynomial {
    /// A polynomial with zero coefficients, for a center and a span in input steps.
    pub(crate) fn over(center: f64, span: f64, form: Form) -> Self {
        if !form.reads_i8 {
            let limit = (span as u16).max(1);
            let gain = u32::MAX / u32::from(limit);
            let (center, refinement) = (libm::round(center) as i16, gain as u16);
            return Self {
                center,
                limit,
                gain: (gain >> 16) as u16,
                refinement,
                ..Self::default()
            };
        }
        // The smallest gain leaves the largest scale, and so the finest resolution for the center.
        let product = (65535.0 / span).clamp(2.0, 32000.0);
        let gain = (product as u16 / 255 + 1).max(2);
        let scale = libm::round(product / f64::from(gain));
        let (center, refinement) = (libm::round(center * scale) as i16, scale as u16);
        Self { center, limit: u16::MAX / gain, gain, refinement, ..Self::default() }
    }

    /// Checks the stored constants. With i8 inputs nothing may wrap before `r`, so that scalar
    /// loops can fold the scale into the gain.
    #[inline(always)]
    pub(crate) const fn is_valid(&self, reads_i8: bool) -> bool {
        let (limit, gain, scale) = (self.limit as u32, self.gain as u32, self.refinement as u32);
        let fits = scale <= 255 && (scale | 1) * gain < 1 << 15 && limit * gain < 1 << 16;
        // Folded into the input, a gain of 0 would lose its sign.
        let fits = fits && gain > 0;
        self.coefficients[7] == 0 && (fits || !reads_i8)
    }

    /// `t` in Q16, and the input in the unit of the center.
    #[inline(always)]
    pub(crate) fn variable<H: I16Lanes>(&self, form: Form, q: H) -> (H, H) {
        let (center, refinement) = (H::splat(self.center), H::splat(self.refinement as i16));
        let x = if form.reads_i8 { q.mul_low(refinement) } else { q };
        let left = H::splat(self.limit as i16).minus_or_zero(x.distance_to(center));
        let mut r = left.mul_low(H::splat(self.gain as i16));
        if !form.reads_i8 {
            r = r.plus(left.mul_high_unsigned(refinement));
        }
        for _ in 0..form.squarings() {
            r = r.mul_high_unsigned(r);
        }
        // A square is below 65535, so this is never `i16::MIN`.
        (H::splat(i16::MAX).minus(r), x)
    }

    /// Evaluates the curve. It negates by flipping the bits, which is off by one LSB.
    #[inline(always)]
    pub(crate) fn at<H: I16Lanes>(&self, form: Form, q: H) -> H {
        let (t, x) = self.variable(form, q);
        let [lower @ .., c4, c5, c6, _] = self.coefficients;
        let mut sum = H::splat(c4);
        if form.is_long {
            sum = H::splat(c6).mul_high_add(t, H::splat(c5)).mul_high_add(t, sum);
        }
        for &coefficient in lower.iter().rev() {
            sum = sum.mul_high_add(t, H::splat(coefficient));
        }
        sum.flip_if_less(x, H::splat(self.center))
    }
}
