//! The loop that writes `stage(curve(x))` for whole rows. Every driver calls this one copy.

use super::weights::Dense;
use crate::kernel::float::lanewise::Mapper;
use crate::kernel::float::{Curve, CurveKind, Stage, StageBuffers, Weighting};
use crate::lanes::{Pair, Spans, Vector, Walk, Weights, shared, with_features};

/// Writes whole rows. Only RMSNorm's loop is short enough to earn a copy without biases.
///
/// With `ANY_LENGTH` false, a row has at most `NEUTRAL_RUN` channels.
#[inline(always)]
pub(super) fn write_rows<V: Vector, C: Curve, S: Stage, const ANY_LENGTH: bool>(
    Mapper(curve, stage): &Mapper<C, S>,
    buffers: StageBuffers<'_, S>,
    weights: Weights<'_, S::Weight>,
) {
    if const { matches!(C::KIND, Some(CurveKind::Scale)) } && weights.slices().1.is_none() {
        write_weighted::<V, _, S, false, ANY_LENGTH>(&Mapper(*curve, *stage), buffers, weights);
    } else {
        write_weighted::<V, _, S, true, ANY_LENGTH>(
            &Mapper(curve.shared(), *stage),
            buffers,
            weights,
        );
    }
}

#[inline(always)]
fn write_weighted<V: Vector, C: Curve, S: Stage, const BIASED: bool, const ANY_LENGTH: bool>(
    mapper: &Mapper<C, S>,
    buffers: StageBuffers<'_, S>,
    weights: Weights<'_, S::Weight>,
) {
    let dense = Dense::<_, BIASED>::of(weights);
    if ANY_LENGTH && dense.len() != weights.channels() {
        // These copies leave the usual path's values in registers.
        let (buffers, weights) = (buffers.part(0, usize::MAX), weights.part(0, usize::MAX));
        return write_runs::<V, C, S, BIASED>(mapper, buffers, weights);
    }
    write_dense::<V, C, S, BIASED>(mapper, buffers, dense);
}

/// A curve with rare branches goes one vector at a time, which keeps them out of the blocks' loop.
#[inline(always)]
pub(super) fn write_dense<V: Vector, C: Curve, S: Stage, const BIASED: bool>(
    shared: &Mapper<C, S>,
    buffers: StageBuffers<'_, S>,
    dense: Dense<'_, S::Weight, BIASED>,
) {
    shared!(V, {
        let (mapper, dense, mut rows) = (*shared, dense, Walk::new(buffers));
        if !mapper.0.is_branch_free() {
            while let Some(row) = rows.up_to(dense.len()) {
                with_features!(V, mapper.write_tail::<V, _>((row, dense)));
            }
            return;
        }
        while let Some(row) = rows.up_to(dense.len()) {
            let tail = if const {
                cfg!(sse2)
                    && V::WIDTH > 1
                    && S::IS_AFFINE
                    && !matches!(C::KIND, Some(CurveKind::Rescaled))
            } && row.1.is_streamed()
            {
                (row, dense).part(stream::<V, C, S>(shared, row, dense.streaming()), usize::MAX)
            } else {
                mapper.write_blocks::<V, _>((row, dense))
            };
            // Whole vectors that overlap the blocks are faster than a partial one.
            let tail = match row.len().checked_sub(tail.len().next_multiple_of(V::WIDTH)) {
                Some(start) if S::IS_APART => (row, dense).part(start, usize::MAX),
                _ => tail,
            };
            if tail.len() > 0 {
                with_features!(V, mapper.write_tail::<V, _>(tail));
            }
        }
    });
}

/// Writes rows in runs, since they are longer than the neutral values that stand in for their weights.
#[inline(never)]
fn write_runs<V: Vector, C: Curve, S: Stage, const BIASED: bool>(
    mapper: &Mapper<C, S>,
    buffers: StageBuffers<'_, S>,
    weights: Weights<'_, S::Weight>,
) {
    let (mut runs, mut first) = (Walk::new(buffers), 0);
    while let dense = Dense::of(weights.part(first, usize::MAX))
        && let Some(run) = runs.up_to(dense.len())
    {
        write_dense::<V, C, S, BIASED>(mapper, run, dense);
        first = if first + dense.len() < weights.channels() { first + dense.len() } else { 0 };
    }
}

/// Writes a row's whole pairs of vectors, and returns their length. Out of line, it takes no registers
/// from the usual loop.
#[cold]
#[inline(never)]
fn stream<V: Vector, C: Curve, S: Stage>(
    mapper: &Mapper<C, S>,
    row: StageBuffers<'_, S>,
    weights: impl Weighting,
) -> usize {
    with_features!(V, {
        let (mapper, mut pairs) = (*mapper, Walk::new((row, weights)));
        while mapper.0.is_branch_free()
            && let Some(pair) = pairs.exactly(2 * V::WIDTH)
        {
            with_features!(V, mapper.write_lanes::<Pair<V>, _>(pair));
        }
        pairs.position()
    })
}

/// On x86, an output that is too large to stay in cache, and is not the input itself, goes straight
/// to memory. That saves reading each line before it is overwritten, a third of the traffic.
///
/// # Safety
/// `write` does not read the output.
#[inline(always)]
pub(super) unsafe fn streamed_if_large<S: Stage>(
    (x, y): StageBuffers<'_, S>,
    write: impl FnOnce(StageBuffers<'_, S>),
) {
    const LARGER_THAN_CACHES: usize = 16 << 20;
    let streams = cfg!(sse2)
        && y.len() >= LARGER_THAN_CACHES / size_of::<S::Output>()
        && y.as_src().as_ptr().addr() != x.as_ptr().addr();
    // SAFETY: nothing reads the output before the fence below.
    write((x, if streams { unsafe { y.streamed() } } else { y }));
    #[cfg(sse2)]
    if streams {
        // SAFETY: the target has SSE2.
        unsafe { core::arch::asm!("sfence", options(nostack, preserves_flags)) };
    }
}
