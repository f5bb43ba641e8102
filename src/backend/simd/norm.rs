//! Well-conditioned rows of a norm, overlapped: one row is written while the next is summed, so that
//! loads and stores flow together.
//!
//! Short rows also share their square root, a row in each lane, and long ones go one at a time. All
//! three schedules add in the same order and scale with the same instructions, so a row's bits do
//! not depend on which one it meets.
//!
//! In a layer with groups, each group is a row here, and takes its own part of the weights.

use super::map::{write_dense, write_rows};
use super::weights::Dense;
use crate::kernel::float::lanewise::{Group, Mapper, RowSums, Segment};
use crate::kernel::float::{
    Curve, FloatLoops, GROUP, Norm, Operands, Row, Stage, StageBuffers, Standardize, Statistics,
    Sums, Weighting,
};
use crate::lanes::{Dst, Lanes, MAX_WIDTH, Spans, Src, Vector, Walk, Weights, with_features};

/// In a row of up to this many groups of vectors, the root and the checks are much of the work.
const SHORT_ROW_GROUPS: usize = 4;
/// Beyond this many bytes, a second row would push the first out of the first-level cache.
const OVERLAPPED_ROW_BYTES: usize = 6 << 10;

/// Normalizes the well-conditioned rows, and hands each other one to the `driver`, with its sums.
#[inline(always)]
pub(super) fn schedule<L: FloatLoops, S: Stage, const CENTERED: bool>(
    norm: Norm<CENTERED>,
    operands @ Operands { buffers, weights, stage }: Operands<'_, S>,
    driver: impl Fn(&Row<'_, S>, Option<Sums<L::Vector>>),
) {
    let width = norm.group_width.unwrap_or(weights.channels());
    let statistics = Statistics::<L::Vector, CENTERED>::new(width, norm.eps_bits);
    let schedule = Schedule::<L, S, CENTERED> { statistics, weights, width, stage };
    let (mut left, mut in_batches) = (Rows { buffers, first: 0 }, true);
    while let Some((sums, Rows { buffers, first })) = schedule.run(in_batches, left) {
        if let Some(row) = operands.part(buffers, first, width).first_row() {
            driver(&row, Some(sums));
        }
        // A batch with an ill-conditioned row is summed in vain, so stop batching while those are frequent.
        in_batches = left.buffers.len() - buffers.len() >= L::Vector::WIDTH * width;
        left = Rows { buffers: buffers.part(width, usize::MAX), first: schedule.after(first) };
    }
}

/// Some rows, and the channel at which the first starts.
#[derive(Clone, Copy)]
struct Rows<'a, S: Stage> {
    buffers: StageBuffers<'a, S>,
    first: usize,
}

/// The sums of an ill-conditioned row, and the rows from that one on.
type Stop<'a, V, S> = (Sums<V>, Rows<'a, S>);

#[derive(Clone, Copy)]
struct Schedule<'w, L: FloatLoops, S: Stage, const CENTERED: bool> {
    statistics: Statistics<L::Vector, CENTERED>,
    weights: Weights<'w, S::Weight>,
    /// The length of a row.
    width: usize,
    stage: S,
}

impl<'w, V: Vector, L: FloatLoops<Vector = V>, S: Stage, const CENTERED: bool>
    Schedule<'w, L, S, CENTERED>
{
    /// Normalizes rows until one is ill conditioned.
    #[inline(always)]
    fn run<'a>(self, in_batches: bool, mut rows: Rows<'a, S>) -> Option<Stop<'a, V, S>> {
        let (width, group) = (self.width, GROUP * V::WIDTH);
        // Rows overlap only with `Dense` weights, and otherwise go one at a time.
        let dense = Dense::whole(self.weights).filter(|_| {
            width <= OVERLAPPED_ROW_BYTES / size_of::<S::Input>() && !rows.buffers.1.is_streamed()
        });
        let is_short = width <= SHORT_ROW_GROUPS * group && width.is_multiple_of(group);
        if const { V::WIDTH > 1 }
            && in_batches
            && is_short
            && let Some(dense) = dense
        {
            rows = with_features!(V, self.batches(rows, dense));
        }
        with_features!(V, self.rows(rows, dense))
    }

    /// The first channel of the next row.
    #[inline(always)]
    fn after(self, first: usize) -> usize {
        if first + self.width < self.weights.channels() { first + self.width } else { 0 }
    }

    /// The weights of exactly one row, so that the loops' trip counts are the same for all rows.
    #[inline(always)]
    fn weights_from<G: Weighting>(self, first: usize, weights: G) -> Option<G> {
        Walk::new(weights.part(first, usize::MAX)).exactly(self.width)
    }

    /// Takes as many rows at a time as there are lanes. A row has whole groups of vectors. Returns the rows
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
            let sums = L::sums::<_, CENTERED>(row, None);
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
    fn rows<'a>(
        self,
        all: Rows<'a, S>,
        dense: Option<Dense<'w, S::Weight, CENTERED>>,
    ) -> Option<Stop<'a, V, S>> {
        let (Rows { buffers, mut first }, width) = (all, self.width);
        let mut rows = Walk::new(buffers);
        loop {
            let mut row = rows.exactly(width)?;
            let mut sums = L::sums::<_, CENTERED>(row.0, None);
            loop {
                let Some(curve) = self.statistics.standardize(sums) else {
                    let buffers = buffers.part(rows.position() - width, usize::MAX);
                    return Some((sums, Rows { buffers, first }));
                };
                let (mapper, channel) = (Mapper(curve, self.stage), first);
                first = self.after(first);
                let next = if const { V::WIDTH > 1 } && dense.is_some() {
                    rows.exactly(width)
                } else {
                    None
                };
                let (Some(next), Some(dense)) = (next, dense) else {
                    match dense {
                        Some(dense) => write_dense::<V, _, S, CENTERED>(
                            &mapper,
                            row,
                            self.weights_from(channel, dense)?,
                        ),
                        None => write_rows::<V, _, S, true>(
                            &mapper,
                            row,
                            self.weights.part(channel, width),
                        ),
                    }
                    break;
                };
                let body = write_head::<V, S, _>(mapper, (row, self.weights_from(channel, dense)?));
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
                    with_features!(V, mapper.write_tail::<V, _>(body.part(done, width)));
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
