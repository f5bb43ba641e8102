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
    /// The first `V::WIDTH` elements.
    #[inline(always)]
    pub(crate) fn write_lanes<V: Lanes, G: Weighting>(self, ((x, y), weights): Segment<S, G>) {
        let y = if G::MAY_STREAM { y } else { y.cached() };
        // An input as large as a streamed output comes from memory.
        if y.is_streamed() {
            V::prefetch(x.as_ptr().cast(), x.len() * size_of::<S::Input>());
        }
        self.1.write(y, self.0.at(x.load_in_order_of::<V, S::Order>()), weights);
    }

    /// All elements. The tail runs the body's instructions, so an element's bits do not depend on
    /// its place.
    #[inline(always)]
    pub(crate) fn write_all<V: Vector, G: Weighting>(self, segment: Segment<S, G>) {
        let mut walk = Walk::new(segment);
        while let Some(block) = walk.exactly(V::BLOCK) {
            with_features!(V, self.write_lanes::<V::Block, G>(block));
        }
        with_features!(V, self.write_tail::<V, G>(walk.rest()));
    }

    /// All elements, one vector at a time.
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
pub(crate) fn sum_row<V: Vector, T: Float>(
    row: Src<'_, T>,
    rescale: Option<&Rescale<V>>,
) -> Sums<V> {
    let mut sums = CompensatedSums::new();
    add_row(&mut sums, row, rescale);
    sums.total().across_lanes()
}

#[inline(always)]
pub(crate) fn add_row<V: Vector, T: Float>(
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
                // The pivot must not count for the lanes past the end.
                Some(rescale) => rescale.apply(x.load()).keep_first(x.len()),
                None => x.load(),
            });
        }
        sums.add(group);
    }
}

/// [`GROUP`] vectors.
pub(crate) type Group<V> = Pair<Pair<V>>;

#[inline(always)]
pub(crate) fn sum_group<V: Vector, T: Float>(
    group: Src<'_, T>,
    rescale: Option<&Rescale<V>>,
) -> Sums<V> {
    let Pair(Pair(a, b), Pair(c, d)): Group<V> = group.load();
    let mut sums = Sums::new();
    let vectors: [V; GROUP] = [a, b, c, d];
    for x in vectors {
        sums.add(match rescale {
            Some(rescale) => rescale.apply(x),
            None => x,
        });
    }
    sums
}
