//! The activations `x · (1 + s(x)) / 2`, in which an odd curve `s` gates its own input.

use crate::lanes::Lanes;

/// `√(2/π)`, the slope of the `tanh` in GELU's tanh form.
pub(crate) const GELU_SLOPE: f32 = 0.797_884_6;
/// That slope times 0.044715, the factor of `x³`.
pub(crate) const GELU_CUBIC: f32 = 0.035_677_407;

/// The activation, from its input and its curve's value there.
///
/// The error is half the curve's and one rounding, times `|x|`. The curves end on exactly −1, so the
/// result is exactly 0 from there down, and the clamp extends that to −∞.
#[inline(always)]
pub(crate) fn gated<V: Lanes>(x: V, curve: V) -> V {
    let half = x.at_least(V::splat(f32::MIN)) * V::splat(0.5);
    half.mul_add(curve, half)
}
