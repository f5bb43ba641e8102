//! Finds the scales of a row's results, and rounds them to i8.

use super::lanes::StepLanes;
use crate::element::Float;
use crate::kernel::float::steps::{BLOCK, Pass, Rounding, inverse_scale_for, scale_for};
use crate::kernel::float::{Curve, Weighting};
use crate::lanes::{Buffers, Dst, I16Lanes, Lanes, Spans, Src, Walk, with_features};
use crate::math::is_moderate;

/// The length of a tile, in elements.
pub(super) const TILE: usize = 32 * BLOCK;

/// Does a pass's work on a tile of results, which are whole blocks. While it writes, it fetches what
/// follows the tile's `input`.
#[inline(always)]
pub(super) fn take<V: StepLanes>(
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
pub(super) fn round_at_once<V: StepLanes, C: Curve, T: Float>(
    curve: &C,
    spans @ ((_, y), _): (Buffers<'_, T, i8>, impl Weighting),
    Rounding { inverse_scale, zero_point }: Rounding,
    is_biased: bool,
) -> bool {
    let (curve, inverse_scale) = match curve.times(inverse_scale) {
        _ if is_biased => (*curve, inverse_scale),
        Some(curve) if is_moderate(inverse_scale, 60) => (curve, 1.0),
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
