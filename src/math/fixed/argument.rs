//! The map from a quantized input to the argument of a curve.

use super::arithmetic::{Arithmetic, Precision};
use crate::lanes::I32Lanes;

/// `slope·(q − center) + offset`, in Q27.
///
/// The difference is clamped where the curve is flat, and shifted to fill the top 16 bits. It stays
/// exact that way, so the only errors are those of two constants and one product.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Argument {
    pub(crate) center: i32,
    /// The left shift of the clamped difference, from 16 to 29.
    pub(crate) shift: u32,
    pub(crate) slope: i32,
    pub(crate) offset: i32,
}

impl Argument {
    /// Builds the argument `(slope·(q − zero_point) + intercept) / span`, for a curve
    /// `f(span·argument)` that is flat beyond ±1. Also returns the largest error that this brings
    /// to a curve with `f' ≤ 1.13` and `x·f'(x) ≤ 1/2`, as `tanh` and `erf` have.
    pub(crate) fn new(
        slope: f64,
        intercept: f64,
        zero_point: i32,
        span: f64,
        precision: Precision,
    ) -> (Self, f64) {
        // Dividing last keeps a large product and a large intercept from cancelling to noise.
        let at = |from_zero_point: f64| libm::fma(slope, from_zero_point, intercept) / span;
        let (crossing, slope) = (libm::round(-intercept / slope), slope / span);
        // The clamped difference takes the argument at least 4 and less than 8 from the offset.
        let extra_shift = (libm::ilogb(slope.abs().max(1e-9)) + 13).clamp(0, 13);
        let (from_zero_point, offset) = if slope.abs() < libm::scalbn(1.0, -13) {
            (0.0, at(0.0).clamp(-5.0, 5.0))
        } else {
            // A zero crossing at this limit or beyond leaves every input where the curve is flat.
            let crossing = crossing.clamp(-100_000.0, 100_000.0);
            (crossing, at(crossing).clamp(-1.0, 1.0))
        };
        // With any steeper slope, the curve is just as flat one step from the center.
        let exact = libm::scalbn(slope.clamp(-1.9999, 1.9999), 43 - extra_shift);
        let unit = precision.factor_step;
        let rounded = (libm::round(exact / unit) * unit).min(2147483648.0 - unit);

        let miss = (rounded - exact).abs();
        let at_full_swing = 1.13 * span * libm::scalbn(miss, -28);
        let by_proportion = miss / exact.abs() * (0.5 + 1.13 * span * offset.abs());
        let argument = Self {
            center: zero_point + from_zero_point as i32,
            shift: 16 + extra_shift as u32,
            slope: rounded as i32,
            offset: libm::round(libm::scalbn(offset, 27)) as i32,
        };
        (argument, at_full_swing.min(by_proportion) + 1.13 * span * libm::scalbn(2.5, -27))
    }

    #[inline(always)]
    pub(crate) fn of<W: I32Lanes, A: Arithmetic>(self, q: W) -> W {
        let (least, most) = (i32::MIN.wrapping_shr(self.shift), i32::MAX.wrapping_shr(self.shift));
        let difference =
            q.minus(W::splat(self.center)).at_least(W::splat(least)).at_most(W::splat(most));
        A::product_with_shifted(W::splat(self.slope), difference, self.shift)
            .plus(W::splat(self.offset))
    }
}
