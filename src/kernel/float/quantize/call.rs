//! The buffers and scales of a call that quantizes its results.

use crate::element::Float;
use crate::kernel::float::loops::FloatLoops;
use crate::kernel::float::steps::Rounding;
use crate::lanes::{Buffers, Dst, Spans, Src, Walk, with_features};

#[derive(Clone, Copy)]
pub(crate) enum Scaling<'a> {
    Given(Rounding),
    PerRow(Dst<'a, f32>),
    PerBlock(Dst<'a, f32>),
}

/// The buffers of a call: whole samples, with as many scales as they need.
#[derive(Clone, Copy)]
pub struct QuantizedBuffers<'a, T> {
    pub(crate) x: Src<'a, T>,
    /// An optional residual. `x` is added to it, and the layer takes the sum.
    pub(crate) residual: Option<Dst<'a, T>>,
    pub(crate) y: Dst<'a, i8>,
    pub(crate) scaling: Scaling<'a>,
}

/// Hands out a call's rows or samples.
pub(super) struct Inputs<'a, T>(Walk<WithResidual<'a, T>>);

type WithResidual<'a, T> = (Buffers<'a, T, i8>, Option<Dst<'a, T>>);

impl<'a, T: Float> Inputs<'a, T> {
    #[inline(always)]
    pub(super) fn of(buffers: &QuantizedBuffers<'a, T>) -> Self {
        Self(Walk::new(((buffers.x, buffers.y), buffers.residual)))
    }

    /// Returns the next `len` inputs and their output buffer. With a residual, it first does the add.
    #[inline(always)]
    pub(super) fn take<L: FloatLoops>(&mut self, len: usize) -> Option<Buffers<'a, T, i8>> {
        let ((x, y), residual) = self.0.exactly(len)?;
        let Some(sum) = residual else { return Some((x, y)) };
        add::<L, T>((x, sum));
        Some((sum.as_src(), y))
    }
}

#[inline(never)]
fn add<L: FloatLoops, T: Float>(buffers: Buffers<'_, T>) {
    with_features!(L::Vector, L::add(buffers));
}

/// Splits off the first `count` scales.
#[inline(always)]
pub(super) fn take_scales<'a>(scales: &mut Dst<'a, f32>, count: usize) -> Dst<'a, f32> {
    let taken = scales.part(0, count);
    *scales = scales.part(count, usize::MAX);
    taken
}
