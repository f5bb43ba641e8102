//! Quantizes a row's results on vectors.
//!
//! The results wait in a tile on the stack, which stays in the first-level cache. Two short loops beat one that
//! both computes and rounds, whose long chains fill the CPU's scheduler. Only a norm's curve is short enough
//! for a single loop.

use super::map::write_rows;
use crate::element::{Float, NEUTRAL_RUN};
use crate::kernel::float::lanewise::Mapper;
use crate::kernel::float::steps::{BLOCK, Pass, Rounding, StepRow, inverse_scale_for, scale_for};
use crate::kernel::float::{Curve, CurveKind, FloatLoops, Stage, Weighting, through_tile};
use crate::lanes::{
    Buffers, Dst, I16Lanes, Lanes, Scratch, Spans, Src, Vector, Walk, Weights, shared,
    with_features,
};
use crate::math::pow2;
use core::cell::Cell;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ptr::null;

/// The length of a tile, in elements.
const TILE: usize = 32 * BLOCK;
/// The number of short rows that share a tile.
const BATCH: usize = 4;

/// A vector of several lanes, with what it takes to quantize.
#[allow(dead_code, reason = "some targets have only one lane")]
pub(in crate::backend) trait StepLanes: Vector {
    /// The vectors that hold one block of [`BLOCK`] lanes.
    type Strip: Lanes;

    /// The greater of two magnitudes in each lane. NaN is the greatest.
    fn greater(self, other: Self) -> Self;
    /// The greatest of the lanes, in every lane.
    fn greatest(self) -> Self;
    /// The greatest lane of each of four vectors.
    #[inline(always)]
    fn greatest_of_each([a, b, c, d]: [Self; 4]) -> [f32; 4] {
        [a.greatest().first(), b.greatest().first(), c.greatest().first(), d.greatest().first()]
    }
    /// Folds the strip's magnitudes into one vector, by [`greater`](Self::greater).
    fn peaks(strip: Self::Strip) -> Self;

    /// Rounds as [`Rounding`] says, and writes a block. It may write anything for NaN, or beyond i16, if it
    /// then leaves `i16::MIN` in a lane of `least`.
    ///
    /// # Safety
    /// [`BLOCK`] bytes at `to` are writable.
    unsafe fn write_steps(steps: Self::Strip, zero_point: i16, to: *mut i8, least: &mut Self::I16);
    fn has_minimum(least: Self::I16) -> bool;
}

/// A vector of any width, with the way to quantize that suits it. The methods are those of [`FloatLoops`].
pub(in crate::backend) trait Quantizes: Vector {
    fn quantize_row<C: Curve, T: Float, W: Float>(
        curve: &C,
        row: &StepRow<'_, T, W>,
        pass: Pass<'_>,
    ) -> u32;

    fn quantize_rows<'a, C: Curve, T: Float, W: Float>(
        next: impl FnMut() -> Option<(C, StepRow<'a, T, W>, Pass<'a>)>,
    );
}

/// One lane quantizes with the default loops.
#[derive(Clone, Copy)]
struct OneLane;

impl FloatLoops for OneLane {
    type Vector = f32;
}

impl Quantizes for f32 {
    #[inline(always)]
    fn quantize_row<C: Curve, T: Float, W: Float>(
        curve: &C,
        row: &StepRow<'_, T, W>,
        pass: Pass<'_>,
    ) -> u32 {
        OneLane::quantize_row(curve, row, pass)
    }

    #[inline(always)]
    fn quantize_rows<'a, C: Curve, T: Float, W: Float>(
        next: impl FnMut() -> Option<(C, StepRow<'a, T, W>, Pass<'a>)>,
    ) {
        OneLane::quantize_rows(next);
    }
}

impl<V: StepLanes> Quantizes for V {
    #[inline(always)]
    fn quantize_row<C: Curve, T: Float, W: Float>(
        curve: &C,
        row: &StepRow<'_, T, W>,
        pass: Pass<'_>,
    ) -> u32 {
        // Inlined under these conditions, the pass needs no tail, no second tile and one loop.
        let (weight, bias) = row.weights().slices();
        let is_usual = row.len() <= TILE
            && row.len().is_multiple_of(BLOCK)
            && curve.is_branch_free()
            && weight.is_some()
            && bias.is_none() == const { matches!(C::KIND, Some(CurveKind::Scale)) };
        match const { !matches!(C::KIND, Some(CurveKind::Rescaled)) } && is_usual {
            true => quantize_pass::<V, C, T, W>(curve, row, &pass),
            false => quantize_any_row::<V, C, T, W>(*curve, *row, pass),
        }
    }

