//! Quantizing through a tile: a row's results go to a buffer on the stack, and are rounded from there.

use super::steps::BLOCK;
use crate::lanes::{Buffers, Dst, Scratch, Spans, Walk};

/// Has `fill` compute each part of a row that fits the tile, and `take` do a pass's work on those results.
/// Both get the part's first channel. Returns the greatest peak that `take` finds.
///
/// # Safety
/// `fill` writes all of its output, which is as long as its input but rounded up to `PADDING` elements.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) unsafe fn through_tile<T: Copy, R: Copy, const TILE: usize, const PADDING: usize>(
    tile: &mut Scratch<R, TILE>,
    row: Buffers<'_, T, i8>,
    fill: impl Fn(usize, Buffers<'_, T, R>),
    take: impl Fn(usize, Buffers<'_, R, i8>) -> u32,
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
        peak = peak.max(take(first, (results, y)));
        // A vector backend knows its usual row to be short, and this lets the compiler drop the loop.
        if PADDING > 1 && row.len() <= TILE {
            break;
        }
    }
    peak
}
