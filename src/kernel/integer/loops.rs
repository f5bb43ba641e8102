//! The boundary between the integer drivers and the backends.

use super::curve::{Curve, Sigmoid};
use super::lanewise::{map_planes, map_row};
use super::row_scale::RowScale;
use super::stage::{Planes, Row};
use super::sums::sum_row;
use crate::element::StoredInteger as Int;
use crate::lanes::{Src, Vector, Words};
use crate::math::fixed::{Isru, Shape, with_arithmetic};

/// The row operations of the integer layers. A backend names its lanes, and overrides the operations
/// that it does better than these defaults. It must keep their bits.
///
/// `arithmetic` is the stored code of one that the curve offers.
pub(crate) trait IntegerLoops: Copy {
    type Vector: Vector;
    /// One lane, for the work that a norm does once a row.
    type Word: Words + Into<i32>;
    /// Whether a norm's row is a function of its own, which keeps its loops from being copied.
    const COMPACT: bool = false;

    /// The exact sums of a row's values and of their squares. RMSNorm of i16 needs only the second.
    #[inline(always)]
    fn sums<In: Int, const CENTERED: bool>(row: Src<'_, In>) -> (i32, u64) {
        sum_row::<<Self::Vector as Vector>::Words, In>(row)
    }

    /// Writes `stage(curve(x))` for each element of a row.
    #[inline(always)]
    fn map<C: Curve, In: Int, Out: Int>(curve: &C, arithmetic: u8, row: &Row<'_, In, Out>) {
        with_arithmetic!(arithmetic, C::ERRORS, |A| map_row::<Self::Vector, A, In, Out>(
            *curve, row
        ));
    }

    /// [`map`](Self::map), for the last pass of a norm.
    #[inline(always)]
    fn scale<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        Self::map(curve, arithmetic, row);
    }

    /// [`map`](Self::map), for DyT and Derf.
    #[inline(always)]
    fn sigmoid<S: Shape, In: Int, Out: Int>(
        curve: &Sigmoid<S>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        Self::map(curve, arithmetic, row);
    }

    /// [`map`](Self::map), for DyISRU.
    #[inline(always)]
    fn isru<In: Int, Out: Int>(curve: &Isru, arithmetic: u8, row: &Row<'_, In, Out>) {
        Self::map(curve, arithmetic, row);
    }

    /// [`map`](Self::map), with the channels first.
    #[inline(always)]
    fn map_planes<C: Curve, In: Int, Out: Int>(
        curve: &C,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
    ) {
        with_arithmetic!(arithmetic, C::ERRORS, |A| {
            map_planes::<Self::Vector, A, In, Out>(*curve, planes)
        });
    }

    /// [`scale`](Self::scale), with the channels first.
    #[inline(always)]
    fn scale_planes<In: Int, Out: Int>(
        curve: &RowScale<i32, true>,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
    ) {
        Self::map_planes(curve, arithmetic, planes);
    }
}