    /// A short row is one long chain of dependent steps. So the tile takes the results of several, and
    /// their chains overlap.
    #[inline(always)]
    fn quantize_rows<'a, C: Curve, T: Float, W: Float>(
        mut next: impl FnMut() -> Option<(C, StepRow<'a, T, W>, Pass<'a>)>,
    ) {
        let (tile, mut waiting, mut count) = (&mut MaybeUninit::<Tile>::uninit(), [None; BATCH], 0);
        loop {
            let row = next();
            if let Some((curve, row, pass)) = &row {
                if row.len() > TILE / BATCH || row.len().is_multiple_of(BLOCK) {
                    Self::quantize_row(curve, row, *pass);
                    continue;
                }
                let ((x, y), place) = (row.buffers(), count % BATCH);
                // SAFETY: each of the batch's rows has its own part of the tile, which is whole blocks. Once
                // that is filled, all of it can be read.
                let results = unsafe {
                    let start = tile.as_mut_ptr().cast::<f32>().add(place * (TILE / BATCH));
                    Dst::from_raw(start, x.len().next_multiple_of(BLOCK))
                };
                fill::<V, C, T, W>(curve, (x, results), row.weights());
                if let Some(waiting) = waiting.get_mut(place) {
                    *waiting = Some(((results.as_src(), y), *pass));
                }
                count += 1;
            }
            if count == BATCH || row.is_none() && count > 0 {
                take_all::<V>(waiting.get(..count).unwrap_or_default());
                count = 0;
            }
            if row.is_none() {
                return;
            }
        }
    }
}

#[inline(never)]
fn take_all<V: StepLanes>(rows: &[Option<(Buffers<'_, f32, i8>, Pass<'_>)>]) {
    with_features!(
        V,
        for (buffers, pass) in rows.iter().flatten() {
            take::<V>(0, *buffers, pass, buffers.0.as_ptr().cast());
        }
    );
}

/// A row that is longer than the tile takes two passes to find its own scale.
#[inline(never)]
fn quantize_any_row<V: StepLanes, C: Curve, T: Float, W: Float>(
    curve: C,
    row: StepRow<'_, T, W>,
    pass: Pass<'_>,
) -> u32 {
    let (Pass::Row(place), true) = (pass, row.len() > TILE) else {
        return quantize_pass::<V, C, T, W>(&curve, &row, &pass);
    };
    let peak = quantize_any_row::<V, C, T, W>(curve, row, Pass::Peak);
    let rounding = with_features!(V, Rounding::for_peak::<V>(peak, place));
    quantize_any_row::<V, C, T, W>(curve, row, Pass::Round(rounding))
}

/// A norm's usual row takes a single loop: it has whole blocks, and biases only for LayerNorm.
#[inline(always)]
fn quantize_pass<V: StepLanes, C: Curve, T: Float, W: Float>(
    curve: &C,
    row: &StepRow<'_, T, W>,
    pass: &Pass<'_>,
) -> u32 {
    shared!(V, {
        if const { matches!(C::KIND, Some(CurveKind::Scale | CurveKind::Standardize)) }
            && let Pass::Round(rounding) = *pass
            && let is_biased = const { matches!(C::KIND, Some(CurveKind::Standardize)) }
            && let (Some(weight), bias) = row.weights().spans()
            && bias.is_some() == is_biased
            && row.len().is_multiple_of(BLOCK)
            && let weights = (Some(weight), is_biased.then_some(bias.unwrap_or(weight)))
            && round_at_once::<V, _, T>(curve, (row.buffers(), weights), rounding, is_biased)
        {
            return 0;
        }
        let input = Cell::new(null());
        const { assert!(TILE <= NEUTRAL_RUN) };
        // SAFETY: `fill` writes whole blocks.
        unsafe {
            through_tile::<T, f32, TILE, BLOCK>(
                &mut Tile(Scratch::new()).0,
                row.buffers(),
                #[inline(always)]
                |first, (x, tile)| {
                    input.set(x.as_ptr().cast());
                    fill::<V, C, T, W>(curve, (x, tile), row.weights().part(first, x.len()));
                },
                #[inline(always)]
                |first, buffers| take::<V>(first, buffers, pass, input.get()),
            )
        }
    })
}

/// Writes a row's results to the start of whole blocks, and zeros to the rest.
#[inline(always)]
fn fill<V: StepLanes, C: Curve, T: Float, W: Float>(
    curve: &C,
    (x, tile): Buffers<'_, T, f32>,
    weights: Weights<'_, W>,
) {
    if x.len() != tile.len() {
        tile.part(tile.len() - BLOCK, BLOCK).store(<V::Strip as Lanes>::splat(0.0));
    }
    write_rows::<V, C, _, false>(&Mapper(*curve, Widened::<T, W>(PhantomData)), (x, tile), weights);
}

