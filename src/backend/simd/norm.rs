//! Well-conditioned rows of a norm, overlapped: one row is written while the next is summed, so that
//! loads and stores flow together.
//!
//! Short rows also share their square root, a row in each lane, and long ones go one at a time. All
//! three schedules add in the same order and scale with the same instructions, so a row's bits do
//! not depend on which one it meets.
//!
//! In a layer with groups, each group is a row here, and takes its own part of the weights.

use crate::kernel::float::lanewise::{Group, Mapper, RowSums, Segment, sum_row};
use crate::kernel::float::{
    Curve, GROUP, Stage, StageBuffers, Standardize, Statistics, Sums, Weighting,
};
use crate::lanes::{Dst, MAX_WIDTH, Spans, Src, Vector, Walk, with_features};

/// Up to this many groups, the root and the tests are much of a row's work.
const SHORT_ROW_GROUPS: usize = 4;
/// Beyond this many bytes, a second row would push the first out of the first-level cache.
const OVERLAPPED_ROW_BYTES: usize = 6 << 10;

/// Some rows, and the channel at which the first starts.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a, S: Stage> {
    pub(super) buffers: StageBuffers<'a, S>,
    pub(super) first: usize,
}

/// The sums of an ill-conditioned row, and the rows from that one on.
type Stop<'a, V, S> = (Sums<V>, Rows<'a, S>);

#[derive(Clone, Copy)]
pub(super) struct Schedule<V, S, const CENTERED: bool> {
    pub(super) statistics: Statistics<V, CENTERED>,
    /// Of the layer.
    pub(super) channels: usize,
    /// Of a row.
    pub(super) width: usize,
    pub(super) stage: S,
}

impl<V: Vector, S: Stage, const CENTERED: bool> Schedule<V, S, CENTERED> {
    /// Normalizes rows until one is ill conditioned.
    #[inline(always)]
    pub(super) fn run<'a, G: Weighting>(
        self,
        in_batches: bool,
        mut rows: Rows<'a, S>,
        weights: G,
    ) -> Option<Stop<'a, V, S>> {
        let (width, group) = (self.width, GROUP * V::WIDTH);
        let is_short = width <= SHORT_ROW_GROUPS * group && width.is_multiple_of(group);
        if V::WIDTH > 1 && in_batches && is_short {
            rows = with_features!(V, self.batches(rows, weights));
        }
        with_features!(V, self.rows(rows, weights))
    }

    /// The first channel of the next row.
    #[inline(always)]
    pub(super) fn after(self, first: usize) -> usize {
        if first + self.width < self.channels { first + self.width } else { 0 }
    }

    /// Exactly one row's, so that the loops' counts are the same for all rows.
    #[inline(always)]
    fn weights_from<G: Weighting>(self, first: usize, weights: G) -> Option<G> {
        Walk::new(weights.part(first, usize::MAX)).exactly(self.width)
    }

    /// Takes as many rows at a time as there are lanes. They must be whole groups. Returns the rows
    /// that are left: the last batch, or all from the first batch with an ill-conditioned row.
    #[inline(always)]
    fn batches<'a>(self, all: Rows<'a, S>, weights: impl Weighting) -> Rows<'a, S> {
        let (Rows { buffers, mut first }, width) = (all, self.width);
        let (mut batches, len) = (Walk::new(buffers), V::WIDTH * width);
        let (Some(mut batch), Some(mut next)) = (batches.exactly(len), batches.exactly(len)) else {
            return all;
        };
        let (mut values, mut squares) = ([0.0; MAX_WIDTH], [0.0; MAX_WIDTH]);
        let mut rows = Walk::new(batch.0);
        for (values, squares) in values.iter_mut().zip(&mut squares) {
            let Some(row) = rows.exactly(width) else { break };
            let sums = with_features!(V, sum_row::<V, _, CENTERED>(row, None));
            (*values, *squares) = (sums.values.first(), sums.squares.first());
        }
        let mut done = 0;
        while let Some(Standardize { factor, offset }) = self.statistics.standardize(Sums {
            values: Src::new(&values).load(),
            squares: Src::new(&squares).load(),
        }) {
            let (factors, offsets) = (to_array(factor), to_array(offset));
            let mut rows = Walk::new((batch, next.0));
            let by_row = factors.iter().zip(&offsets).zip(values.iter_mut().zip(&mut squares));
            for ((&factor, &offset), (values, squares)) in by_row {
                let Some((row, ahead)) = rows.exactly(width) else { break };
                let Some(weights) = self.weights_from(first, weights) else { break };
                let mapper = Mapper(Standardize::<f32, CENTERED> { factor, offset }, self.stage);
                let row = (row, weights);
                let mut sums = RowSums::<V, CENTERED>::new();
                let done = with_features!(V, write_while_summing(mapper, (row, ahead), &mut sums));
                if !CENTERED
                    && let Some((group, ahead)) =
                        Walk::new((row, ahead).part(done, width)).exactly(GROUP * V::WIDTH)
                {
                    with_features!(V, sums.add_rest(ahead));
                    with_features!(V, mapper.write_lanes::<Group<V>, _>(group));
                }
                let sums = sums.total();
                (*values, *squares) = (sums.values.first(), sums.squares.first());
                first = self.after(first);
            }
            done += len;
            let Some(after) = batches.exactly(len) else { break };
            (batch, next) = (next, after);
        }
        Rows { buffers: buffers.part(done, usize::MAX), first }
    }

    #[inline(always)]
    fn rows<'a, G: Weighting>(self, all: Rows<'a, S>, weights: G) -> Option<Stop<'a, V, S>> {
        let (Rows { buffers, mut first }, width) = (all, self.width);
        let from_memory = G::MAY_STREAM && buffers.1.is_streamed();
        let fits = width <= OVERLAPPED_ROW_BYTES / size_of::<S::Input>();
        let overlap = V::WIDTH > 1 && (from_memory || fits);
        let mut rows = Walk::new(buffers);
        loop {
            let mut row = rows.exactly(width)?;
            let mut sums = with_features!(V, sum_row::<V, _, CENTERED>(row.0, None));
            loop {
                let Some(curve) = self.statistics.standardize(sums) else {
                    let buffers = buffers.part(rows.position() - width, usize::MAX);
                    return Some((sums, Rows { buffers, first }));
                };
                let (mapper, segment) =
                    (Mapper(curve, self.stage), (row, self.weights_from(first, weights)?));
                first = self.after(first);
                let Some(next) = (if overlap { rows.exactly(width) } else { None }) else {
                    mapper.write_all::<V, G>(segment);
                    break;
                };
                let body = write_head::<V, S, G>(mapper, segment);
                let (mut partial, mut done) = (RowSums::<V, CENTERED>::new(), 0);
                loop {
                    let run = (body, next.0).part(done, RowSums::<V, CENTERED>::RUN);
                    done += with_features!(V, write_while_summing(mapper, run, &mut partial));
                    if CENTERED || run.len() < RowSums::<V, CENTERED>::RUN {
                        break;
                    }
                    partial.end_run();
                }
                if done < width {
                    with_features!(V, mapper.write_tail::<V, G>(body.part(done, width)));
                    with_features!(V, partial.finish(next.0, done));
                }
                (row, sums) = (next, partial.total());
            }
        }
    }
}

