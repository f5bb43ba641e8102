//! The boundary between the integer drivers and the backends.

use super::add::Rescaling;
use super::bands::{LaneMaps, LaneSums, scale_band, scale_i16_band, sum_band};
use super::curve::{Curve, Fitted, I16Curve, Sigmoid};
use super::gate::{Gate, GateOnI16, GateOnI32, I16Gate};
use super::i16_scale::I16Scale;
use super::lanewise::{OnI16, OnI32, map_column, map_planes, map_row, map_values};
use super::row_scale::RowScale;
use super::stage::{Planes, Row};
use super::sums::sum_row;
use super::unit::Unit;
use crate::element::StoredInteger as Int;
use crate::lanes::{Band, Buffers, I32Lanes, Src, Vector};
use crate::math::fixed::{
    I16_LONG, I16Polynomial, I32Polynomial, Isru, Long, Shape, with_arithmetic,
};

/// The row operations of the integer layers. A backend names its lanes, and overrides the operations
/// that it does better than these defaults. It must keep their bits.
///
/// `arithmetic` is the stored code of an arithmetic that the curve offers.
pub(crate) trait IntegerLoops: Copy {
    type Vector: Vector;
    /// One lane, for the work that a norm does once a row.
    type OneLane: I32Lanes + Into<i32>;
    /// Whether to normalize each row out of line, which keeps the compiler from duplicating the loops.
    const COMPACT: bool = false;
    /// For loops of one lane, the columns that a GroupNorm takes at a time: 1, 4, or 8 for a vector of 16 bytes.
    const TILE_LANES: usize = 4;

    /// The code of the arithmetic to run. Loops built for only one return a constant, so the others
    /// are not linked.
    #[inline(always)]
    fn arithmetic(stored: u8) -> u8 {
        stored
    }

    /// The exact sums of a row's values and of their squares. RMSNorm of i16 needs only the second.
    #[inline(always)]
    fn sums<In: Int, const CENTERED: bool>(row: Src<'_, In>) -> (i32, u64) {
        sum_row::<Self::Vector, In>(row)
    }

    /// Writes `stage(curve(x))` for each element of a row.
    #[inline(always)]
    fn map<C: Curve, In: Int, Out: Int>(curve: &C, arithmetic: u8, row: &Row<'_, In, Out>) {
        with_arithmetic!(arithmetic, C::ERRORS, |A| {
            map_row::<Self::Vector, _, In, Out, _>(OnI32::<C, A>::new(*curve), row)
        });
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
        with_arithmetic!(Self::arithmetic(arithmetic), C::ERRORS, |A| {
            map_planes::<Self::Vector, In, Out, _>(OnI32::<C, A>::new(*curve), planes)
        });
    }

