//! The mean and variance of a row, for every finite input.
//!
//! One pass sums `x` and `x²`. That is accurate if the squares stay in range and the mean is small
//! beside the spread, which [`Moments::are_sound`] tests. Other rows are measured again in a
//! [`Frame`] that makes them so.
//!
//! To first order, in units of u = 2^-24: four terms are added plainly and the groups with
//! compensation, so each sum is within 13 u of its absolute terms. With `mean² ≤ variance/8`, the
//! mean is within 13 u of the spread and the spread within 13 u of itself. The root and the
//! scaling add 6 u, for 32 u against a contract of 33.5 u.

use super::sums::Terms;
use crate::math::{pow2, rsqrt_of_normal};
use crate::simd::{Lanes, Vector, Words};
use crate::tier::Precise;

/// Below this mean square, a variance of one last place in one channel could be subnormal.
const SMALLEST_POWER: f32 = pow2(-50);
/// Above this mean square, the sum of a long row could overflow.
const LARGEST_POWER: f32 = pow2(108);
/// Two steps down bring 2^128 into range. Each leaves a power above 1, so a value that underflows
/// in the frame has a result that underflows too. Helium needs that, since it flushes such a value.
const STEP_DOWN: f32 = pow2(-38);
/// Two steps up bring 2^-149 within reach, and one leaves `SMALLEST_POWER` in range.
const STEP_UP: f32 = pow2(60);

/// The change of variable `x·scale − pivot`. The scale is a power of two, so it is exact.
#[derive(Clone, Copy)]
pub(super) struct Frame<V> {
    pub(super) scale: V,
    pub(super) pivot: V,
}

impl<V: Lanes> Frame<V> {
    #[inline(always)]
    pub(super) fn identity() -> Self {
        Self { scale: V::splat(1.0), pivot: V::splat(0.0) }
    }

    #[inline(always)]
    pub(super) fn of(self, x: V) -> V {
        x.mul_sub(self.scale, self.pivot)
    }
}

impl<V: Vector> Frame<V> {
    /// The first lane's frame, in all of `U`'s lanes.
    #[inline(always)]
    pub(super) fn spread<U: Lanes>(self) -> Frame<U> {
        Frame { scale: U::splat(self.scale.first()), pivot: U::splat(self.pivot.first()) }
    }
}

/// Values that can be summed again: one row for all lanes, or a row for each.
pub(super) trait Samples<V>: Copy {
    fn sum(self, frame: Frame<V>) -> Terms<V>;
}

/// `1/channels`
#[inline(always)]
fn per_channel<V: Vector>(channels: usize) -> V {
    if cfg!(microcontroller) {
        // The lane may have an FPU that the compiler has not. No slice is too long for an `i32` here.
        V::splat(1.0) / V::from_words(Words::splat(channels as i32))
    } else {
        V::splat(1.0 / channels as f32)
    }
}

/// What turns sums into moments. Without `CENTERED` the mean is taken as zero.
#[derive(Clone, Copy)]
pub(super) struct Gauge<V, const CENTERED: bool> {
    per_channel: V,
    eps: V,
}

#[derive(Clone, Copy)]
pub(super) struct Moments<V, const CENTERED: bool> {
    mean: V,
    /// The mean square, plus eps.
    power: V,
}

impl<V: Vector, const CENTERED: bool> Gauge<V, CENTERED> {
    #[inline(always)]
    pub(super) fn new(channels: usize, eps: f32) -> Self {
        Self { per_channel: per_channel(channels), eps: V::splat(eps) }
    }

    #[inline(always)]
    pub(super) fn moments(self, sums: Terms<V>) -> Moments<V, CENTERED> {
        Moments {
            mean: if CENTERED { sums.values * self.per_channel } else { V::splat(0.0) },
            power: sums.squares.mul_add(self.per_channel, self.eps),
        }
    }

    /// Finds a frame in which the moments are accurate, starting from those of the raw values.
    ///
    /// The first pivot lands within 13 u of the mean and the second on the float nearest to it.
    /// No value is nearer, so what is left of the mean is at most the spread. A row with NaN or ∞
    /// uses up its passes and stays NaN.
    #[inline(always)]
    pub(super) fn settle(
        self,
        samples: impl Samples<V>,
        mut moments: Moments<V, CENTERED>,
    ) -> (Frame<V>, Moments<V, CENTERED>) {
        let mut search = Search::new();
        while search.improves_on(moments) {
            moments = self.in_frame(search.frame).moments(samples.sum(search.frame));
        }
        (search.frame, moments)
    }

    #[inline(always)]
    pub(super) fn in_frame(self, frame: Frame<V>) -> Self {
        Self { eps: self.eps * frame.scale * frame.scale, ..self }
    }
}

/// A frame, and how far the search for it is.
pub(super) struct Search<V> {
    pub(super) frame: Frame<V>,
    /// Up to two rescales count 1 and 2, and up to two pivots after them 3 and 4.
    pub(super) passes: usize,
}

impl<V: Vector> Search<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { frame: Frame::identity(), passes: 0 }
    }

    /// Takes the moments in the present frame, and returns whether it changed that.
    #[inline(always)]
    pub(super) fn improves_on<const CENTERED: bool>(
        &mut self,
        moments: Moments<V, CENTERED>,
    ) -> bool {
        if self.passes < 2 && !moments.are_in_range() {
            self.frame.scale = self.frame.scale * moments.step_into_range();
            self.passes += 1;
        } else if self.passes < 4 && !moments.are_centered(0.0) {
            self.frame.pivot = self.frame.pivot + moments.mean;
            self.passes = self.passes.max(2) + 1;
        } else {
            return false;
        }
        true
    }
}

impl<V: Vector, const CENTERED: bool> Moments<V, CENTERED> {
    /// Whether the raw values need no frame.
    #[inline(always)]
    pub(super) fn are_sound(self) -> bool {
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

    /// A sum that overflowed is NaN, and steps down.
    #[inline(always)]
    fn step_into_range(self) -> V {
        let step = self.power.if_less(V::splat(LARGEST_POWER), V::splat(1.0), V::splat(STEP_DOWN));
        self.power.if_less(V::splat(SMALLEST_POWER), V::splat(STEP_UP), step)
    }

    #[inline(always)]
    pub(super) fn standardizer(self) -> Standardizer<V, CENTERED> {
        let variance =
            if CENTERED { self.mean.neg_mul_add(self.mean, self.power) } else { self.power };
        // Only a constant row falls under the floor. Its numerators are 0, so it gives the bias.
        let factor = rsqrt_of_normal::<V, Precise>(variance.at_least(V::splat(f32::MIN_POSITIVE)));
        Standardizer { factor, offset: self.mean * factor }
    }
}

/// The map `x·factor − offset`, to a spread of 1 and, if `CENTERED`, a mean of 0.
#[derive(Clone, Copy)]
pub(crate) struct Standardizer<V, const CENTERED: bool> {
    pub(super) factor: V,
    pub(super) offset: V,
}

impl<V: Lanes, const CENTERED: bool> Standardizer<V, CENTERED> {
    #[inline(always)]
    pub(super) fn of(self, x: V) -> V {
        if CENTERED { x.mul_sub(self.factor, self.offset) } else { x * self.factor }
    }
}

impl<V: Vector, const CENTERED: bool> Standardizer<V, CENTERED> {
    /// The first lane's map, in all of `U`'s lanes.
    #[inline(always)]
    pub(super) fn spread<U: Lanes>(self) -> Standardizer<U, CENTERED> {
        Standardizer {
            factor: U::splat(self.factor.first()),
            offset: U::splat(self.offset.first()),
        }
    }
}
