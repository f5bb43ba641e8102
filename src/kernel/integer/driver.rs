//! What the two drivers have in common.

use super::loops::IntegerLoops;
use super::stage::OutputStage;
use crate::element::StoredInteger as Int;
use crate::lanes::{Buffers, Grouping};

/// The buffers, output stage, arithmetic and grouping of one call.
#[derive(Clone, Copy)]
pub(crate) struct Operands<'a, In, Out, W = u32> {
    pub(crate) buffers: Buffers<'a, In, Out>,
    pub(crate) stage: &'a OutputStage<'a, W>,
    /// The stored code of an arithmetic that the kernel offers.
    pub(crate) arithmetic: u8,
    pub(crate) grouping: &'a Grouping,
}

/// What an integer layer computes before its [`OutputStage`], in both layouts.
pub(crate) trait Kernel: Copy {
    /// The type of the weights and biases.
    type Weight: Int;

    /// Runs the layer over `[N, C]`, where each row's channels are contiguous.
    fn rows<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        operands: Operands<'_, In, Out, Self::Weight>,
    );

    /// Runs the layer over `[C, N]`, where each channel's `positions` values are contiguous.
    fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        positions: usize,
        operands: Operands<'_, In, Out, Self::Weight>,
    );
}
