//! The boundary between the integer drivers and the backends.

use super::add::Rescaling;
use super::curve::{Curve, Sigmoid};
use super::lanewise::{map_column, map_planes, map_row, map_values};
use super::row_scale::RowScale;
use super::stage::{Planes, Row};
use super::sums::sum_row;
use super::unit::Unit;
use crate::element::StoredInteger as Int;
use crate::lanes::{Buffers, Src, Vector, Words};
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

    /// [`sigmoid`](Self::sigmoid), with the channels first.
    /// One element of each plane, for loops with one lane.
    #[inline(always)]
    fn scale_column<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
        position: usize,
    ) {
        with_arithmetic!(arithmetic, RowScale::<i32, CENTERED>::ERRORS, |A| {
            map_column::<Self::Word, A, In, Out>(curve, planes, position)
        });
    }

    #[inline(always)]
    fn sigmoid_planes<S: Shape, In: Int, Out: Int>(
        curve: &Sigmoid<S>,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
    ) {
        Self::map_planes(curve, arithmetic, planes);
    }

    /// [`isru`](Self::isru), with the channels first.
    #[inline(always)]
    fn isru_planes<In: Int, Out: Int>(curve: &Isru, arithmetic: u8, planes: &Planes<'_, In, Out>) {
        Self::map_planes(curve, arithmetic, planes);
    }

    /// May run a norm with the channels first, and returns whether it did. `scale_of` takes the three
    /// sums of a column, as `sums.rs` keeps them.
    #[inline(always)]
    fn normalize_columns<In: Int, Out: Int, const CENTERED: bool>(
        _scale_of: impl Fn([i32; 3]) -> RowScale<i32, CENTERED>,
        _arithmetic: u8,
        _: &Planes<'_, In, Out>,
    ) -> bool {
        false
    }

    /// Adds the input to the output.
    #[inline(always)]
    fn add<T: Int>(rescaling: &Rescaling, buffers: Buffers<'_, T>) {
        rescaling.add::<Self::Vector, T>(buffers);
    }

    /// The shape's [`Unit`] of each element.
    #[inline(always)]
    fn function<S: Shape>(shape: S, buffers: Buffers<'_, i16>) {
        map_values::<Self::Vector, i16, i16>(Unit(shape), buffers);
    }
}
