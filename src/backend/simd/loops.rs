//! The row operations on vectors of any width.

use super::columns::normalize_tile;
use super::norm::{Rows, Schedule};
use super::quantize::Quantizes;
use crate::backend::scalar::Word;
use crate::element::Float;
use crate::kernel::float::lanewise::{Mapper, sum_row};
use crate::kernel::float::steps::{Pass, StepRow};
use crate::kernel::float::{
    Channel, Curve, CurveKind, FloatLoops, Norm, Operands, Planes, Row, Stage, StageBuffers,
    Statistics, Sums, Weighting,
};
use crate::kernel::integer::IntegerLoops;
use crate::lanes::{Lanes, Repeat, Spans, Src, Vector, Walk, with_features};
use core::marker::PhantomData;

#[derive(Clone, Copy)]
pub(in crate::backend) struct Simd<V>(PhantomData<V>);

impl<V: Vector> IntegerLoops for Simd<V> {
    type Vector = V;
    type Word = Word;
}

impl<V: Quantizes> FloatLoops for Simd<V> {
    type Vector = V;

    #[inline(always)]
    fn quantize_row<C: Curve, T: Float, W: Float>(
        curve: &C,
        row: &StepRow<'_, T, W>,
        pass: Pass<'_>,
    ) -> u32 {
        V::quantize_row(curve, row, pass)
    }

