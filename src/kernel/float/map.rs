//! The driver of the element-wise layers: `y[i] = stage(curve(x[i]))`.

use super::curve::Curve;
use super::driver::Kernel;
use super::lanewise::Mapper;
use super::loops::FloatLoops;
use super::stage::{Channel, Operands, Stage};
use crate::lanes::{Repeat, Walk};

#[derive(Clone, Copy)]
pub(crate) struct Map<C>(pub(crate) C);

impl<C: Curve> Kernel for Map<C> {
    #[inline(always)]
    fn rows<L: FloatLoops, S: Stage>(self, operands: Operands<'_, S>) {
        L::map_rows(self.0, operands);
    }

    #[inline(always)]
    fn channels_first<L: FloatLoops, S: Stage>(self, positions: usize, operands: Operands<'_, S>) {
        let (mut planes, mut channel) = (Walk::new(operands.buffers), 0);
        while let Some(plane) = planes.up_to(positions) {
            let weights = Repeat(Channel::of(operands.weights, channel));
            Mapper(self.0, operands.stage).write_all::<L::Vector, _>((plane, weights));
            channel += 1;
        }
    }
}
