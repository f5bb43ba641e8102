//! Sums whose error does not grow with their length.

use crate::lanes::{Lanes, Vector};

/// How many terms of a lane are added before compensation.
pub(crate) const GROUP: usize = 4;

/// Sums of the values and of their squares.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Sums<V> {
    pub(crate) values: V,
    pub(crate) squares: V,
}

impl<V: Vector> Sums<V> {
    /// −0 is the identity of addition, so the compiler drops the first add.
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { values: V::splat(-0.0), squares: V::splat(-0.0) }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, x: V) {
        *self = Self { values: self.values + x, squares: x.mul_add(x, self.squares) };
    }

    #[inline(always)]
    pub(crate) fn of<const N: usize>(vectors: [V; N]) -> Self {
        let mut sums = Self::new();
        for x in vectors {
            sums.add(x);
        }
        sums
    }

    #[inline(always)]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self { values: self.values + other.values, squares: self.squares + other.squares }
    }

    /// Kahan's step: adds a group, and leaves in it what the rounding lost, for the next to start from.
    #[inline(always)]
    pub(crate) fn absorb(&mut self, group: &mut Self) {
        let next = self.plus(*group);
        let taken =
            Self { values: self.values - next.values, squares: self.squares - next.squares };
        (*self, *group) = (next, taken.plus(*group));
    }

    /// Drops the sum of the values unless `CENTERED`, so that the compiler drops its additions.
    #[inline(always)]
    pub(crate) fn needed_if<const CENTERED: bool>(self) -> Self {
        if CENTERED { self } else { Self { values: V::splat(0.0), ..self } }
    }

    #[inline(always)]
    pub(crate) fn across_lanes(self) -> Self {
        Self { values: self.values.sum_lanes(), squares: self.squares.sum_lanes() }
    }
}

/// Running sums of groups, with what their roundings lost.
///
/// Unlike Kahan's sum, the loss is not fed back, so each group waits for one add and not four.
/// An infinity, met or reached, turns the loss into NaN.
#[derive(Clone, Copy)]
pub(crate) struct CompensatedSums<V> {
    rounded: Sums<V>,
    lost: Sums<V>,
}

impl<V: Vector> CompensatedSums<V> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { rounded: Sums::new(), lost: Sums::new() }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, group: Sums<V>) {
        add_compensated(&mut self.rounded.values, &mut self.lost.values, group.values);
        add_compensated(&mut self.rounded.squares, &mut self.lost.squares, group.squares);
    }

    /// [`add`](Self::add), which skips the sum of the values unless `CENTERED`.
    #[inline(always)]
    #[allow(dead_code, reason = "only CPUs keep their sums in memory")]
    pub(crate) fn add_needed<const CENTERED: bool>(&mut self, group: Sums<V>) {
        match CENTERED {
            true => self.add(group),
            false => {
                add_compensated(&mut self.rounded.squares, &mut self.lost.squares, group.squares)
            }
        }
    }

    /// Moves what was lost into the sums, as far as it fits. Done after each of 2^24 terms, it keeps
    /// the rest so small that rounding it costs one more `u` in all.
    #[inline(always)]
    pub(crate) fn carry(&mut self) {
        let lost = core::mem::replace(&mut self.lost, Sums::new());
        self.add(lost);
    }

    #[inline(always)]
    pub(crate) fn total(self) -> Sums<V> {
        self.rounded.plus(self.lost)
    }
}

#[inline(always)]
pub(super) fn add_compensated<V: Lanes>(sum: &mut V, lost: &mut V, term: V) {
    let next = *sum + term;
    *lost = *lost + ((*sum - next) + term);
    *sum = next;
}
