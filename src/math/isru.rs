//! The inverse square root unit.

use super::rsqrt::{FAST_TOLERANCE, Steps, residual};
use super::scaling::pow2;
use crate::lanes::Lanes;
use crate::tier::Tier;

/// Beyond `LIMIT · knee` the curve is 1 to within u/8. Clamping there keeps the square far from
/// overflow.
const LIMIT: f32 = pow2(13);

/// `gain · x/√(knee² + x²)`, for a knee from 2^-30 to 2^30. The gain is folded into Newton's step,
/// which saves a multiplication.
///
/// `Precise` is within 2.1e-7 + 6 u of the result, and `Fast` within 3.7e-4. The worst input
/// depends on the backend's estimate; the scalar one is within 2.5e-7, at 0.0645266. A knee that is no
/// power of two adds 0.5 u.
#[inline(always)]
pub(crate) fn isru<V: Lanes, P: Tier>(x: V, knee: f32, gain: f32) -> V {
    let steps =
        const { Steps::plan(V::ESTIMATE_ERROR, if P::FAST { FAST_TOLERANCE } else { 3e-7 }) };

    let is_huge = is_huge(gain);
    let gain = if is_huge { 0.5 * gain } else { gain };

    let x = x.within(LIMIT * knee);
    let radicand = x.mul_add(x, V::splat(knee * knee));
    let result = if steps.newton {
        let y = steps.start(radicand);
        x * y * residual(radicand, y).mul_add(V::splat(0.5 * gain), V::splat(gain))
    } else if steps.cubic && !P::FAST {
        // The cubic step's 1 + r/2 + 3r²/8 is 3/8 of (r + 2/3)² + 20/9, so the gain can join it too.
        let y = radicand.rsqrt_estimate();
        let shifted = y.neg_mul_add(radicand * y, V::splat(5.0 / 3.0));
        x * y * V::splat(0.375 * gain) * shifted.mul_add(shifted, V::splat(20.0 / 9.0))
    } else {
        x * steps.start(radicand) * V::splat(gain)
    };
    if is_huge {
        core::hint::cold_path();
        return (result + result).at_most(V::splat(f32::MAX)).at_least(V::splat(f32::MIN));
    }
    result
}

/// Whether the gain is so large that Newton's step or the last rounding could overflow where the
/// curve does not.
#[inline(always)]
pub(crate) fn is_huge(gain: f32) -> bool {
    gain.abs().to_bits() > pow2(127).to_bits()
}
