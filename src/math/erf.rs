//! The error function.

use super::coefficients::{ERF_FAST, ERF_PRECISE};
use crate::simd::Lanes;
use crate::tier::Tier;

/// Minimax rationals, of degree 11 over 10 for `Precise` and 5 over 4 for `Fast`. All their
/// coefficients are positive, so nothing cancels.
///
/// WORST_ERF
#[inline(always)]
pub(crate) fn erf<V: Lanes, P: Tier>(x: V) -> V {
    if P::FAST { ERF_FAST.at(x) } else { ERF_PRECISE.at(x) }
}
