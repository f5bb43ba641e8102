//! From floats to i8: the scale for a peak, and the rounding.

use crate::element::Float;
use crate::lanes::{self, Buffers, Dst, I32Lanes, Lanes, Spans, Src, Vector, Walk};

/// The number of values that share a scale in llama.cpp's Q8_0.
pub(crate) const BLOCK: usize = 32;

pub(crate) type StepRow<'a, T, W> = lanes::Row<'a, T, i8, W, ()>;

/// `q = round(y · inverse_scale) + zero_point`, to nearest even and saturated. NaN counts as 0. Assembly reads
/// the fields in this order.
///
/// The reciprocal and the product each err by 2^-24 of at most 256 steps, which adds 3.1e-5 to the half step.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Rounding {
    pub(crate) inverse_scale: f32,
    pub(crate) zero_point: i32,
}

/// What to do with a row's results.
#[derive(Clone, Copy)]
pub(crate) enum Pass<'a> {
    /// Find the bits of their greatest magnitude, among which NaN is the greatest, and write nothing.
    Peak,
    Round(Rounding),
    /// Round them by a scale computed for the row, and store that scale here.
    Row(Dst<'a, f32>),
    /// Round each block by a scale computed for it, and store those scales here.
    Blocks(Dst<'a, f32>),
}

/// The scale that takes this peak to 127. It is 0 for 0, and otherwise normal, or ∞ or NaN as the peak is.
#[inline(always)]
pub(crate) fn scale_for<V: Lanes>(peak: V) -> V {
    V::splat(0.0).if_less(peak, at_least_normal(peak * V::splat(1.0 / 127.0)), peak)
}

/// The reciprocal of [`scale_for`]. With a scale of 0, ∞ or NaN, each product is 0 or NaN, and so
/// rounds to 0.
#[inline(always)]
#[allow(dead_code, reason = "one lane goes by way of the scale")]
pub(crate) fn inverse_scale_for<V: Lanes>(peak: V) -> V {
    V::splat(1.0) / at_least_normal(peak * V::splat(1.0 / 127.0))
}

#[inline(always)]
fn at_least_normal<V: Lanes>(scale: V) -> V {
    scale.at_least(V::splat(f32::MIN_POSITIVE))
}

impl Rounding {
    #[inline(always)]
    pub(crate) fn new<V: Vector>(scale: f32, zero_point: i32) -> Self {
        Self {
            inverse_scale: (V::splat(1.0) / at_least_normal(V::splat(scale))).first(),
            zero_point,
        }
    }

    /// The rounding that takes this peak to 127. It also stores the scale in `place`.
    #[inline(always)]
    pub(crate) fn for_peak<V: Vector>(peak_bits: u32, place: Dst<'_, f32>) -> Self {
        let scale = scale_for(V::splat(f32::from_bits(peak_bits))).first();
        place.part(0, 1).store(scale);
        Self::new::<V>(scale, 0)
    }
}

/// The bits of the greatest magnitude, as [`Pass::Peak`] defines it. `V` is one lane.
#[inline(always)]
pub(super) fn peak<V: Vector, T: Float>(values: Src<'_, T>) -> u32 {
    let (mut peak, mut values) = (0, Walk::new(values));
    while let Some(value) = values.exactly(1) {
        peak = peak.max(value.load::<V>().abs().first().to_bits());
    }
    peak
}

/// Rounds the values to i8. `V` is one lane. It compares bits, since a float comparison may be a call.
#[inline(always)]
pub(super) fn round<V: Vector, T: Float>(rounding: &Rounding, buffers: Buffers<'_, T, i8>) {
    /// Adding this rounds to an integer, and leaves it in the low bits.
    const ROUNDER: f32 = (3 << 22) as f32;
    const SATURATED: f32 = 512.0;
    let mut elements = Walk::new(buffers);
    while let Some((value, q)) = elements.exactly(1) {
        let steps = (value.load::<V>() * V::splat(rounding.inverse_scale)).first();
        let steps = match steps.abs().to_bits() {
            bits if bits <= SATURATED.to_bits() => steps,
            bits if bits <= f32::INFINITY.to_bits() => SATURATED.copysign(steps),
            _ => 0.0,
        };
        let rounded = (V::splat(steps) + V::splat(ROUNDER)).first().to_bits();
        let steps = rounded.wrapping_sub(ROUNDER.to_bits()) as i32;
        q.store_i32(V::I32::splat(steps + rounding.zero_point));
    }
}
