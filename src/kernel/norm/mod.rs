//! Reduce then scale: RMSNorm and LayerNorm.

mod columns;
mod moments;
mod rows;
mod sums;

use super::{Affine, Buffers, Kernel};
use crate::element::Float;
use crate::simd::Vector;
use moments::Gauge;

/// The kernel of LayerNorm if `CENTERED`, and of RMSNorm if not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Norm<const CENTERED: bool> {
    pub(crate) eps: f32,
}

impl<const CENTERED: bool> Kernel for Norm<CENTERED> {
    #[inline(always)]
    fn rows<V: Vector, T: Float, W: Float>(self, affine: Affine<'_, W>, buffers: Buffers<'_, T>) {
        rows::normalize(Gauge::<V, CENTERED>::new(affine.channels, self.eps), affine, buffers);
    }

    #[inline(always)]
    fn planes<V: Vector, T: Float, W: Float>(
        self,
        affine: Affine<'_, W>,
        positions: usize,
        buffers: Buffers<'_, T>,
    ) {
        let gauge = Gauge::<V, CENTERED>::new(affine.channels, self.eps);
        columns::normalize(gauge, affine, positions, buffers);
    }
}
