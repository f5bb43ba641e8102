//! The default loops over one row: a map and a sum, for any lanes.

use super::curve::{Curve, Rescale};
use super::stage::{Stage, StageBuffers, Weighting};
use super::sums::{CompensatedSums, GROUP, Sums};
use crate::element::Float;
use crate::lanes::{Lanes, Pair, Spans, Src, Vector, Walk, with_features};

/// Consecutive elements of one row, with the weights and biases of their channels.
pub(crate) type Segment<'a, S, G> = (StageBuffers<'a, S>, G);

/// Writes `stage(curve(x))` for each element of a segment.
#[derive(Clone, Copy)]
pub(crate) struct Mapper<C, S>(pub(crate) C, pub(crate) S);

impl<C: Curve, S: Stage> Mapper<C, S> {
    /// Writes the first `V::WIDTH` elements.
    #[inline(always)]
    pub(crate) fn write_lanes<V: Lanes, G: Weighting>(self, ((x, y), weights): Segment<S, G>) {
        let y = if G::MAY_STREAM { y } else { y.cached() };
        // A streamed output means that the input is too large for the caches too.
        if y.is_streamed() {
            V::prefetch(x.as_ptr().cast(), x.len() * size_of::<S::Input>());
        }
        self.1.write(y, self.0.at(x.load_in_order_of::<V, S::Order>()), weights);
    }

    /// Writes all elements. The tail runs the body's instructions, so an element's bits do not
    /// depend on its position. `self` is borrowed because a copy of the constants could stay in
    /// memory, and stall each short plane.
    #[inline(always)]
    pub(crate) fn write_all<V: Vector, G: Weighting>(&self, segment: Segment<S, G>) {
        let tail = self.write_blocks::<V, G>(segment);
        if tail.len() > 0 {
            with_features!(V, self.write_tail::<V, G>(tail));
        }
    }

    /// Writes the whole blocks, and returns the elements after them.
    #[inline(always)]
    pub(crate) fn write_blocks<'a, V: Vector, G: Weighting>(
        &self,
        segment: Segment<'a, S, G>,
    ) -> Segment<'a, S, G> {
        let mut walk = Walk::new(segment);
        if const { C::HAS_MANY_CONSTANTS && V::SPILLS_ARE_SLOW } {
            while let Some(pair) = walk.exactly(2 * V::WIDTH) {
                with_features!(V, self.write_lanes::<Pair<V>, G>(pair));
            }
        } else {
            while let Some(block) = walk.exactly(V::BLOCK) {
                with_features!(V, self.write_lanes::<V::Block, G>(block));
            }
        }
        walk.rest()
    }

    /// Writes all elements, one vector at a time.
    #[inline(always)]
    pub(crate) fn write_tail<V: Vector, G: Weighting>(self, segment: Segment<S, G>) {
        let mut walk = Walk::new(segment);
        while let Some(vector) = walk.up_to(V::WIDTH) {
            self.write_lanes::<V, G>(vector);
        }
    }
}

/// The sums of a row, in every lane.
#[inline(always)]
pub(crate) fn sum_row<V: Vector, T: Float, const CENTERED: bool>(
    row: Src<'_, T>,
    rescale: Option<&Rescale<V>>,
) -> Sums<V> {
    let mut sums = RowSums::<V, CENTERED>::new();
    match rescale {
        None => sums.finish(row, 0),
        Some(_) => add_row(&mut sums.groups, row, rescale),
    }
    sums.total()
}

/// The sums of a row, taken a step at a time. RMSNorm's have only the squares.
///
/// Those cannot cancel, and the root halves their error, so they may err by 43 u: eight vectors each add 33
/// of them plainly, which takes one instruction for each and no wait for the one before. The square, the
/// sum of the eight, the compensated sum of such runs and the sum of the lanes add 1, 3, 2 and 4 u.
pub(crate) struct RowSums<V, const CENTERED: bool> {
    groups: CompensatedSums<V>,
    squares: Pair<Group<V>>,
}

