//! The norms with channels first: each lane follows one column down the planes.

use super::moments::{Frame, Gauge, Samples};
use super::sums::{GROUP, Sums, Terms};
use crate::element::Float;
use crate::kernel::{Affine, Buffers};
use crate::simd::{Spans, Src, Vector, Walk};

#[inline(always)]
pub(super) fn normalize<V: Vector, T: Float, W: Float, const CENTERED: bool>(
    gauge: Gauge<V, CENTERED>,
    affine: Affine<'_, W>,
    positions: usize,
    buffers: Buffers<'_, T>,
) {
    for first in (0..positions).step_by(V::WIDTH) {
        let columns = Columns { values: buffers.0, positions, first };
        let raw = gauge.moments(columns.sum(Frame::identity()));
        let (frame, moments) = gauge.settle(columns, raw);
        let standardizer = moments.standardizer();
        let mut planes = Walk::new(buffers);
        let mut channel = 0;
        while let Some(plane) = planes.exactly(positions) {
            let (x, y) = plane.part(first, V::WIDTH);
            let (weight, bias) = affine.of_channel(channel);
            y.store(standardizer.of(frame.of(x.load())).mul_add(weight, bias));
            channel += 1;
        }
    }
}

/// A column for each lane, from `first` on, of a `[C, positions]` array.
#[derive(Clone, Copy)]
struct Columns<'a, T> {
    values: Src<'a, T>,
    positions: usize,
    first: usize,
}

impl<V: Vector, T: Float> Samples<V> for Columns<'_, T> {
    #[inline(always)]
    fn sum(self, frame: Frame<V>) -> Terms<V> {
        let mut sums = Sums::new();
        let mut groups = Walk::new(self.values);
        while let Some(group) = groups.up_to(self.positions.saturating_mul(GROUP)) {
            let mut terms = Terms::new();
            let mut planes = Walk::new(group);
            while let Some(plane) = planes.exactly(self.positions) {
                terms.add(frame.of(plane.part(self.first, V::WIDTH).load()));
            }
            sums.add(terms);
        }
        sums.total()
    }
}
