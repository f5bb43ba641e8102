//! The default loops that map, for any lanes.

use super::curve::{Curve, I16Curve};
use super::stage::{Channel, Planes, Requantize, Row, Weighting};
use crate::element::StoredInteger as Int;
use crate::lanes::{Buffers, I32Lanes, Repeat, Vector, Walk, keep_rolled, with_features};
use crate::math::fixed::{Arithmetic, Medium};
use core::marker::PhantomData;

/// A curve and its output stage, on i32 or i16 lanes.
pub(crate) trait Mapper: Copy {
    /// Whether the mapper has so few instructions that a branch in its loop would slow it.
    const IS_SHORT: bool = false;

    /// The number of elements in one register, and in one block of an unrolled loop.
    fn widths<V: Vector>() -> (usize, usize);

    /// Writes the first register of the spans, or with `BLOCK` the first block.
    fn write<V: Vector, const BLOCK: bool, In: Int, Out: Int>(
        &self,
        buffers: Buffers<'_, In, Out>,
        stage: Requantize,
        weights: impl Weighting,
    );
}

/// A curve on 32-bit lanes, in the arithmetic `A`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct OnI32<C, A>(C, PhantomData<A>);

impl<C, A> OnI32<C, A> {
    #[inline(always)]
    pub(crate) fn new(curve: C) -> Self {
        Self(curve, PhantomData)
    }
}

impl<C: Curve, A: Arithmetic> Mapper for OnI32<C, A> {
    const IS_SHORT: bool = C::IS_SHORT && A::CODE == Medium::CODE;

    #[inline(always)]
    fn widths<V: Vector>() -> (usize, usize) {
        (V::WIDTH, V::I32_BLOCK)
    }

    #[inline(always)]
    fn write<V: Vector, const BLOCK: bool, In: Int, Out: Int>(
        &self,
        (x, y): Buffers<'_, In, Out>,
        stage: Requantize,
        weights: impl Weighting,
    ) {
        if BLOCK {
            let n = with_features!(V, self.0.at::<V::I32Block, A>(x.load_i32()));
            with_features!(V, y.store_i32(stage.apply::<_, A>(n, weights)));
        } else {
            y.store_i32(stage.apply::<_, A>(self.0.at::<V::I32, A>(x.load_i32()), weights));
        }
    }
}

/// A curve on 16-bit lanes.
#[derive(Clone, Copy)]
pub(crate) struct OnI16<C>(pub(crate) C);

impl<C: I16Curve> Mapper for OnI16<C> {
    const IS_SHORT: bool = true;

    #[inline(always)]
    fn widths<V: Vector>() -> (usize, usize) {
        (V::I16_WIDTH, V::I16_BLOCK)
    }

    #[inline(always)]
    fn write<V: Vector, const BLOCK: bool, In: Int, Out: Int>(
        &self,
        (x, y): Buffers<'_, In, Out>,
        stage: Requantize,
        weights: impl Weighting,
    ) {
        if BLOCK {
            let n = with_features!(V, self.0.at::<V::I16Block, In>(x.load_i16()));
            with_features!(V, y.store_i16(stage.apply_i16(n, weights)));
        } else {
            y.store_i16(stage.apply_i16(self.0.at::<V::I16, In>(x.load_i16()), weights));
        }
    }
}

/// Writes the whole blocks, and returns the elements after them.
#[inline(always)]
fn write_blocks<'a, V: Vector, M: Mapper, In: Int, Out: Int, G: Weighting>(
    mapper: M,
    stage: Requantize,
    spans: (Buffers<'a, In, Out>, G),
) -> (Buffers<'a, In, Out>, G) {
    let mut walk = Walk::new(spans);
    while let Some((buffers, weights)) = walk.exactly(M::widths::<V>().1) {
        mapper.write::<V, true, In, Out>(buffers, stage, weights);
    }
    walk.rest()
}

#[inline(always)]
fn write_tail<V: Vector, M: Mapper, In: Int, Out: Int>(
    mapper: M,
    stage: Requantize,
    spans: (Buffers<'_, In, Out>, impl Weighting),
) {
    let ((width, block), mut walk) = (M::widths::<V>(), Walk::new(spans));
    // Blocks of one element leave no tail.
    while block > 1
        && let Some((buffers, weights)) = walk.up_to(width)
    {
        with_features!(V, mapper.write::<V, false, In, Out>(buffers, stage, weights));
    }
}

#[inline(always)]
pub(super) fn map_row<V: Vector, M: Mapper, In: Int, Out: Int, W: Int>(
    mapper: M,
    row: &Row<'_, In, Out, W>,
) {
    let ((Some(weight), bias), stage) = (row.weights().spans(), row.stage) else { return };
    let spans = |bias| (row.buffers(), (weight, bias));
    // Two copies of a short loop spare it the test for biases.
    let rest = match bias {
        None if const { M::IS_SHORT && V::WIDTH > 1 } => {
            write_blocks::<V, M, In, Out, _>(mapper, stage, spans(None))
        }
        _ => write_blocks::<V, M, In, Out, _>(mapper, stage, spans(bias)),
    };
    write_tail::<V, M, In, Out>(mapper, stage, rest);
}

#[inline(always)]
pub(crate) fn map_planes<V: Vector, In: Int, Out: Int, W: Int>(
    mapper: impl Mapper,
    planes: &Planes<'_, In, Out, W>,
) {
    for (channel, plane) in planes.iter() {
        let weights = Channel::of(planes.weights(), planes.stage(), channel);
        let rest = write_blocks::<V, _, In, Out, _>(mapper, planes.stage(), (plane, weights));
        write_tail::<V, _, In, Out>(mapper, planes.stage(), rest);
    }
}

/// Writes one element of each plane, for loops with one lane.
#[inline(never)]
pub(super) fn map_column<V: Vector, In: Int, Out: Int, W: Int>(
    mapper: &impl Mapper,
    planes: &Planes<'_, In, Out, W>,
    column: usize,
) {
    let (mapper, stage) = (*mapper, planes.stage());
    let (Some(weights), biases) = planes.weights().slices() else { return };
    let write = |at: Buffers<'_, In, Out>, weight: &W, bias: i32| {
        let weights = Repeat(Channel { weight: weight.widen(), bias });
        mapper.write::<V, false, In, Out>(at, stage, weights);
        keep_rolled();
    };
    let channels = weights.iter().zip(planes.column(column));
    match biases {
        Some(biases) => {
            channels.zip(biases).for_each(|((weight, at), bias)| write(at, weight, bias.widen()));
        }
        None => channels.for_each(|(weight, at)| write(at, weight, stage.common_bias)),
    }
}

/// A function from a quantized input to a quantized output, with no output stage.
pub(crate) trait Function: Copy {
    fn of<W: I32Lanes>(self, q: W) -> W;
}

#[inline(always)]
pub(crate) fn map_values<V: Vector, In: Int, Out: Int>(
    function: impl Function,
    buffers: Buffers<'_, In, Out>,
) {
    let mut walk = Walk::new(buffers);
    while let Some((x, y)) = walk.exactly(V::I32_BLOCK) {
        with_features!(V, y.store_i32(function.of::<V::I32Block>(x.load_i32())));
    }
    while let Some((x, y)) = walk.up_to(V::WIDTH) {
        with_features!(V, y.store_i32(function.of::<V::I32>(x.load_i32())));
    }
}
