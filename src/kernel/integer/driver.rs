//! What the two drivers have in common.

use super::loops::IntegerLoops;
use super::stage::OutputStage;
use crate::element::StoredInteger as Int;
use crate::lanes::{Buffers, Grouping};

/// All that one call works on.
#[derive(Clone, Copy)]
pub(crate) struct Operands<'a, In, Out, W = u32> {
    pub(crate) buffers: Buffers<'a, In, Out>,
    pub(crate) stage: &'a OutputStage<'a, W>,
    /// The stored code of one that the kernel offers.
    pub(crate) arithmetic: u8,
    pub(crate) grouping: &'a Grouping,
}

/// What an integer layer computes before its [`OutputStage`], in both layouts.
pub(crate) trait Kernel: Copy {
    /// The type of the weights and biases.
    type Weight: Int;

    /// Each row's channels lie together: `[N, C]`.
    fn rows<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        operands: Operands<'_, In, Out, Self::Weight>,
    );

    /// Each channel's `positions` values lie together: `[C, N]`.
    fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        positions: usize,
        operands: Operands<'_, In, Out, Self::Weight>,
    );
}
