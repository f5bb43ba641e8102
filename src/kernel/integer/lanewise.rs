//! The default loops that map, for any lanes.

use super::curve::Curve;
use super::stage::{ChannelStage, Planes, Row};
use crate::element::StoredInteger as Int;
use crate::lanes::{Buffers, Vector, Walk, Words, keep_rolled, with_features};
use crate::math::fixed::Arithmetic;
use core::marker::PhantomData;

#[inline(always)]
pub(super) fn map_row<V: Vector, A: Arithmetic, In: Int, Out: Int>(
    curve: impl Curve,
    row: &Row<'_, In, Out>,
) {
    let ((Some(weight), bias), stage) = (row.weights().spans(), row.stage) else { return };
    let mut walk = Walk::new((row.buffers(), (weight, bias)));
    while let Some(((x, y), weights)) = walk.exactly(V::WORD_BLOCK) {
        let n = with_features!(V, curve.at::<V::WordBlock, A>(x.load_words()));
        with_features!(V, y.store_words(stage.apply_spans::<_, A>(n, weights)));
    }
    while let Some(((x, y), weights)) = walk.up_to(V::WIDTH) {
        with_features!(V, {
            let n = curve.at::<V::Words, A>(x.load_words());
            y.store_words(stage.apply_spans::<_, A>(n, weights));
        });
    }
}

#[inline(always)]
pub(super) fn map_planes<V: Vector, A: Arithmetic, In: Int, Out: Int>(
    curve: impl Curve,
    planes: &Planes<'_, In, Out>,
) {
    for (channel, plane) in planes.iter() {
        let stage = ChannelStage::new(planes.weights(), planes.stage(), channel);
        map_values::<V, In, Out>(Channel(curve, stage, PhantomData::<A>), plane);
    }
}

/// From an input in steps to an output in steps.
pub(crate) trait Function: Copy {
    fn of<W: Words>(self, q: W) -> W;
}

/// A curve with the stage of one channel.
#[derive(Clone, Copy)]
struct Channel<C, A>(C, ChannelStage, PhantomData<A>);

impl<C: Curve, A: Arithmetic> Function for Channel<C, A> {
    #[inline(always)]
    fn of<W: Words>(self, q: W) -> W {
        self.1.apply::<W, A>(self.0.at::<W, A>(q))
    }
}

#[inline(always)]
pub(crate) fn map_values<V: Vector, In: Int, Out: Int>(
    function: impl Function,
    buffers: Buffers<'_, In, Out>,
) {
    let mut walk = Walk::new(buffers);
    while let Some((x, y)) = walk.exactly(V::WORD_BLOCK) {
        with_features!(V, y.store_words(function.of::<V::WordBlock>(x.load_words())));
    }
    while let Some((x, y)) = walk.up_to(V::WIDTH) {
        with_features!(V, y.store_words(function.of::<V::Words>(x.load_words())));
    }
}

/// One element of each plane.
#[inline(never)]
pub(super) fn map_column<W: Words, A: Arithmetic, In: Int, Out: Int>(
    curve: &impl Curve,
    planes: &Planes<'_, In, Out>,
    column: usize,
) {
    let (curve, stage) = (*curve, planes.stage());
    let (Some(weights), biases) = planes.weights().slices() else { return };
    let write = |(x, y): Buffers<'_, In, Out>, weight: u32, bias: i32| {
        let n = curve.at::<W, A>(x.load_words());
        y.store_words(stage.apply::<W, A>(n, W::splat(weight as i32), W::splat(bias)));
        keep_rolled();
    };
    let channels = weights.iter().zip(planes.column(column));
    match biases {
        Some(biases) => {
            channels.zip(biases).for_each(|((&weight, at), &bias)| write(at, weight, bias as i32));
        }
        None => channels.for_each(|(&weight, at)| write(at, weight, stage.common_bias)),
    }
}