    #[inline(always)]
    fn map_rows<C: Curve, S: Stage>(curve: C, operands: Operands<'_, S>) {
        #[inline(always)]
        fn map<V: Vector, S: Stage>(
            mapper: Mapper<impl Curve, S>,
            (buffers, channels): (StageBuffers<'_, S>, usize),
            weights: impl Weighting,
        ) {
            let mut rows = Walk::new(buffers);
            while let Some(row) = rows.up_to(channels) {
                mapper.write_all::<V, _>((row, weights));
            }
        }
        let (operands, mapper) = (streamed_if_large(operands), Mapper(curve, operands.stage));
        let rows = (operands.buffers, operands.weights.channels());
        match Dense::<_, true>::of(operands) {
            Some(weights) if curve.is_usual() => map::<V, S>(mapper, rows, weights),
            _ => map::<V, S>(mapper, rows, operands.weights.spans()),
        }
        fence(operands);
    }

    /// A norm's planes are often short, so those of whole vectors get a loop that tests nothing.
    #[inline(always)]
    fn map_planes<C: Curve, S: Stage>(curve: &C, planes: &Planes<'_, S>) {
        let (mapper, weights) = (Mapper(*curve, planes.stage()), planes.weights());
        if const { matches!(C::KIND, Some(CurveKind::Standardize)) }
            && planes.positions().is_multiple_of(V::WIDTH)
            && let (Some(_), Some(_)) = weights.slices()
        {
            let (mut vectors, per_plane) =
                (Walk::new(planes.buffers()), planes.positions() / V::WIDTH);
            for channel in 0..weights.channels() {
                let weights = Repeat(Channel::of(weights, channel));
                for _ in 0..per_plane {
                    let Some(vector) = vectors.exactly(V::WIDTH) else { return };
                    with_features!(V, mapper.write_lanes::<V, _>((vector, weights)));
                }
            }
            return;
        }
        for (channel, plane) in planes.iter() {
            mapper.write_all::<V, _>((plane, Repeat(Channel::of(weights, channel))));
        }
    }

    #[inline(always)]
    fn normalize_rows<S: Stage, const CENTERED: bool>(
        norm: Norm<CENTERED>,
        operands: Operands<'_, S>,
        driver: impl Fn(&Row<'_, S>, Option<Sums<V>>),
    ) {
        // A decoder calls with one row, for which setting up the schedule would take a tenth of the time.
        let Operands { buffers, weights, stage } = operands;
        if V::WIDTH > 1
            && norm.group_width.is_none()
            && buffers.len() == weights.channels()
            && let Some(dense) = Dense::<_, CENTERED>::of(operands)
            && let Some(curve) = Statistics::<V, CENTERED>::new(buffers.len(), norm.eps_bits)
                .standardize(with_features!(V, sum_row::<V, _, CENTERED>(buffers.0, None)))
        {
            return Mapper(curve, stage).write_all::<V, _>((buffers, dense));
        }
        schedule(norm, operands, driver);
    }

    #[inline(always)]
    fn normalize_columns<S: Stage, const CENTERED: bool>(
        norm: Norm<CENTERED>,
        planes: &Planes<'_, S>,
        driver: impl Fn(usize),
    ) {
        let statistics = Statistics::<V, CENTERED>::new(planes.weights().channels(), norm.eps_bits);
        let mut first = 0;
        while first < planes.positions() {
            // A part of a vector is left to the driver.
            let (vectors, for_driver) = match planes.positions() - first < V::WIDTH {
                true => (1, 1),
                false => normalize_tile(statistics, planes, first),
            };
            for vector in (0..vectors).filter(|vector| for_driver >> vector & 1 != 0) {
                driver(first + vector * V::WIDTH);
            }
            first += vectors * V::WIDTH;
        }
    }
}

#[inline(always)]
fn schedule<V: Vector, S: Stage, const CENTERED: bool>(
    norm: Norm<CENTERED>,
    operands: Operands<'_, S>,
    driver: impl Fn(&Row<'_, S>, Option<Sums<V>>),
) {
    let operands @ Operands { buffers, weights, stage } = streamed_if_large(operands);
    let (channels, dense) = (weights.channels(), Dense::<_, CENTERED>::of(operands));
    let width = norm.group_width.unwrap_or(channels);
    let statistics = Statistics::<V, CENTERED>::new(width, norm.eps_bits);
    let schedule = Schedule { statistics, channels, width, stage };
    let (mut left, mut in_batches) = (Rows { buffers, first: 0 }, true);
    while let Some((sums, Rows { buffers, first })) = match dense {
        Some(dense) => schedule.run(in_batches, left, dense),
        None => schedule.run(in_batches, left, weights.spans()),
    } {
        if let Some(row) = operands.part(buffers, first, width).first_row() {
            driver(&row, Some(sums));
        }
        // A batch that fails was summed in vain, so give them up while such rows are frequent.
        in_batches = left.buffers.len() - buffers.len() >= V::WIDTH * width;
        left = Rows { buffers: buffers.part(width, usize::MAX), first: schedule.after(first) };
    }
    fence(operands);
}

/// On x86, an output that is too large to stay in cache, and is not the input itself, goes straight
/// to memory. That saves reading each line before it is overwritten, a third of the traffic.
#[inline(always)]
fn streamed_if_large<S: Stage>(operands: Operands<'_, S>) -> Operands<'_, S> {
    const LARGER_THAN_CACHES: usize = 16 << 20;
    let (x, y) = operands.buffers;
    let streams = cfg!(sse2)
        && y.len() >= LARGER_THAN_CACHES / size_of::<S::Output>()
        && y.as_src().as_ptr().addr() != x.as_ptr().addr();
    // SAFETY: both callers only write to the output, and end with `fence`.
    Operands { buffers: (x, if streams { unsafe { y.streamed() } } else { y }), ..operands }
}

/// Orders the streamed stores before whatever follows.
#[inline(always)]
fn fence<S: Stage>(operands: Operands<'_, S>) {
    if operands.buffers.1.is_streamed() {
        #[cfg(sse2)]
        // SAFETY: the target has SSE2.
        unsafe {
            core::arch::asm!("sfence", options(nostack, preserves_flags));
        }
    }
}

/// The weights of a layer's usual call, whose loops test nothing: there are weights, there are
/// biases just if `BIASED`, and the output stays in cache.
#[derive(Clone, Copy)]
struct Dense<'a, W, const BIASED: bool>((Src<'a, W>, Src<'a, W>));

impl<'a, W: Float, const BIASED: bool> Dense<'a, W, BIASED> {
    #[inline(always)]
    fn of<S: Stage<Weight = W>>(operands: Operands<'a, S>) -> Option<Self> {
        let (weight, bias) = operands.weights.spans();
        let is_usual = bias.is_some() == BIASED && !operands.buffers.1.is_streamed();
        is_usual.then_some(Self((weight?, if BIASED { bias? } else { weight? })))
    }
}

impl<W: Float, const BIASED: bool> Spans for Dense<'_, W, BIASED> {
    #[inline(always)]
    fn len(self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    unsafe fn window(self, start: usize, len: usize) -> Self {
        // SAFETY: passed on from the caller.
        Self(unsafe { self.0.window(start, len) })
    }
}

impl<W: Float, const BIASED: bool> Weighting for Dense<'_, W, BIASED> {
    #[inline(always)]
    fn apply<V: Lanes, Order: Float>(self, normalized: V) -> V {
        let (weight, bias) = (self.0.0.load_in_order_of::<V, Order>(), self.0.1);
        match BIASED {
            true => normalized.mul_add(weight, bias.load_in_order_of::<V, Order>()),
            false => normalized * weight,
        }
    }
}
