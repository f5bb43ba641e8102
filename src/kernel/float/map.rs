//! The driver of the element-wise layers: `y[i] = stage(curve(x[i]))`.

use super::driver::Kernel;
use super::folded::Activation;
use super::loops::FloatLoops;
use super::stage::{Operands, Stage};
use crate::lanes::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Map<C>(pub(crate) C);

impl<C: Activation> Kernel for Map<C> {
    #[inline(always)]
    fn rows<L: FloatLoops, S: Stage>(self, operands: Operands<'_, S>) {
        if const { L::Vector::WIDTH > 1 } {
            L::map_rows(self.0.folded(), operands);
        } else {
            L::map_rows(self.0, operands);
        }
    }

    #[inline(always)]
    fn channels_first<L: FloatLoops, S: Stage>(self, positions: usize, operands: Operands<'_, S>) {
        let Some(planes) = operands.planes(positions) else { return };
        if const { L::Vector::WIDTH > 1 } {
            L::map_planes(&self.0.folded(), &planes);
        } else {
            L::map_planes(&self.0, &planes);
        }
    }
}
