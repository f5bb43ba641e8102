//! What the norms' drivers need of the lanes that a layer was prepared for.

use super::bands::LaneMaps;
use super::curve::Curve;
use super::i16_scale::{I16Norm, I16Scale, I16Scales};
use super::loops::IntegerLoops;
use super::row_scale::{Norm, RowScale};
use super::stage::{Planes, Requantize, Row, Weighting};
use crate::element::StoredInteger as Int;
use crate::lanes::{Band, Buffers, I32Lanes, Src, Vector, with_features};
use crate::math::fixed::with_arithmetic;

/// A norm's constants. Each `write_` method asks the backend for its loop.
pub(crate) trait Normalizer: Copy {
    const CENTERED: bool;
    type Weight: Int;
    /// The map that normalizes one row.
    type Scale: Copy;
    /// A `Scale` for each of a vector's `V::WIDTH` lanes.
    type Scales<V: Vector>: Copy;

    /// Builds the map from the sums of `len` inputs and of their squares. `W` is one lane.
    fn scale<W: I32Lanes + Into<i32>, In: Int>(&self, len: usize, sums: (i32, u64)) -> Self::Scale;

    /// [`scale`](Self::scale), as one copy that every backend shares.
    #[inline(never)]
    fn scale_out_of_line<W: I32Lanes + Into<i32>, In: Int>(
        &self,
        len: usize,
        sums: (i32, u64),
    ) -> Self::Scale {
        self.scale::<W, In>(len, sums)
    }

    fn write_row<L: IntegerLoops, In: Int, Out: Int>(
        scale: &Self::Scale,
        arithmetic: u8,
        row: &Row<'_, In, Out, Self::Weight>,
    );

    fn write_planes<L: IntegerLoops, In: Int, Out: Int>(
        scale: &Self::Scale,
        arithmetic: u8,
        planes: &Planes<'_, In, Out, Self::Weight>,
    );

    fn write_column<L: IntegerLoops, In: Int, Out: Int>(
        scale: &Self::Scale,
        arithmetic: u8,
        planes: &Planes<'_, In, Out, Self::Weight>,
        position: usize,
    );

    /// Calls [`IntegerLoops::normalize_columns`], or its twin for i16 lanes.
    fn write_columns<L: IntegerLoops, In: Int, Out: Int>(
        scale_of: impl Fn([i32; 3]) -> Self::Scale,
        arithmetic: u8,
        planes: &Planes<'_, In, Out, Self::Weight>,
    ) -> bool;

    /// Only a centered norm has this.
    fn write_band<L: IntegerLoops, In: Int, Out: Int, const N: usize>(
        maps: &LaneMaps<Self::Weight, N>,
        arithmetic: u8,
        band: &Band<'_, In, Out>,
    );

    /// The map as numbers that each fill a lane.
    fn parts(scale: Self::Scale) -> [Self::Weight; 4];

