//! From a row's exact sums to the map that normalizes it on 16-bit lanes.
//!
//! With `d` and `E` as in `row_scale.rs`, the normalized value `d/√E` is
//!
//! ```text
//! n = (q·factor >> 16) − (mean·factor >> 16)        where factor ≈ 2^31 / √E
//! ```
//!
//! Both terms may wrap: their difference fits, and so is right. That spares the pivot and the shift
//! with which the wider lanes keep the bits of a low-amplitude row.

use super::curve::{I16Curve, I16CurveKind};
use crate::element::StoredInteger;
use crate::lanes::{I16Lanes, I32Lanes, Src};
use crate::math::fixed::{Short, over_root};

/// The root's numerator: just below 1 in Q31, so that `n` and its errors fit 16 bits.
const NUMERATOR: i32 = 32_700 << 16;
/// The relative error of the short arithmetic's root, at worst for a radicand of 0.27277.
pub(crate) const RELATIVE_ERROR: f64 = 1.5e-4;

/// The kernel of LayerNorm if `CENTERED`, and of RMSNorm if not. Any constants are safe.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct I16Norm<const CENTERED: bool> {
    /// The factor on `Σd²`, or for LayerNorm on `C·Σd²`, which gives eps fraction bits.
    pub(crate) unit: u32,
    /// The eps term in the unit of that product: a `u64`, low word first.
    pub(crate) eps: [u32; 2],
    /// `2^47 / C` as a `u64`, low word first.
    pub(crate) per_value: [u32; 2],
    /// The input's zero point.
    pub(crate) zero_point: i32,
    /// The right shift of the factor when the scaled sum plus eps fills 64 bits.
    pub(crate) shift: u32,
}

impl<const CENTERED: bool> I16Norm<CENTERED> {
    /// The constants for `len` values of this many bits, and an eps in squared input steps. Also
    /// returns what `n` is for a normalized value of 1, and its error in LSBs, besides
    /// [`RELATIVE_ERROR`].
    pub(crate) fn new(len: usize, input_bits: u32, eps: f64) -> Option<(Self, f64, f64)> {
        let (count, per_value) =
            (len as f64, libm::round(libm::scalbn(1.0, 47) / len as f64) as u64);
        let (copies, largest_square) = match (CENTERED, input_bits) {
            (false, 8) => (1.0, 65_536.0),
            _ => (if CENTERED { count } else { 1.0 }, libm::scalbn(1.0, 2 * input_bits as i32 - 2)),
        };
        // The root of a power of 4 is a shift. The weights absorb the unit's distance from such a
        // power.
        let unit_for = |half_bits: i32| libm::ceil(libm::scalbn(1.0, 2 * half_bits) / copies);
        let fits = |&half_bits: &i32| {
            let largest = unit_for(half_bits) * copies * count * (largest_square + eps);
            unit_for(half_bits) < 4e9 && largest < 1.8e19
        };
        let half_bits = (8..=15).rev().find(fits)?;
        let unit = unit_for(half_bits);
        let eps = libm::round(unit * copies * count * eps) as u64;
        let norm = Self {
            unit: unit as u32,
            eps: [eps as u32, (eps >> 32) as u32],
            per_value: [per_value as u32, (per_value >> 32) as u32],
            zero_point: 0,
            shift: 32 - half_bits as u32,
        };
        let one =
            f64::from(NUMERATOR >> 16) * libm::scalbn(libm::sqrt(1.0 / (unit * copies)), half_bits);
        // The two terms' roundings leave less than 1. With i16, the factor's last place adds 1 for a
        // `d` of 17 bits, and that of `per_value` 0.4. Rounding eps adds 2^-17 of `n`.
        Some((norm, one, if input_bits == 8 { 1.3 } else { 2.7 }))
    }
}

/// `(q·factor >> 16) + offset`, in 16 bits. Assembly reads the fields in this order.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct I16Scale {
    pub(crate) factor: u32,
    /// Only the low 16 bits of the offset count.
    pub(crate) offset: u32,
}

