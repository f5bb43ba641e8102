//! From a row's sums to the curve that standardizes it, for every finite input.
//!
//! One pass sums `x` and `x²`. That is accurate if the row is well conditioned: its squares stay in
//! range, and its mean is small beside its spread. Any other row is summed again under a
//! [`Rescale`] that makes it so, which [`Search`] finds.
//!
//! To first order, in units of u = 2^-24: four terms are added plainly and the groups with
//! compensation, so each sum is within 13 u of its absolute terms. With `mean² ≤ variance/8`, the
//! mean is within 13 u of the spread and the spread within 13 u of itself. The root and the
//! scaling add 6 u, for 32 u against a contract of 33.5 u. RMSNorm has no mean, and its root halves
//! the error of its one sum, which may therefore be 50 u.

use super::curve::{Rescale, Rescaled, Standardize};
use super::sums::Sums;
use crate::lanes::{Grouping, Vector};
use crate::math::{pow2, rsqrt_of_normal};
use crate::tier::{Precise, Tier};
use core::marker::PhantomData;

/// Below this mean square, a variance of one last place in one channel could be subnormal.
const SMALLEST_POWER: f32 = pow2(-50);
/// Above this mean square, the sum of a long row could overflow.
const LARGEST_POWER: f32 = pow2(108);
/// Two steps down bring 2^24 values of 2^128 into range. Each leaves a power above 1, so a value that
/// underflows when rescaled has a result that underflows too. Helium needs that, since it flushes
/// such a value.
const STEP_DOWN: f32 = pow2(-40);
/// Two steps up bring 2^-149 within reach, and one leaves `SMALLEST_POWER` in range.
const STEP_UP: f32 = pow2(60);

/// The sign of an RMSNorm's eps, which says that it is a floor under the mean square.
const IS_FLOOR: u32 = 1 << 31;

/// The eps for the loops that know no floor. A floor becomes NaN, so that each row seems ill conditioned
/// and goes to the search. That costs other layers one instruction.
#[inline(always)]
pub(crate) fn plain_eps(eps_bits: u32) -> u32 {
    eps_bits | (eps_bits as i32 >> 31) as u32
}

/// LayerNorm if `CENTERED`, and RMSNorm if not, which takes the mean as zero.
#[derive(Clone, Copy)]
pub(crate) struct Norm<const CENTERED: bool> {
    /// The bits of eps, perhaps with [`IS_FLOOR`]. As an integer, it needs no FPU register that would have
    /// to be saved first.
    pub(crate) eps_bits: u32,
    /// Whether the layer is in the `Fast` tier. It is a value and not a type, so the tiers share
    /// their code.
    #[allow(dead_code, reason = "only Helium has a faster way")]
    pub(crate) is_fast: bool,
    /// The number of channels in each group, if a row has groups.
    pub(crate) group_width: Option<usize>,
}

impl<const CENTERED: bool> Norm<CENTERED> {
    /// For RMSNorm, a negative `eps` is a floor of that magnitude.
    #[inline(always)]
    pub(crate) fn new<P: Tier>(eps: f32, _: PhantomData<P>) -> Self {
        Self { eps_bits: eps.to_bits(), is_fast: P::FAST, group_width: None }
    }
}

/// LayerNorm of each group, over all the rows of a sample.
#[derive(Clone, Copy)]
pub(crate) struct GroupNorm {
    pub(crate) eps_bits: u32,
    pub(crate) grouping: Grouping,
}

/// What turns sums into moments, for rows of one length.
#[derive(Clone, Copy)]
pub(crate) struct Statistics<V, const CENTERED: bool> {
    /// `1/channels`
    per_channel: V,
    eps: V,
}

impl<V: Vector, const CENTERED: bool> Statistics<V, CENTERED> {
    #[inline(always)]
    pub(crate) fn new(channels: usize, eps_bits: u32) -> Self {
        let eps_bits = if CENTERED { eps_bits } else { plain_eps(eps_bits) };
        Self { per_channel: V::reciprocal_of(channels), eps: V::splat(f32::from_bits(eps_bits)) }
    }

    /// The curve for a row with these sums, or `None` if it is ill conditioned in any lane.
    #[inline(always)]
    pub(crate) fn standardize(self, sums: Sums<V>) -> Option<Standardize<V, CENTERED>> {
        let moments = self.moments(sums);
        if moments.are_well_conditioned() {
            Some(moments.standardize(moments.variance()))
        } else {
            None
        }
    }