    /// Loads a vector of each of the [`parts`](Self::parts).
    fn scales<V: Vector>(parts: [Src<'_, Self::Weight>; 4]) -> Self::Scales<V>;

    /// Writes at most `V::WIDTH` elements, each by the map of its lane.
    fn write_lanes<L: IntegerLoops, In: Int, Out: Int>(
        scales: Self::Scales<L::Vector>,
        arithmetic: u8,
        buffers: Buffers<'_, In, Out>,
        stage: (Requantize, impl Weighting),
    );
}

impl<const CENTERED: bool> Normalizer for Norm<CENTERED> {
    const CENTERED: bool = CENTERED;
    type Weight = u32;
    type Scale = RowScale<i32, CENTERED>;
    type Scales<V: Vector> = RowScale<V::I32, CENTERED>;

    #[inline(always)]
    fn scale<W: I32Lanes + Into<i32>, In: Int>(&self, len: usize, sums: (i32, u64)) -> Self::Scale {
        RowScale::new::<In, W>(self, len, sums)
    }

    #[inline(always)]
    fn write_row<L: IntegerLoops, In: Int, Out: Int>(
        scale: &Self::Scale,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        L::scale(scale, arithmetic, row);
    }

    #[inline(always)]
    fn write_planes<L: IntegerLoops, In: Int, Out: Int>(
        scale: &Self::Scale,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
    ) {
        L::scale_planes(scale, arithmetic, planes);
    }

    #[inline(always)]
    fn write_column<L: IntegerLoops, In: Int, Out: Int>(
        scale: &Self::Scale,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
        position: usize,
    ) {
        L::scale_column(scale, arithmetic, planes, position);
    }

    #[inline(always)]
    fn write_columns<L: IntegerLoops, In: Int, Out: Int>(
        scale_of: impl Fn([i32; 3]) -> Self::Scale,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
    ) -> bool {
        L::normalize_columns(scale_of, arithmetic, planes)
    }

    #[inline(always)]
    fn write_band<L: IntegerLoops, In: Int, Out: Int, const N: usize>(
        maps: &LaneMaps<u32, N>,
        arithmetic: u8,
        band: &Band<'_, In, Out>,
    ) {
        L::scale_band(maps, arithmetic, band);
    }

    #[inline(always)]
    fn parts(RowScale { pivot, shift, factor, offset }: Self::Scale) -> [u32; 4] {
        [pivot as u32, shift as u32, factor as u32, offset as u32]
    }

    #[inline(always)]
    fn scales<V: Vector>(parts: [Src<'_, u32>; 4]) -> Self::Scales<V> {
        RowScale::load(parts)
    }

    #[inline(always)]
    fn write_lanes<L: IntegerLoops, In: Int, Out: Int>(
        scales: Self::Scales<L::Vector>,
        arithmetic: u8,
        (x, y): Buffers<'_, In, Out>,
        (stage, weights): (Requantize, impl Weighting),
    ) {
        let (q, code) = (x.load_i32(), L::arithmetic(arithmetic));
        y.store_i32(with_arithmetic!(code, RowScale::<i32, CENTERED>::ERRORS, |A| {
            stage.apply::<_, A>(scales.of_each::<A>(q), weights)
        }));
    }
}

impl<const CENTERED: bool> Normalizer for I16Norm<CENTERED> {
    const CENTERED: bool = CENTERED;
    type Weight = i16;
    type Scale = I16Scale;
    type Scales<V: Vector> = I16Scales<V::I16>;

    #[inline(always)]
    fn scale<W: I32Lanes + Into<i32>, In: Int>(&self, len: usize, sums: (i32, u64)) -> I16Scale {
        I16Scale::new::<In, W, CENTERED>(self, len, sums)
    }

    #[inline(always)]
    fn write_row<L: IntegerLoops, In: Int, Out: Int>(
        scale: &I16Scale,
        _: u8,
        row: &Row<'_, In, Out, i16>,
    ) {
        L::map_i16(scale, row);
    }

    #[inline(always)]
    fn write_planes<L: IntegerLoops, In: Int, Out: Int>(
        scale: &I16Scale,
        _: u8,
        planes: &Planes<'_, In, Out, i16>,
    ) {
        L::map_i16_planes(scale, planes);
    }

    #[inline(always)]
    fn write_column<L: IntegerLoops, In: Int, Out: Int>(
        scale: &I16Scale,
        _: u8,
        planes: &Planes<'_, In, Out, i16>,
        position: usize,
    ) {
        L::scale_i16_column(scale, planes, position);
    }

    #[inline(always)]
    fn write_columns<L: IntegerLoops, In: Int, Out: Int>(
        scale_of: impl Fn([i32; 3]) -> I16Scale,
        _: u8,
        planes: &Planes<'_, In, Out, i16>,
    ) -> bool {
        L::normalize_i16_columns(scale_of, planes)
    }

    #[inline(always)]
    fn write_band<L: IntegerLoops, In: Int, Out: Int, const N: usize>(
        maps: &LaneMaps<i16, N>,
        _: u8,
        band: &Band<'_, In, Out>,
    ) {
        with_features!(L::Vector, L::scale_i16_band(maps, band));
    }

    #[inline(always)]
    fn parts(scale: I16Scale) -> [i16; 4] {
        let [high, low, offset] = scale.parts();
        [high, low, offset, 0]
    }

    #[inline(always)]
    fn scales<V: Vector>(parts: [Src<'_, i16>; 4]) -> Self::Scales<V> {
        I16Scales::load(parts)
    }

    #[inline(always)]
    fn write_lanes<L: IntegerLoops, In: Int, Out: Int>(
        scales: Self::Scales<L::Vector>,
        _: u8,
        (x, y): Buffers<'_, In, Out>,
        (stage, weights): (Requantize, impl Weighting),
    ) {
        y.store_i16(stage.apply_i16(scales.of_each(x.load_i16()), weights));
    }
}
