//! The boundary between the float drivers and the backends.

use super::add::add;
use super::bands::{LaneState, sum_band, write_band};
use super::convert;
use super::curve::{Curve, Rescale};
use super::lanewise::{Mapper, sum_row};
use super::stage::{Channel, Operands, Planes, Row, Stage};
use super::statistics::Norm;
use super::steps::{self, BLOCK, Pass, Rounding, StepRow};
use super::sums::Sums;
use super::tile::through_tile;
use crate::element::{Float, StoredInteger as Int};
use crate::lanes::{
    Band, Buffers, Lanes, Repeat, Scratch, Spans, Src, Vector, Walk, with_features,
};

/// The row operations of the float layers. A backend names its lanes, and overrides the operations
/// that it does better than these defaults.
pub(crate) trait FloatLoops: Copy {
    type Vector: Vector;
    /// Whether flash and stack matter more than speed, as where each float operation is a call.
    const COMPACT: bool = false;
    /// Whether the drivers must keep within a microcontroller's flash and stack.
    const SAVES_MEMORY: bool = Self::COMPACT;

    /// The sum of a row's squares and, if `CENTERED`, of its values, within what `statistics.rs`
    /// allows.
    #[inline(always)]
    fn sums<T: Float, const CENTERED: bool>(
        row: Src<'_, T>,
        rescale: Option<&Rescale<Self::Vector>>,
    ) -> Sums<Self::Vector> {
        with_features!(Self::Vector, sum_row::<_, _, CENTERED>(row, rescale))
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

    /// [`normalize_rows`](Self::normalize_rows), with the channels first. The `driver` normalizes
    /// one vector of columns, given the index of the first.
    #[inline(always)]
    fn normalize_columns<S: Stage, const CENTERED: bool>(
        _: Norm<CENTERED>,
        planes: &Planes<'_, S>,
        driver: impl Fn(usize),
    ) {
        for first in (0..planes.positions()).step_by(Self::Vector::WIDTH) {
            driver(first);
        }
    }

    /// Adds each of a band's columns, rescaled, to the sums of its lane.
    #[inline(never)]
    fn sum_band<T: Float, Out: Copy, const N: usize>(
        band: &Band<'_, T, Out>,
        state: &mut LaneState<N>,
    ) {
        with_features!(Self::Vector, sum_band::<Self::Vector, T, Out, N>(band, state));
    }

    /// The last pass of a norm, with the curve, the weight and the bias of its lane for each column.
    #[inline(never)]
    fn write_band<S: Stage, const N: usize>(
        band: &Band<'_, S::Input, S::Output>,
        state: &LaneState<N>,
        stage: S,
    ) {
        with_features!(Self::Vector, write_band::<Self::Vector, S, N>(band, state, stage));
    }

    /// Quantizes a row's results to i8, and returns their peak if the pass asks for it. With a
    /// per-row scale, the row is computed twice unless the backend can hold all its results.
    #[inline(always)]
    fn quantize_row<C: Curve, T: Float, W: Float>(
        curve: &C,
        row: &StepRow<'_, T, W>,
        mut pass: Pass<'_>,
    ) -> u32 {
        if let Pass::Row(place) = pass {
            let peak = quantize_pass::<Self, C, T, W>(curve, row, &Pass::Peak);
            pass = Pass::Round(Rounding::for_peak::<Self::Vector>(peak, place));
        }
        quantize_pass::<Self, C, T, W>(curve, row, &pass)
    }

    /// [`quantize_row`](Self::quantize_row) for each row that `next` gives. A backend may ask for several
    /// before it writes the first.
    #[inline(always)]
    fn quantize_rows<'a, C: Curve, T: Float, W: Float>(
        mut next: impl FnMut() -> Option<(C, StepRow<'a, T, W>, Pass<'a>)>,
    ) {
        while let Some((curve, row, pass)) = next() {
            Self::quantize_row(&curve, &row, pass);
        }
    }

    /// The bits of the values' greatest magnitude, for the default
    /// [`quantize_pass`](Self::quantize_pass). The default needs a one-lane `Vector`.
    #[inline(never)]
    fn peak<T: Float>(values: Src<'_, T>) -> u32 {
        steps::peak::<Self::Vector, T>(values)
    }

    /// Rounds values to i8, for the default [`quantize_pass`](Self::quantize_pass). The default
    /// needs a one-lane `Vector`.
    #[inline(never)]
    fn round<T: Float>(rounding: &Rounding, buffers: Buffers<'_, T, i8>) {
        steps::round::<Self::Vector, T>(rounding, buffers);
    }

    /// Adds the input to the output.
    #[inline(always)]
    fn add<T: Float>(buffers: Buffers<'_, T>) {
        add::<Self::Vector, T>(buffers);
    }

    /// Quantizes floats, with the same bits on every backend.
    #[inline(always)]
    fn quantize<T: Int>(scale: f32, zero_point: i32, buffers: Buffers<'_, f32, T>) {
        convert::quantize::<Self::Vector, T>(scale, zero_point, buffers);
    }

    /// Dequantizes to floats, with the same bits on every backend.
    #[inline(always)]
    fn dequantize<T: Int>(scale: f32, zero_point: i32, buffers: Buffers<'_, T, f32>) {
        convert::dequantize::<Self::Vector, T>(scale, zero_point, buffers);
    }
}

/// One pass of [`quantize_row`](FloatLoops::quantize_row). It takes two blocks at a time from the
/// backend's `map`, so that its curves serve here too.
#[inline(never)]
#[allow(unsafe_code)]
fn quantize_pass<L: FloatLoops, C: Curve, T: Float, W: Float>(
    curve: &C,
    row: &StepRow<'_, T, W>,
    pass: &Pass<'_>,
) -> u32 {
    let fill = |first, buffers: Buffers<'_, T>| {
        let operands = Operands::affine(buffers, row.weights().part(first, buffers.len()));
        if let Some(row) = operands.first_row() {
            L::map(curve, &row);
        }
    };
    let take = |first: usize, buffers: Buffers<'_, T, i8>| {
        match pass {
            Pass::Peak | Pass::Row(_) => return L::peak(buffers.0),
            Pass::Round(rounding) => L::round(rounding, buffers),
            Pass::Blocks(scales) => {
                let mut blocks = Walk::new(buffers);
                while let (start, Some(block)) = (blocks.position(), blocks.up_to(BLOCK)) {
                    let (peak, scale) = (L::peak(block.0), scales.part((first + start) / BLOCK, 1));
                    L::round(&Rounding::for_peak::<L::Vector>(peak, scale), block);
                }
            }
        }
        0
    };
    // SAFETY: the row that `fill` makes has a channel for each element, so `map` writes them all.
    unsafe {
        through_tile::<T, T, { 2 * BLOCK }, 1>(&mut Scratch::new(), row.buffers(), fill, take)
    }
}