#[repr(align(64))]
struct Tile(Scratch<f32, TILE>);

/// The stage that stores `weight·n + bias` as f32, for the tile.
#[derive(Clone, Copy)]
struct Widened<T, W>(PhantomData<(T, W)>);

impl<T: Float, W: Float> Stage for Widened<T, W> {
    type Input = T;
    type Weight = W;
    type Output = f32;
    type Order = f32;
    const IS_APART: bool = true;

    #[inline(always)]
    fn write<V: Lanes>(self, y: Dst<'_, f32>, normalized: V, weights: impl Weighting) {
        y.store(weights.apply::<V, f32>(normalized));
    }
}

/// Does a pass's work on a tile of results, which are whole blocks. While it writes, it fetches what
/// follows the tile's `input`.
#[inline(always)]
fn take<V: StepLanes>(
    first: usize,
    (results, y): Buffers<'_, f32, i8>,
    pass: &Pass<'_>,
    input: *const u8,
) -> u32 {
    let Rounding { inverse_scale, zero_point } = match *pass {
        Pass::Peak => return peak::<V>(results),
        Pass::Row(place) => Rounding::for_peak::<V>(peak::<V>(results), place),
        Pass::Round(rounding) => rounding,
        Pass::Blocks(scales) => {
            round_blocks::<V>((results, y), scales.part(first / BLOCK, TILE / BLOCK), input);
            return 0;
        }
    };
    round_alike::<V>((results, y), inverse_scale, zero_point as i16, input);
    0
}

// Every curve and type shares one copy of each of the next three.

#[inline(always)]
fn peak<V: StepLanes>(results: Src<'_, f32>) -> u32 {
    with_features!(V, {
        let (mut peak, mut blocks) = (V::splat(0.0), Walk::new(results));
        while let Some(block) = blocks.exactly(BLOCK) {
            peak = with_features!(V, peak.greater(V::peaks(block.load())));
        }
        peak.greatest().first().to_bits()
    })
}

#[inline(always)]
fn round_alike<V: StepLanes>(
    buffers: Buffers<'_, f32, i8>,
    inverse_scale: f32,
    zero_point: i16,
    input: *const u8,
) {
    with_features!(V, round::<V>(buffers, zero_point, move |_| inverse_scale, input));
}

#[inline(always)]
fn round_blocks<V: StepLanes>(
    buffers: Buffers<'_, f32, i8>,
    scales: Dst<'_, f32>,
    input: *const u8,
) {
    with_features!(V, {
        let inverse_scale = &mut [0.0; TILE / BLOCK];
        with_features!(V, find_scales::<V>(buffers.0, scales, inverse_scale));
        let of_block =
            |block: usize| inverse_scale.get(block % inverse_scale.len()).copied().unwrap_or(0.0);
        with_features!(V, round::<V>(buffers, 0, of_block, input));
    });
}

/// Stores each block's scale, and leaves their reciprocals in the array.
#[inline(always)]
fn find_scales<V: StepLanes>(
    results: Src<'_, f32>,
    scales: Dst<'_, f32>,
    of_blocks: &mut [f32; TILE / BLOCK],
) {
    let mut blocks = Walk::new(results);
    for peaks in of_blocks.as_chunks_mut().0 {
        let Some(four) = blocks.exactly(4 * BLOCK) else { break };
        let mut vectors = [V::splat(0.0); 4];
        for (block, vector) in vectors.iter_mut().enumerate() {
            *vector = V::peaks(four.part(block * BLOCK, BLOCK).load());
        }
        *peaks = V::greatest_of_each(vectors);
    }
    let done = blocks.position() / BLOCK;
    let (mut vectors, mut places) =
        (Walk::new(Dst::new(of_blocks)), Walk::new(scales.part(0, done)));
    while let (Some(vector), Some(place)) = (vectors.exactly(V::WIDTH), places.up_to(V::WIDTH)) {
        let peaks: V = vector.as_src().load();
        place.store(scale_for(peaks));
        vector.store(inverse_scale_for(peaks));
    }
    // The last few go singly, since a vector would have to wait for their stores.
    for (index, inverse_scale) in of_blocks.iter_mut().enumerate().skip(done) {
        let Some(block) = blocks.exactly(BLOCK) else { break };
        let peak = V::peaks(block.load()).greatest();
        scales.part(index, 1).store(scale_for(peak).first());
        *inverse_scale = inverse_scale_for(peak).first();
    }
}

