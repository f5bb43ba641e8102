//! The inverse square root unit, `x / √(β + x²)`.

use super::arithmetic::{Arithmetic, Errors};
use super::rsqrt::over_root;
use crate::lanes::I32Lanes;

/// The full arithmetic has 6e-7 from the root, 4.8e-7 from the clamp, and roundings. The worst cases
/// found are 2.3e-4 at −31755 with β = 8.7e8, and 9.5e-7 at 32767 with β = 9e-7, in input steps.
pub(crate) const ISRU_ERRORS: Errors = [Some(3.5e-4), None, None, Some(1.2e-6)];

/// The ratio keeps its value when `x` and `√β` are scaled alike, so both are brought to where the
/// larger is from 1/2 to 1. `x` starts `2^headroom` too small, so that it fits. Each bit of the
/// headroom then either doubles `x` or, if that would overflow, halves `√β`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Isru {
    /// The shifts `left` and `right` take `|x|` from input steps to Q(31 − headroom).
    pub(crate) left: u32,
    pub(crate) right: u32,
    /// The bits of headroom: 0, 1, 3, 7 or 11.
    pub(crate) headroom: u32,
    /// The scaled β, from 1/4 to 1 in Q30.
    pub(crate) beta: i32,
    /// The input's zero point.
    pub(crate) zero_point: i32,
}

impl Isru {
    /// The constants for a β in squared input steps, and inputs less than `2^input_bits` from the
    /// zero point.
    pub(crate) fn new(beta: f64, zero_point: i32, input_bits: u32) -> Self {
        // Outside this range the curve is a step, or zero, to within 2^-20.
        let beta = beta.clamp(libm::scalbn(1.0, -22), libm::scalbn(1.0, 90));
        let to_q31 = 30 - (libm::ilogb(beta) >> 1);
        let excess = input_bits as i32 + to_q31 - 31;
        let headroom = [0, 1, 3, 7].into_iter().find(|&bits| bits >= excess).unwrap_or(11);
        let shift = to_q31 - headroom;
        Self {
            zero_point,
            left: shift.max(0) as u32,
            right: (-shift).max(0) as u32,
            headroom: headroom as u32,
            beta: libm::scalbn(beta, 2 * to_q31 - 32) as i32,
        }
    }

    /// Evaluates the curve, from input steps to Q30.
    #[inline(always)]
    pub(crate) fn of<W: I32Lanes, A: Arithmetic>(self, q: W) -> W {
        let x = q.minus(W::splat(self.zero_point));
        // This clamps only an `x` that is at least 1024 √β.
        let mut size = x.magnitude().at_most(W::splat(i32::MAX.wrapping_shr(self.left)));
        size = size.shift_left(self.left).shift_right(self.right);
        let mut beta = W::splat(self.beta);
        for (bits, needed_from) in [(4, 11), (4, 7), (2, 3), (1, 1)] {
            if self.headroom >= needed_from {
                let room = W::splat(1 << (31 - bits));
                beta = size.if_less(room, beta, beta.shift_right(2 * bits));
                size = size.if_less(room, size.shift_left(bits), size);
            }
        }
        let radicand = A::product(size, size).plus(beta);
        over_root::<W, A>(size, radicand).negate_with(x)
    }
}
