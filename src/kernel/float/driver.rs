//! What the two drivers have in common.

use super::loops::FloatLoops;
use super::stage::{Operands, Stage};

/// What a layer computes before its output stage, in both layouts.
pub(crate) trait Kernel: Copy {
    /// Runs the layer over `[N, C]`, where each row's channels are contiguous.
    fn rows<L: FloatLoops, S: Stage>(self, operands: Operands<'_, S>);

    /// Runs the layer over `[C, N]`, where each channel's `positions` values are contiguous.
    fn channels_first<L: FloatLoops, S: Stage>(self, positions: usize, operands: Operands<'_, S>);
}
