//! The boundary between the float drivers and the backends.

use super::curve::{Curve, Rescale};
use super::lanewise::{Mapper, sum_row};
use super::stage::{Channel, Operands, Planes, Row, Stage};
use super::statistics::Norm;
use super::sums::Sums;
use crate::element::Float;
use crate::lanes::{Repeat, Src, Vector, with_features};

/// The row operations of the float layers. A backend names its lanes, and overrides the operations
/// that it does better than these defaults.
pub(crate) trait FloatLoops: Copy {
    type Vector: Vector;
    /// Whether flash and stack matter more than speed, as where each float operation is a call.
    const COMPACT: bool = false;

    /// The sum of a row's squares and, if `CENTERED`, of its values, each within the 13 u that
    /// `statistics.rs` allows.
    #[inline(always)]
    fn sums<T: Float, const CENTERED: bool>(
        row: Src<'_, T>,
        rescale: Option<&Rescale<Self::Vector>>,
    ) -> Sums<Self::Vector> {
        with_features!(Self::Vector, sum_row(row, rescale).needed_if::<CENTERED>())
    }

    /// Writes `stage(curve(x))` for each element of a row.
    #[inline(always)]
    fn map<C: Curve, S: Stage>(curve: &C, row: &Row<'_, S>) {
        let segment = (row.buffers(), row.weights().spans());
        Mapper(*curve, row.stage).write_all::<Self::Vector, _>(segment);
    }

    /// [`map`](Self::map) for each row.
    #[inline(always)]
    fn map_rows<C: Curve, S: Stage>(curve: C, operands: Operands<'_, S>) {
        operands.for_each_row(|row| Self::map(&curve, row));
    }

    /// [`map`](Self::map), with the channels first.
    #[inline(always)]
    fn map_planes<C: Curve, S: Stage>(curve: &C, planes: &Planes<'_, S>) {
        for (channel, plane) in planes.iter() {
            let weights = Repeat(Channel::of(planes.weights(), channel));
            Mapper(*curve, planes.stage()).write_all::<Self::Vector, _>((plane, weights));
        }
    }

    /// Hands each row, or each group as a row of its own, to the norm's `driver`. A backend may write
    /// well-conditioned rows itself. For a row that turns out otherwise, it passes on its sums.
    #[inline(always)]
    fn normalize_rows<S: Stage, const CENTERED: bool>(
        norm: Norm<CENTERED>,
        operands: Operands<'_, S>,
        driver: impl Fn(&Row<'_, S>, Option<Sums<Self::Vector>>),
    ) {
        norm.for_each_row(operands, |row| driver(row, None));
    }
}
