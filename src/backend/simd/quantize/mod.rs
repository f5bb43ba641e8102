//! Quantizes a row's results on vectors.
//!
//! The results wait in a tile on the stack, which stays in the first-level cache. Two short loops beat one that
//! both computes and rounds, whose long chains fill the CPU's scheduler. Only a norm's curve is short enough
//! for a single loop.

mod lanes;
mod rounding;

pub(in crate::backend) use lanes::StepLanes;

use super::map::write_rows;
use crate::element::{Float, NEUTRAL_RUN};
use crate::kernel::float::lanewise::Mapper;
use crate::kernel::float::steps::{BLOCK, Pass, Rounding, StepRow};
use crate::kernel::float::{Curve, CurveKind, FloatLoops, Stage, Weighting, through_tile};
use crate::lanes::{Buffers, Dst, Lanes, Scratch, Spans, Vector, Weights, shared, with_features};
use core::cell::Cell;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ptr::null;
use rounding::{TILE, round_at_once, take};

/// The number of short rows that share a tile.
const BATCH: usize = 4;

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