    #[inline(always)]
    fn moments(self, sums: Sums<V>) -> Moments<V, CENTERED> {
        Moments {
            mean: if CENTERED { sums.values * self.per_channel } else { V::splat(0.0) },
            power: sums.squares.mul_add(self.per_channel, self.eps),
        }
    }
}

/// The search for a [`Rescale`] under which a row is well conditioned.
///
/// The first pivot lands within 13 u of the mean, and the second on the float nearest to it. No
/// value is nearer, so what is left of the mean is at most the spread. A row with NaN or ∞ uses up
/// its passes and stays NaN.
pub(super) struct Search<V, const CENTERED: bool> {
    /// The curve so far. Its `standardize` is set once the search has ended.
    pub(super) curve: Rescaled<V, CENTERED>,
    eps_bits: u32,
    /// The search's progress: 1 and 2 after the first and second new scale, 3 and 4 after the pivots.
    pub(super) passes: usize,
}

impl<V: Vector, const CENTERED: bool> Search<V, CENTERED> {
    #[inline(always)]
    pub(super) fn new(eps_bits: u32) -> Self {
        let (zero, one) = (V::splat(0.0), V::splat(1.0));
        let standardize = Standardize { factor: zero, offset: zero };
        let curve = Rescaled { standardize, rescale: Rescale { scale: one, pivot: zero } };
        Self { curve, eps_bits, passes: 0 }
    }

    /// Takes the sums under the present rescale. Returns whether they must be taken again.
    #[inline(always)]
    pub(super) fn advance(&mut self, channels: usize, sums: Sums<V>) -> bool {
        let Rescale { scale, pivot } = &mut self.curve.rescale;
        // Until the end a floor counts as an eps, which at most doubles the power.
        let floor_bit = if CENTERED { 0 } else { self.eps_bits & IS_FLOOR };
        let raw = Statistics::<V, CENTERED>::new(channels, self.eps_bits & !floor_bit);
        let eps = raw.eps * *scale * *scale;
        let moments = Statistics { eps, ..raw }.moments(sums);
        if self.passes < 2 && !moments.are_in_range() {
            *scale = *scale * moments.step_into_range();
            self.passes += 1;
        } else if self.passes < 4 && !moments.are_centered(0.0) {
            *pivot = *pivot + moments.mean;
            self.passes = self.passes.max(2) + 1;
        } else {
            let variance = match floor_bit {
                0 => moments.variance(),
                _ => (sums.squares * raw.per_channel).at_least(eps),
            };
            // Only a constant row has less. Its numerators are 0, so it gives the bias.
            let variance = variance.at_least(V::splat(f32::MIN_POSITIVE));
            self.curve.standardize = moments.standardize(variance);
            return false;
        }
        true
    }
}

#[derive(Clone, Copy)]
struct Moments<V, const CENTERED: bool> {
    mean: V,
    /// The mean square, plus eps.
    power: V,
}

impl<V: Vector, const CENTERED: bool> Moments<V, CENTERED> {
    #[inline(always)]
    fn are_well_conditioned(self) -> bool {
        if CENTERED {
            self.are_centered(SMALLEST_POWER) && self.power.all_at_most(V::splat(LARGEST_POWER))
        } else {
            self.are_in_range()
        }
    }

    #[inline(always)]
    fn are_in_range(self) -> bool {
        V::splat(SMALLEST_POWER).all_at_most(self.power)
            && self.power.all_at_most(V::splat(LARGEST_POWER))
    }

    /// Whether `8·mean² + margin ≤ variance + eps`.
    #[inline(always)]
    fn are_centered(self, margin: f32) -> bool {
        let least_power = (self.mean * self.mean).mul_add(V::splat(9.0), V::splat(margin));
        !CENTERED || least_power.all_at_most(self.power)
    }

    /// The factor by which to change the scale. A sum that overflowed is NaN, and steps down.
    #[inline(always)]
    fn step_into_range(self) -> V {
        let step = self.power.if_less(V::splat(LARGEST_POWER), V::splat(1.0), V::splat(STEP_DOWN));
        self.power.if_less(V::splat(SMALLEST_POWER), V::splat(STEP_UP), step)
    }

    #[inline(always)]
    fn variance(self) -> V {
        if CENTERED { self.mean.neg_mul_add(self.mean, self.power) } else { self.power }
    }

    #[inline(always)]
    fn standardize(self, variance: V) -> Standardize<V, CENTERED> {
        let factor = rsqrt_of_normal::<V, Precise>(variance);
        Standardize { factor, offset: self.mean * factor }
    }
}
