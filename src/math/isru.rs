//! The inverse square root unit.

use super::rsqrt::{FAST_TOLERANCE, Steps, residual};
use super::scaling::pow2;
use crate::lanes::Lanes;
use crate::tier::Tier;

/// From here on the curve is 1 to within u/8, and the square stays far from overflow.
const LIMIT: f32 = pow2(13);

/// `gain · x/√(1 + x²)`. The gain rides on Newton's step, which saves a multiplication.
///
/// `Precise` is within 2.1e-7 + 6 u of the result, and `Fast` within 3.7e-4. The worst input
/// depends on the backend's estimate; the scalar one is within 2.5e-7, at 0.0645266.
#[inline(always)]
pub(crate) fn isru<V: Lanes, P: Tier>(x: V, gain: f32) -> V {
    let steps =
        const { Steps::plan(V::ESTIMATE_ERROR, if P::FAST { FAST_TOLERANCE } else { 3e-7 }) };

    // Near the largest float, the step or the last rounding could overflow where the curve does not.
    let is_huge = gain.abs().to_bits() > pow2(127).to_bits();
    let gain = if is_huge { 0.5 * gain } else { gain };

    let x = x.within(LIMIT);
    let radicand = x.mul_add(x, V::splat(1.0));
    let y = steps.start(radicand);
    let result = if steps.newton {
        x * y * residual(radicand, y).mul_add(V::splat(0.5 * gain), V::splat(gain))
    } else {
        x * y * V::splat(gain)
    };
    if is_huge {
        core::hint::cold_path();
        return (result + result).at_most(V::splat(f32::MAX)).at_least(V::splat(f32::MIN));
    }
    result
}
