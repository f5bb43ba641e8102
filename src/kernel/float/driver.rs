//! What the two drivers have in common.

use super::loops::FloatLoops;
use super::stage::{Operands, Stage};

/// What a layer computes before its output stage, in both layouts.
pub(crate) trait Kernel: Copy {
    /// Each row's channels lie together: `[N, C]`.
    fn rows<L: FloatLoops, S: Stage>(self, operands: Operands<'_, S>);

    /// Each channel's `positions` values lie together: `[C, N]`.
    fn channels_first<L: FloatLoops, S: Stage>(self, positions: usize, operands: Operands<'_, S>);
}