impl<V: Vector, const CENTERED: bool> RowSums<V, CENTERED> {
    /// The number of elements in a step.
    pub(crate) const STEP: usize = if CENTERED { 1 } else { 2 } * GROUP * V::WIDTH;
    /// The most elements that may be added between calls of [`end_run`](Self::end_run).
    pub(crate) const RUN: usize = if CENTERED { usize::MAX } else { 32 * Self::STEP };

    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { groups: CompensatedSums::new(), squares: Lanes::splat(-0.0) }
    }

    /// Adds one group. RMSNorm alternates between two sets of accumulators, so after a whole step
    /// each is back in its own registers.
    #[inline(always)]
    pub(crate) fn add_group(&mut self, group: Src<'_, impl Float>) {
        if CENTERED {
            return self.groups.add(sum_group(group, None));
        }
        let (x, Pair(first, second)) = (group.load::<Group<V>>(), self.squares);
        self.squares = Pair(second, x.mul_add(x, first));
    }

    #[inline(always)]
    pub(crate) fn end_run(&mut self) {
        if !CENTERED {
            self.groups.add(Sums { squares: self.run(), ..Sums::new() });
            self.squares = Lanes::splat(-0.0);
        }
    }

    /// Adds a row, whose first `done` elements were added as steps.
    #[inline(always)]
    pub(crate) fn finish(&mut self, row: Src<'_, impl Float>, done: usize) {
        let (mut left, mut room) = (row.part(done, usize::MAX), Self::RUN - done % Self::RUN);
        if CENTERED {
            return self.add_rest(left);
        }
        loop {
            let mut steps = Walk::new(left.part(0, room));
            while let Some(step) = steps.exactly(Self::STEP) {
                with_features!(V, self.add_group(step));
                with_features!(V, self.add_group(step.part(GROUP * V::WIDTH, Self::STEP)));
            }
            if left.len() < room {
                return self.add_rest(steps.rest());
            }
            core::hint::cold_path();
            self.end_run();
            (left, room) = (left.part(room, usize::MAX), Self::RUN);
        }
    }

    /// Adds the elements after the steps so far. For RMSNorm they must be less than one step.
    #[inline(always)]
    pub(crate) fn add_rest(&mut self, rest: Src<'_, impl Float>) {
        if CENTERED {
            return add_row(&mut self.groups, rest, None);
        }
        let mut walk = Walk::new(rest);
        if rest.len() == 0 {
            return;
        }
        let Pair(first, second) = &mut self.squares;
        if let Some(group) = walk.exactly(GROUP * V::WIDTH) {
            let x: Group<V> = group.load();
            *first = x.mul_add(x, *first);
        }
        while let Some(vector) = walk.up_to(V::WIDTH) {
            let (x, Pair(Pair(a, b), Pair(c, d))) = (vector.load::<V>(), *second);
            *second = Pair(Pair(b, c), Pair(d, x.mul_add(x, a)));
        }
    }

    #[inline(always)]
    fn run(&self) -> V {
        let Pair(first, second) = self.squares.0 + self.squares.1;
        let Pair(first, second) = first + second;
        first + second
    }

    #[inline(always)]
    pub(crate) fn total(self) -> Sums<V> {
        let mut sums = self.groups.total();
        if !CENTERED {
            sums.squares = sums.squares + self.run();
        }
        sums.across_lanes().needed_if::<CENTERED>()
    }
}

#[inline(always)]
fn add_row<V: Vector, T: Float>(
    sums: &mut CompensatedSums<V>,
    row: Src<'_, T>,
    rescale: Option<&Rescale<V>>,
) {
    let mut walk = Walk::new(row);
    while let Some(group) = walk.exactly(GROUP * V::WIDTH) {
        sums.add(sum_group(group, rescale));
    }
    if let Some(tail) = walk.up_to(GROUP * V::WIDTH) {
        let (mut group, mut walk) = (Sums::new(), Walk::new(tail));
        while let Some(x) = walk.up_to(V::WIDTH) {
            group.add(match rescale {
                // The lanes past the end would hold `−pivot`, so clear them.
                Some(rescale) => rescale.apply(x.load()).keep_first(x.len()),
                None => x.load(),
            });
        }
        sums.add(group);
    }
}

/// A group of [`GROUP`] vectors.
pub(crate) type Group<V> = Pair<Pair<V>>;

#[inline(always)]
pub(crate) fn sum_group<V: Vector, T: Float>(
    group: Src<'_, T>,
    rescale: Option<&Rescale<V>>,
) -> Sums<V> {
    let Pair(Pair(a, b), Pair(c, d)): Group<V> = group.load();
    Sums::of(match rescale {
        Some(rescale) => [rescale.apply(a), rescale.apply(b), rescale.apply(c), rescale.apply(d)],
        None => [a, b, c, d],
    })
}
