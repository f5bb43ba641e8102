//! Quantizing through a tile: a row's results go to a buffer on the stack, and are rounded from there.

use super::steps::{BLOCK, Pass};
use crate::lanes::{Buffers, Dst, Scratch, Spans, Walk};

/// Has `fill` compute each part of a row that fits the tile, given its first channel, and `take` do the
/// pass's work on those results. Returns the greatest peak that `take` finds.
///
/// # Safety
/// `fill` writes all of its output, which is as long as its input but rounded up to `PADDING` elements.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) unsafe fn through_tile<T: Copy, R: Copy, const TILE: usize, const PADDING: usize>(
    tile: &mut Scratch<R, TILE>,
    row: Buffers<'_, T, i8>,
    pass: &Pass<'_>,
    fill: impl Fn(usize, Buffers<'_, T, R>),
    take: impl Fn(Buffers<'_, R, i8>, Pass<'_>) -> u32,
) -> u32 {
    const { assert!(TILE.is_multiple_of(BLOCK) && TILE.is_multiple_of(PADDING)) };
    let (mut parts, mut peak) = (Walk::new(row), 0);
    while let (first, Some((x, y))) = (parts.position(), parts.up_to(TILE)) {
        // SAFETY: passed on from the caller.
        let results = unsafe {
            tile.filled(
                x.len().next_multiple_of(PADDING),
                #[inline(always)]
                |tile: Dst<'_, R>| fill(first, (x, tile)),
            )
        };
        let pass = match *pass {
            Pass::Blocks(scales) => Pass::Blocks(scales.part(first / BLOCK, TILE / BLOCK)),
            other => other,
        };
        peak = peak.max(take((results, y), pass));
    }
    peak
}
