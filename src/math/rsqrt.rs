//! The reciprocal square root, from each backend's estimate.
//!
//! For an estimate `y` of `1/√x`, let `r = 1 − x·y²`. Then `1/√x = y/√(1 − r)`, which is
//! `y·(1 + r/2 + 3r²/8 + …)`. A relative error `e` becomes `3e²/2` with the first term, which is
//! Newton's step, and `5e³/2` with both. The steps that a backend needs are chosen at compile time.

use super::scaling::pow2;
use crate::lanes::Lanes;
use crate::tier::Tier;

pub(super) const FAST_TOLERANCE: f32 = 4e-4;
/// The error of two roundings, which is what a square root and a division leave.
const PRECISE_TOLERANCE: f32 = f32::EPSILON;

/// The steps that bring an estimate within a tolerance, before rounding errors.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub(super) cubic: bool,
    pub(super) newton: bool,
}

impl Steps {
    pub(super) const fn plan(error: f32, tolerance: f32) -> Self {
        let cubic = 1.5 * error * error > tolerance;
        let error = if cubic { 2.6 * error * error * error } else { error };
        Self { cubic, newton: error > tolerance }
    }

    /// The estimate, refined by all but the Newton step.
    #[inline(always)]
    pub(super) fn start<V: Lanes>(self, x: V) -> V {
        let y = x.rsqrt_estimate();
        if !self.cubic {
            return y;
        }
        let r = residual(x, y);
        (y * r).mul_add(r.mul_add(V::splat(0.375), V::splat(0.5)), y)
    }
}

/// `1 − x·y²`, in the order that cannot overflow.
#[inline(always)]
pub(super) fn residual<V: Lanes>(x: V, y: V) -> V {
    y.neg_mul_add(x * y, V::splat(1.0))
}

/// `1/√x` for a positive normal `x`. NaN gives NaN.
///
/// `Precise` is within its tolerance and three roundings, under 4 ULP. The scalar backend is within
/// 1.44 ULP (worst at 1.0011581), and in `Fast` within 1.1e-4 (at 2.5769215). The others' worst
/// inputs depend on the CPU's estimate.
#[inline(always)]
pub(crate) fn rsqrt_of_normal<V: Lanes, P: Tier>(x: V) -> V {
    let steps = const {
        Steps::plan(V::ESTIMATE_ERROR, if P::FAST { FAST_TOLERANCE } else { PRECISE_TOLERANCE })
    };
    let y = steps.start(x);
    if steps.newton { (y * V::splat(0.5)).mul_add(residual(x, y), y) } else { y }
}

/// `1/√x` for every `x`, with the special values of IEEE 754.
#[inline(always)]
pub(crate) fn rsqrt<V: Lanes, P: Tier>(x: V) -> V {
    let (zero, smallest_normal) = (V::splat(0.0), V::splat(f32::MIN_POSITIVE));
    // The hardware estimates flush a subnormal to zero, so scale it into the normal range and back.
    let lift = x.abs().if_less(smallest_normal, V::splat(pow2(12)), V::splat(1.0));
    let x = x * lift * lift;
    let y = rsqrt_of_normal::<V, P>(x) * lift;
    // The steps would turn 0 and ∞ into NaN.
    let y = x.abs().if_less(smallest_normal, V::splat(f32::INFINITY).with_sign_of(x), y);
    let y = V::splat(f32::MAX).if_less(x, zero, y);
    x.if_less(zero, V::splat(f32::NAN), y)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the steps leave of an estimate's error, with no roundings.
    fn error_after(Steps { cubic, newton }: Steps, error: f64) -> f64 {
        let step = |y: f64, is_taken: bool, second_term: f64| {
            let r = if is_taken { 1.0 - y * y } else { 0.0 };
            y * (1.0 + r / 2.0 + second_term * r * r)
        };
        let left = |y| (step(step(y, cubic, 0.375), newton, 0.0) - 1.0).abs();
        left(1.0 + error).max(left(1.0 - error))
    }

    /// A step too many is only slow, so no test of results would show it.
    #[test]
    fn the_plan_is_the_cheapest_that_reaches_the_tolerance() {
        let by_cost = [(false, false), (false, true), (true, false), (true, true)];
        for tolerance in [FAST_TOLERANCE, PRECISE_TOLERANCE] {
            for error in (0..60).map(|step| 0.035 * 0.8_f32.powi(step)) {
                let suffices = |&(cubic, newton): &(bool, bool)| {
                    error_after(Steps { cubic, newton }, error.into()) <= tolerance.into()
                };
                let Steps { cubic, newton } = Steps::plan(error, tolerance);
                assert_eq!(Some((cubic, newton)), by_cost.into_iter().find(suffices), "{error:e}");
            }
        }
    }
}
