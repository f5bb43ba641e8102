//! The error function.

use super::coefficients::{ERF_FAST, ERF_PRECISE};
use crate::lanes::{Lanes, OddCurve};
use crate::tier::Tier;

/// Minimax rationals, of degree 11 over 10 for `Precise` and 5 over 4 for `Fast`. All their
/// coefficients are positive, so nothing cancels.
///
/// `Precise` is within a relative 3.5e-7 (worst at 3.2891304), and 3.9e-7 without FMA (at
/// 3.259905). `Fast` is within 3.2e-4, worst at 2.3348.
#[inline(always)]
pub(crate) fn erf<V: Lanes, P: Tier>(x: V) -> V {
    if let Some(y) = x.curve_in_integers(OddCurve::Erf { is_fast: P::FAST }, 1.0, 1.0) {
        return y;
    }
    if P::FAST { ERF_FAST.at(x) } else { ERF_PRECISE.at(x) }
}
