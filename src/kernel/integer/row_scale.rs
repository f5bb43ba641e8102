//! From a row's exact sums to the map that normalizes it.
//!
//! Let `d` be an input less the zero point, or less the mean, and `E = Σd² + C·eps`, all in steps.
//! The normalized value is `d/√E`, which is from −1 to 1; the weights hold the missing √C.
//!
//! `|d| ≤ √E`, so the size of `E` tells how far `d` can be shifted up within 16 bits. A low-amplitude
//! row therefore keeps as many bits as one that fills the type.

use super::curve::Curve;
use crate::element::StoredInteger;
use crate::lanes::{I32Lanes, Src};
use crate::math::fixed::{Arithmetic, Errors, PseudoFloat};

/// The kernel of LayerNorm if `CENTERED`, and of RMSNorm if not.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Norm<const CENTERED: bool> {
    /// `C·eps`, in squared input steps.
    pub(crate) eps: PseudoFloat,
    /// `1/C`, rounded down.
    pub(crate) per_channel: PseudoFloat,
    /// The input's zero point.
    pub(crate) zero_point: i32,
}

/// `((q − pivot) << shift)·factor − offset`, in Q28.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct RowScale<W, const CENTERED: bool> {
    pub(crate) pivot: W,
    /// The left shift of the difference, from 16 to 30.
    pub(crate) shift: W,
    pub(crate) factor: W,
    pub(crate) offset: W,
}

/// The factor's relative error: that of the root, and of the roundings of its argument.
pub(crate) const ROOT_ERROR: f64 = 7.35e-7;
/// In last places of Q28: less than 1 from rounding the two products down, 1 from cutting the factor for a
/// difference of 17 bits, and 1.5 from the mean.
pub(crate) const ROUNDING_ERROR: f64 = 1.5e-8;
/// The sum of those two. The short arithmetic also cuts the factor, which costs at most 2^-13, and the
/// result, which costs 2^-12.
const ERRORS: Errors = [Some(3.7e-4), Some(7.5e-7), None, Some(7.5e-7)];

impl<const CENTERED: bool> RowScale<i32, CENTERED> {
    /// Builds the map from the sums of a row's inputs and of their squares. `W` is one lane.
    #[inline(always)]
    pub(crate) fn new<In: StoredInteger, W: I32Lanes + Into<i32>>(
        norm: &Norm<CENTERED>,
        channels: usize,
        (sum, squares): (i32, u64),
    ) -> Self {
        // A constant zero point of 0 for i16 saves the loops a sum and a subtraction.
        let norm = if size_of::<In>() == 1 { *norm } else { Norm { zero_point: 0, ..*norm } };
        // With at most 2^16 values of i16, or 2^20 of i8, nothing here passes 2^62.
        let (count, sum, squares) = (channels as i64, i64::from(sum), squares as i64);
        let zero_point = i64::from(norm.zero_point);
        let spread = match CENTERED {
            true => count * squares - sum * sum,
            false => squares - zero_point * (2 * sum - count * zero_point),
        };
        if spread <= 0 {
            return Self { shift: 16, ..Self::default() };
        }
        let spread = PseudoFloat::new::<W>(spread as u64, 0);
        let energy = if CENTERED { spread.times::<W>(norm.per_channel) } else { spread };
        let (root, size) = energy.plus(norm.eps).rsqrt::<W>();
        let extra_shift = (14 - size).clamp(0, 14);
        let factor = (root << 1) >> (size - 14).clamp(0, 31);
        let scale = Self { pivot: norm.zero_point, shift: 16 + extra_shift, factor, offset: 0 };
        if !CENTERED {
            return scale;
        }

        // `value/C`, with `bits` fraction bits.
        let share = |value: i64, bits: i32| {
            let (mantissa, exponent) = (norm.per_channel.mantissa, norm.per_channel.exponent);
            (value * i64::from(mantissa)).wrapping_shr((-exponent - bits) as u32)
        };
        // A full-scale row takes no pivot: it needs none, and `q − mean` could take 17 bits.
        let pivot = if extra_shift > 0 { (share(sum, 1) + 1) >> 1 } else { 0 };
        let remainder = share(((sum - pivot * count) as i32).into(), scale.shift) as i32;
        let offset = W::splat(factor).mul_high(W::splat(remainder)).into();
        Self { pivot: pivot as i32, offset, ..scale }
    }
}

impl<W: I32Lanes, const CENTERED: bool> RowScale<W, CENTERED> {
    #[inline(always)]
    pub(super) fn load([pivot, shift, factor, offset]: [Src<'_, u32>; 4]) -> Self {
        let (pivot, shift) = (pivot.load_i32(), shift.load_i32());
        Self { pivot, shift, factor: factor.load_i32(), offset: offset.load_i32() }
    }

    /// Normalizes each lane by its own map.
    #[inline(always)]
    pub(super) fn of_each<A: Arithmetic>(self, q: W) -> W {
        let n = A::product_with_top(self.factor, q.minus(self.pivot).shift_each_left(self.shift));
        if CENTERED { n.minus(self.offset) } else { n }
    }
}

impl<const CENTERED: bool> Curve for RowScale<i32, CENTERED> {
    const ERRORS: Errors = ERRORS;
    const IS_SHORT: bool = true;

    #[inline(always)]
    fn at<W: I32Lanes, A: Arithmetic>(self, q: W) -> W {
        let d = q.minus(W::splat(self.pivot));
        let n = A::product_with_shifted(W::splat(self.factor), d, self.shift as u32);
        if CENTERED { n.minus(W::splat(self.offset)) } else { n }
    }
}