    /// [`scale`](Self::scale), with the channels first.
    #[inline(always)]
    fn scale_planes<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
    ) {
        Self::map_planes(curve, arithmetic, planes);
    }

    /// [`scale`](Self::scale), for one element of each plane, in loops with one lane.
    #[inline(always)]
    fn scale_column<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
        position: usize,
    ) {
        with_arithmetic!(Self::arithmetic(arithmetic), RowScale::<i32, CENTERED>::ERRORS, |A| {
            map_column::<Self::Vector, In, Out, _>(&OnI32::<_, A>::new(*curve), planes, position)
        });
    }

    /// [`sigmoid`](Self::sigmoid), with the channels first.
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

    /// Runs a norm with the channels first if the backend has a loop for that, and returns whether
    /// it did. `scale_of` takes the three sums of a column, as `sums.rs` keeps them.
    #[inline(always)]
    fn normalize_columns<In: Int, Out: Int, const CENTERED: bool>(
        _scale_of: impl Fn([i32; 3]) -> RowScale<i32, CENTERED>,
        _arithmetic: u8,
        _: &Planes<'_, In, Out>,
    ) -> bool {
        false
    }

    /// [`map`](Self::map), for a polynomial fitted to the layer.
    #[inline(always)]
    fn polynomial<In: Int, Out: Int>(curve: &I32Polynomial, row: &Row<'_, In, Out>) {
        map_row::<Self::Vector, _, In, Out, _>(OnI32::<_, Long>::new(*curve), row);
    }

    /// [`polynomial`](Self::polynomial), with the channels first.
    #[inline(always)]
    fn polynomial_planes<In: Int, Out: Int>(curve: &I32Polynomial, planes: &Planes<'_, In, Out>) {
        map_planes::<Self::Vector, In, Out, _>(OnI32::<_, Long>::new(*curve), planes);
    }

    /// [`map`](Self::map), on 16-bit lanes. With 16-bit weights, `Out` is i8.
    #[inline(always)]
    fn map_i16<C: I16Curve, In: Int, Out: Int>(curve: &C, row: &Row<'_, In, Out, i16>) {
        map_row::<Self::Vector, _, In, Out, _>(OnI16(*curve), row);
    }

    /// [`map_planes`](Self::map_planes), on 16-bit lanes.
    #[inline(always)]
    fn map_i16_planes<C: I16Curve, In: Int, Out: Int>(
        curve: &C,
        planes: &Planes<'_, In, Out, i16>,
    ) {
        map_planes::<Self::Vector, In, Out, _>(OnI16(*curve), planes);
    }

    /// [`map_i16`](Self::map_i16), for the short or the long polynomial, as `arithmetic` says.
    #[inline(always)]
    fn i16_polynomial<In: Int, Out: Int>(
        curve: &I16Polynomial,
        arithmetic: u8,
        row: &Row<'_, In, Out, i16>,
    ) {
        match Self::arithmetic(arithmetic) {
            I16_LONG => Self::map_i16(Fitted::<true>::of(curve), row),
            _ => Self::map_i16(Fitted::<false>::of(curve), row),
        }
    }

    /// [`i16_polynomial`](Self::i16_polynomial), with the channels first.
    #[inline(always)]
    fn i16_polynomial_planes<In: Int, Out: Int>(
        curve: &I16Polynomial,
        arithmetic: u8,
        planes: &Planes<'_, In, Out, i16>,
    ) {
        match Self::arithmetic(arithmetic) {
            I16_LONG => Self::map_i16_planes(Fitted::<true>::of(curve), planes),
            _ => Self::map_i16_planes(Fitted::<false>::of(curve), planes),
        }
    }

    /// [`scale_column`](Self::scale_column), on 16-bit lanes.
    #[inline(always)]
    fn scale_i16_column<In: Int, Out: Int>(
        curve: &I16Scale,
        planes: &Planes<'_, In, Out, i16>,
        position: usize,
    ) {
        map_column::<Self::Vector, In, Out, _>(&OnI16(*curve), planes, position);
    }

    /// [`normalize_columns`](Self::normalize_columns), on 16-bit lanes.
    #[inline(always)]
    fn normalize_i16_columns<In: Int, Out: Int>(
        _scale_of: impl Fn([i32; 3]) -> I16Scale,
        _: &Planes<'_, In, Out, i16>,
    ) -> bool {
        false
    }

    /// Adds each of a band's columns to the sums of its lane.
    #[inline(always)]
    fn sum_band<In: Int, Out: Int, const N: usize>(
        band: &Band<'_, In, Out>,
        sums: &mut LaneSums<N>,
    ) {
        sum_band::<Self::Vector, In, Out, N>(band, sums);
    }

    /// The last pass of a centered norm, with the map of its lane for each column.
    #[inline(always)]
    fn scale_band<In: Int, Out: Int, const N: usize>(
        maps: &LaneMaps<u32, N>,
        arithmetic: u8,
        band: &Band<'_, In, Out>,
    ) {
        with_arithmetic!(Self::arithmetic(arithmetic), RowScale::<i32, true>::ERRORS, |A| {
            scale_band::<Self::Vector, A, In, Out, N>(band, maps)
        });
    }

    /// [`scale_band`](Self::scale_band), on 16-bit lanes.
    #[inline(always)]
    fn scale_i16_band<In: Int, Out: Int, const N: usize>(
        maps: &LaneMaps<i16, N>,
        band: &Band<'_, In, Out>,
    ) {
        scale_i16_band::<Self::Vector, In, Out, N>(band, maps);
    }

    /// Writes an activation of each element of the one plane.
    #[inline(always)]
    fn gate<S: Shape, In: Int, Out: Int>(
        gate: &Gate<S>,
        arithmetic: u8,
        plane: &Planes<'_, In, Out>,
    ) {
        with_arithmetic!(Self::arithmetic(arithmetic), Gate::<S>::ERRORS, |A| {
            map_planes::<Self::Vector, In, Out, _>(
                GateOnI32::<S, A>::new::<Self::OneLane>(gate),
                plane,
            )
        });
    }

    /// [`gate`](Self::gate), from i8 to i8 on 16-bit lanes.
    #[inline(always)]
    fn i16_gate<In: Int, Out: Int>(
        gate: &I16Gate,
        arithmetic: u8,
        plane: &Planes<'_, In, Out, i16>,
    ) {
        match Self::arithmetic(arithmetic) {
            I16_LONG => map_planes::<Self::Vector, In, Out, _>(GateOnI16::<true>(*gate), plane),
            _ => map_planes::<Self::Vector, In, Out, _>(GateOnI16::<false>(*gate), plane),
        }
    }

    /// Adds the input to the output.
    #[inline(always)]
    fn add<T: Int>(rescaling: &Rescaling, buffers: Buffers<'_, T>) {
        rescaling.add::<Self::Vector, T>(buffers);
    }

    /// Writes `tanh` or `erf` of each element, as [`Unit`] defines it.
    #[inline(always)]
    fn function<S: Shape>(shape: S, buffers: Buffers<'_, i16>) {
        map_values::<Self::Vector, i16, i16>(Unit(shape), buffers);
    }
}
