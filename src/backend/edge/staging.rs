//! Gives NEON's loops the operands that they need: at least a block, and an output apart from the input.
//!
//! Those loops end on a block that overlaps the one before, and the float ones may read their input again.
//! RISC-V's take any length, and work in place.

use crate::lanes::{Buffers, Dst, Scratch, Spans, Src, Walk};
use core::ptr::copy_nonoverlapping;

/// The fewest elements that a loop takes.
pub(super) const BLOCK: usize = if cfg!(rvv) { 1 } else { 16 };
/// The elements that are copied at a time, for a call in place.
const TILE: usize = 256;

/// Has `work` write all of the output, in one part or several. `weights` are as long as the buffers.
///
/// # Safety
/// `work` writes each element of the output that it is given, and reads none before.
#[inline(always)]
pub(super) unsafe fn staged<In: Copy, Out: Copy, W: Copy, const N: usize>(
    buffers @ (x, y): Buffers<'_, In, Out>,
    weights: [Src<'_, W>; N],
    work: impl Fn(Buffers<'_, In, Out>, [Src<'_, W>; N]) + Copy,
) {
    let is_apart = x.as_ptr().addr() != y.as_src().as_ptr().addr();
    if cfg!(rvv) || is_apart && buffers.len() >= BLOCK {
        work(buffers, weights);
    } else {
        // SAFETY: passed on from the caller.
        unsafe { through_copies(buffers, weights, work) }
    }
}

/// # Safety
/// As for [`staged`].
#[inline(never)]
unsafe fn through_copies<In: Copy, Out: Copy, W: Copy, const N: usize>(
    buffers: Buffers<'_, In, Out>,
    weights: [Src<'_, W>; N],
    work: impl Fn(Buffers<'_, In, Out>, [Src<'_, W>; N]),
) {
    let (mut parts, mut inputs) = (Walk::new(buffers), Scratch::<In, TILE>::new());
    while let (first, Some((x, y))) = (parts.position(), parts.up_to(TILE)) {
        let weights = weights.map(|values| values.part(first, y.len()));
        let x = padded_copy(x, &mut inputs);
        if y.len() >= BLOCK {
            work((x, y), weights);
            continue;
        }
        let (mut padded, mut places) = (weights, [(); N].map(|()| Scratch::<W, BLOCK>::new()));
        for (values, place) in padded.iter_mut().zip(&mut places) {
            *values = padded_copy(*values, place);
        }
        let mut results = Scratch::<Out, BLOCK>::new();
        // SAFETY: `work` fills the block.
        copy(unsafe { results.filled(BLOCK, |results| work((x, results), padded)) }, y);
    }
}

/// A copy of the values, which zeros fill up to a block.
#[inline(always)]
fn padded_copy<'a, T: Copy, const N: usize>(
    values: Src<'_, T>,
    place: &'a mut Scratch<T, N>,
) -> Src<'a, T> {
    const { assert!(N >= BLOCK) };
    // SAFETY: the span has at least a block, and the zeros or the values cover all of it. The callers' types
    // are numbers, of which zero bytes are a value.
    unsafe {
        place.filled(values.len().max(BLOCK), |to| {
            to.as_src().as_ptr().cast_mut().write_bytes(0, BLOCK);
            copy(values, to);
        })
    }
}

#[inline(always)]
fn copy<T: Copy>(from: Src<'_, T>, to: Dst<'_, T>) {
    // SAFETY: both have this many elements, and one of them is always a scratch buffer.
    unsafe { copy_nonoverlapping(from.as_ptr(), to.as_src().as_ptr().cast_mut(), (from, to).len()) }
}