#[inline(always)]
fn round<V: StepLanes>(
    (results, y): Buffers<'_, f32, i8>,
    zero_point: i16,
    inverse_scale: impl Fn(usize) -> f32,
    input: *const u8,
) {
    let (mut least, mut blocks) = (I16Lanes::splat(0), Walk::new((results, y)));
    while let (start, Some((results, y))) = (blocks.position(), blocks.exactly(BLOCK)) {
        V::prefetch(input.wrapping_add(4 * start), 4 * BLOCK);
        let steps = results.load::<V::Strip>() * Lanes::splat(inverse_scale(start / BLOCK));
        // SAFETY: the span is a whole block.
        with_features!(V, unsafe {
            V::write_steps(steps, zero_point, y.as_src().as_ptr().cast_mut(), &mut least)
        });
    }
    if let start = blocks.position()
        && let Some(last) = Walk::new(results.part(start, BLOCK)).exactly(BLOCK)
    {
        let steps = last.load::<V::Strip>() * Lanes::splat(inverse_scale(start / BLOCK));
        with_features!(V, write_some::<V>(steps, zero_point, y.part(start, BLOCK), &mut least));
    }
    let mut start = if V::has_minimum(least) { 0 } else { y.len() };
    while start < y.len() {
        let rounding =
            Rounding { inverse_scale: inverse_scale(start / BLOCK), zero_point: zero_point.into() };
        round_any::<V>(results.part(start, BLOCK), y.part(start, BLOCK), rounding);
        start += BLOCK;
    }
}

/// [`StepLanes::write_steps`], for as much of a block as `y` takes.
#[inline(always)]
fn write_some<V: StepLanes>(steps: V::Strip, zero_point: i16, y: Dst<'_, i8>, least: &mut V::I16) {
    let (mut bytes, to, len) = ([0; BLOCK], y.as_src().as_ptr().cast_mut(), y.len().min(BLOCK));
    // SAFETY: the array is a block.
    unsafe { V::write_steps(steps, zero_point, bytes.as_mut_ptr(), least) };
    // Two pieces of one size, which may overlap, cover any length up to twice that.
    macro_rules! copy_ends {
        ($($size:literal)*) => {$(
            if len >= $size {
                // SAFETY: both pieces are within the first `len` bytes.
                return unsafe {
                    to.copy_from_nonoverlapping(bytes.as_ptr(), $size);
                    to.add(len - $size).copy_from_nonoverlapping(bytes.as_ptr().add(len - $size), $size);
                };
            }
        )*};
    }
    copy_ends!(16 8 4 2 1);
}

/// Rounds a block that may have NaN or huge values.
#[inline(never)]
fn round_any<V: StepLanes>(
    results: Src<'_, f32>,
    y: Dst<'_, i8>,
    Rounding { inverse_scale, zero_point }: Rounding,
) {
    with_features!(V, {
        let steps = (results.load::<V::Strip>() * Lanes::splat(inverse_scale)).within(512.0);
        let steps = steps.if_less(Lanes::splat(1024.0), steps, Lanes::splat(0.0));
        write_some::<V>(steps, zero_point as i16, y, &mut I16Lanes::splat(0));
    });
}

/// Computes and rounds whole blocks in one loop. Returns false if the row must go through the tile instead.
#[inline(always)]
fn round_at_once<V: StepLanes, C: Curve, T: Float>(
    curve: &C,
    spans @ ((_, y), _): (Buffers<'_, T, i8>, impl Weighting),
    Rounding { inverse_scale, zero_point }: Rounding,
    is_biased: bool,
) -> bool {
    let (curve, inverse_scale) = match curve.times(inverse_scale) {
        _ if is_biased => (*curve, inverse_scale),
        Some(curve)
            if (pow2(-60).to_bits()..pow2(60).to_bits()).contains(&inverse_scale.to_bits()) =>
        {
            (curve, 1.0)
        }
        _ => return false,
    };
    let (mut least, inverse_scale, zero_point) =
        (I16Lanes::splat(0), Lanes::splat(inverse_scale), zero_point as i16);
    let mut blocks = Walk::new(spans);
    if y.len() < BLOCK {
        return false;
    }
    // Each block is stored one iteration late, to hide its latency. The first is stored twice.
    let mut waiting = (<V::Strip as Lanes>::splat(0.0), y.as_src().as_ptr());
    // SAFETY: each address is that of a whole block of the output, which has at least one.
    unsafe {
        while let Some(((x, y), weights)) = blocks.exactly(BLOCK) {
            V::prefetch(x.as_ptr().cast(), BLOCK * size_of::<T>());
            let results = with_features!(
                V,
                weights.apply::<_, f32>(curve.at(x.load_in_order_of::<_, f32>()))
            );
            V::write_steps(waiting.0 * inverse_scale, zero_point, waiting.1.cast_mut(), &mut least);
            waiting = (results, y.as_src().as_ptr());
        }
        V::write_steps(waiting.0 * inverse_scale, zero_point, waiting.1.cast_mut(), &mut least);
    }
    !V::has_minimum(least)
}