impl I16Scale {
    /// Builds the map from the sums of a row's inputs and of their squares. `W` is one lane.
    #[inline(always)]
    pub(crate) fn new<In: StoredInteger, W: I32Lanes + Into<i32>, const CENTERED: bool>(
        norm: &I16Norm<CENTERED>,
        len: usize,
        (sum, squares): (i32, u64),
    ) -> Self {
        let whole = |[low, high]: [u32; 2]| u64::from(high) << 32 | u64::from(low);
        let zero_point = if size_of::<In>() == 1 { norm.zero_point } else { 0 };
        // For i8, the sum of 65,536 squares still fits 32 bits.
        let squares = if size_of::<In>() == 1 { u64::from(squares as u32) } else { squares };
        let spread = match (CENTERED, size_of::<In>()) {
            (true, _) => (len as u64 * squares).wrapping_sub(i64::from(sum).pow(2) as u64),
            (false, 1) => {
                let cross = zero_point.wrapping_mul(2 * sum - len as i32 * zero_point);
                u64::from((squares as u32).wrapping_sub(cross as u32))
            }
            (false, _) => squares,
        };
        // A constant row gives 0. Its factor is unbounded, and would magnify the mean's rounding error.
        if CENTERED && spread == 0 {
            return Self::default();
        }
        let energy = spread.wrapping_mul(norm.unit.into()).wrapping_add(whole(norm.eps));
        let zeros = W::leading_zeros(energy | 1) & !1;
        let radicand = W::splat(((energy << zeros) >> 34) as i32);
        let root: i32 = over_root::<W, Short>(W::splat(NUMERATOR), radicand).into();
        let factor = ((root as u32) << 1).wrapping_shr(norm.shift.wrapping_sub(zeros / 2));

        let (whole_part, fraction) = match CENTERED {
            true => {
                let mean = i64::from(sum).wrapping_mul(whole(norm.per_value) as i64) >> 15;
                ((mean >> 32) as u32, W::splat((mean as u32 >> 2) as i32))
            }
            false => (zero_point as u32, W::splat(0)),
        };
        let mut at_mean = whole_part.wrapping_mul(factor);
        if CENTERED {
            let share: i32 = fraction.mul_high(W::splat((factor >> 1) as i32)).into();
            at_mean = at_mean.wrapping_add((share as u32) << 3);
        }
        Self { factor, offset: (at_mean >> 16).wrapping_neg() }
    }

    /// The factor as `high·2^16 + low`, both signed, and the offset.
    #[inline(always)]
    pub(super) fn parts(self) -> [i16; 3] {
        [(self.factor.wrapping_add(1 << 15) >> 16) as i16, self.factor as i16, self.offset as i16]
    }
}

impl I16Curve for I16Scale {
    const KIND: I16CurveKind = I16CurveKind::Scale;

    #[inline(always)]
    fn as_scale(&self) -> Option<(u32, u32)> {
        Some((self.factor, self.offset))
    }

    #[inline(always)]
    fn at<H: I16Lanes, In>(&self, q: H) -> H {
        let [high, low, offset] = self.parts();
        let (high, low, offset) = (H::splat(high), H::splat(low), H::splat(offset));
        match size_of::<In>() {
            1 => q.byte_mul_i32_add(high, low, offset),
            _ => q.mul_i32_add(high, low, offset),
        }
    }
}

/// An [`I16Scale`] for each lane.
#[derive(Clone, Copy)]
pub(crate) struct I16Scales<H> {
    high: H,
    low: H,
    offset: H,
}

impl<H: I16Lanes> I16Scales<H> {
    #[inline(always)]
    pub(super) fn load([high, low, offset, _]: [Src<'_, i16>; 4]) -> Self {
        Self { high: high.load_i16(), low: low.load_i16(), offset: offset.load_i16() }
    }

    #[inline(always)]
    pub(super) fn of_each(self, q: H) -> H {
        q.mul_i32_add(self.high, self.low, self.offset)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backend::I32x1;

    /// The short arithmetic reads the top 16 bits of the radicand less 9/8, doubled. The ends of each such
    /// step are its worst cases.
    #[test]
    fn the_root_keeps_its_relative_error() {
        let ends = (1 << 13..1 << 15).flat_map(|top: i32| [top << 15, (top << 15) + 0x7fff]);
        let error = |radicand: i32| {
            let root = over_root::<I32x1, Short>(I32x1(NUMERATOR), I32x1(radicand)).0;
            (f64::from(root) * f64::from(radicand).sqrt() / 16384.0 / f64::from(NUMERATOR) - 1.0)
                .abs()
        };
        let (worst, at) = ends
            .map(|radicand| (error(radicand), radicand))
            .fold((0.0, 0), |a, b| if a.0 > b.0 { a } else { b });
        assert!((0.9 * RELATIVE_ERROR..RELATIVE_ERROR).contains(&worst), "{worst} at {at}");
    }
}
