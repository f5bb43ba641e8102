//! The driver of the element-wise layers: `y[i] = stage(curve(x[i]))`.

use super::curve::Curve;
use super::driver::Kernel;
use super::loops::FloatLoops;
use super::stage::{Operands, Stage};

#[derive(Clone, Copy)]
pub(crate) struct Map<C>(pub(crate) C);

impl<C: Curve> Kernel for Map<C> {
    #[inline(always)]
    fn rows<L: FloatLoops, S: Stage>(self, operands: Operands<'_, S>) {
        L::map_rows(self.0, operands);
    }

    #[inline(always)]
    fn channels_first<L: FloatLoops, S: Stage>(self, positions: usize, operands: Operands<'_, S>) {
        if let Some(planes) = operands.planes(positions) {
            L::map_planes(&self.0, &planes);
        }
    }
}