#[inline(always)]
fn to_array<V: Vector>(lanes: V) -> [f32; MAX_WIDTH] {
    let mut array = [0.0; MAX_WIDTH];
    Dst::new(&mut array).store(lanes);
    array
}

/// Writes the elements before the output's first aligned vector, and returns the others. A large
/// `Vec` often starts 16 bytes into a cache line, which would split every other store. A head that
/// is not whole pieces of 16 bytes costs more than it saves.
#[inline(always)]
fn write_head<'a, V: Vector, S: Stage, G: Weighting>(
    mapper: Mapper<impl Curve, S>,
    segment @ ((_, y), _): Segment<'a, S, G>,
) -> Segment<'a, S, G> {
    let (mut walk, size) = (Walk::new(segment), size_of::<S::Output>());
    let bytes = y.as_src().as_ptr().addr().wrapping_neg() % (V::WIDTH * size);
    if bytes > 0
        && bytes.is_multiple_of(16)
        && let Some(head) = walk.exactly(bytes / size)
    {
        with_features!(V, mapper.write_lanes::<V, G>(head));
    }
    walk.rest()
}

/// Writes the whole steps of one row, and sums as many of the next. Returns the number of elements done.
#[inline(always)]
fn write_while_summing<V: Vector, S: Stage, G: Weighting, const CENTERED: bool>(
    mapper: Mapper<impl Curve, S>,
    spans: (Segment<'_, S, G>, Src<'_, S::Input>),
    sums: &mut RowSums<V, CENTERED>,
) -> usize {
    let mut steps = Walk::new(spans);
    while let Some(step) = steps.exactly(RowSums::<V, CENTERED>::STEP) {
        let mut groups = Walk::new(step);
        while let Some((group, ahead)) = groups.exactly(GROUP * V::WIDTH) {
            with_features!(V, sums.add_group(ahead));
            with_features!(V, mapper.write_lanes::<Group<V>, G>(group));
        }
    }
    steps.position()
}
