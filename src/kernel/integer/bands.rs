//! The default loops that go down the rows, with a column in each lane.

use super::i16_scale::I16Scales;
use super::row_scale::RowScale;
use super::stage::weigh;
use super::sums::{Sums, unwrapped};
use crate::element::StoredInteger as Int;
use crate::lanes::{
    Band, I16Lanes, I32Lanes, Lane, Src, Vector, Zeroable, keep_rolled, lanes_of, with_features,
};
use crate::math::fixed::Arithmetic;
use core::mem::take;

/// The most rows in a band. Their cache lines stay at hand from one vector of columns to the next, and
/// the sums of so many i8 fit 16-bit lanes.
pub(super) const BAND_ROWS: usize = 64;

/// The exact sums of each lane's inputs and of their squares. Assembly reads the fields in this order.
#[repr(C)]
pub(crate) struct LaneSums<const N: usize> {
    pub(super) squares: [u64; N],
    pub(super) values: [i32; N],
}

impl<const N: usize> LaneSums<N> {
    #[inline(always)]
    pub(super) fn add(&mut self, lane: Lane<N>, (values, squares): (i32, u64)) {
        *lane.of(&mut self.values) = lane.of(&mut self.values).wrapping_add(values);
        *lane.of(&mut self.squares) += squares;
    }

    /// Adds to the lanes from `first` on.
    #[inline(always)]
    fn add_each(&mut self, first: usize, sums: impl Iterator<Item = (i32, u64)>) {
        for (place, sums) in sums.enumerate() {
            self.add(Lane(first + place), sums);
        }
    }

    /// Leaves zeros in the lane.
    #[inline(always)]
    pub(super) fn take(&mut self, lane: Lane<N>) -> (i32, u64) {
        (take(lane.of(&mut self.values)), take(lane.of(&mut self.squares)))
    }
}

/// Each lane's map from an input to a normalized value, as the four numbers of `Normalizer::parts`.
#[repr(C)]
pub(crate) struct LaneScales<W, const N: usize>([[W; N]; 4]);

impl<W: Int, const N: usize> LaneScales<W, N> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([[W::saturate(0); N]; 4])
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: Lane<N>, parts: [W; 4]) {
        self.0.iter_mut().zip(parts).for_each(|(lanes, part)| *lane.of(lanes) = part);
    }

    #[inline(always)]
    pub(super) fn get(&mut self, lane: Lane<N>) -> [W; 4] {
        self.0.each_mut().map(|lanes| *lane.of(lanes))
    }

    /// The parts of `width` lanes.
    #[inline(always)]
    pub(super) fn spans(&self, first: usize, width: usize) -> [Src<'_, W>; 4] {
        let ([a, b, c, d], of) = (&self.0, |lanes| lanes_of(Src::<W>::new(lanes), first, width));
        [of(a), of(b), of(c), of(d)]
    }
}

/// All that the last pass needs of each lane. Assembly reads the fields in this order.
#[repr(C)]
pub(crate) struct LaneMaps<W, const N: usize> {
    pub(super) scales: LaneScales<W, N>,
    pub(super) weights: [W; N],
    pub(super) biases: [W; N],
    /// The output stage's final shift.
    pub(super) shift: u32,
}

/// What the passes over a tile keep for its lanes.
pub(super) struct LaneState<W, const N: usize, const SUMMED: usize> {
    pub(super) maps: LaneMaps<W, N>,
    pub(super) sums: LaneSums<SUMMED>,
}

// SAFETY: it has only integers.
#[allow(unsafe_code)]
unsafe impl<W: Int, const N: usize, const SUMMED: usize> Zeroable for LaneState<W, N, SUMMED> {}

impl<W: Int, const N: usize> LaneMaps<W, N> {
    #[inline(always)]
    fn weights(&self, first: usize, width: usize) -> [Src<'_, W>; 2] {
        let of = |lanes| lanes_of(Src::<W>::new(lanes), first, width);
        [of(&self.weights), of(&self.biases)]
    }
}

#[inline(always)]
pub(super) fn sum_band<V: Vector, In: Int, Out: Copy, const N: usize>(
    band: &Band<'_, In, Out>,
    sums: &mut LaneSums<N>,
) {
    let on_i16 = const { V::WIDTH > 1 && size_of::<In>() == 1 };
    let width = if on_i16 { V::I16_WIDTH } else { V::WIDTH };
    band.for_each_strip(
        width,
        #[inline(always)]
        |first, strip| {
            let first = first.min(N.saturating_sub(width));
            if const { V::WIDTH == 1 } {
                sums.add(Lane(first), sum_column::<V::I32, In, Out>(strip));
            } else if const { size_of::<In>() == 1 } {
                sums.add_each(first, sum_bytes::<V::I16, In, Out>(strip));
            } else {
                let (mut strip, mut lanes) = (strip, Sums::<V::I32>::new());
                while let Some((x, _)) = strip.next_row() {
                    lanes.add(x.load_i32());
                }
                sums.add_each(first, lanes.lanes().map(unwrapped::<In>));
            }
        },
    );
}

#[inline(always)]
fn sum_column<W: I32Lanes, In: Int, Out: Copy>(mut column: Band<'_, In, Out>) -> (i32, u64) {
    let (mut values, mut of_bytes, mut squares) = (0, 0, 0);
    while let Some((x, _)) = column.next_row() {
        let [q, ..] = x.load_i32::<W>().to_lanes();
        values += q;
        match size_of::<In>() {
            1 => of_bytes += q * q,
            _ => squares += i64::from(q * q),
        }
        keep_rolled();
    }
    (values, (squares + i64::from(of_bytes)) as u64)
}

/// The squares' sum wraps, and the sum of their high bytes tells how often.
#[inline(always)]
fn sum_bytes<H: I16Lanes, In: Int, Out: Copy>(
    mut strip: Band<'_, In, Out>,
) -> impl Iterator<Item = (i32, u64)> {
    let (mut values, mut squares, mut high_bytes) = (H::splat(0), H::splat(0), H::splat(0));
    while strip.columns() == H::WIDTH
        && let Some([a, b, c, d]) = strip.next_four()
    {
        let [a, b, c, d]: [H; 4] = [a.0.load_i16(), b.0.load_i16(), c.0.load_i16(), d.0.load_i16()];
        values = values.plus(a.plus(b).plus(c.plus(d)));
        // Three squares fit an unsigned lane.
        let (three, last) = (a.mul_low(a).plus(b.mul_low(b)).plus(c.mul_low(c)), d.mul_low(d));
        squares = squares.plus(three.plus(last));
        let high = three.mul_high_unsigned(H::splat(1 << 8)).plus(last.shift_right(8));
        high_bytes = high_bytes.plus(high);
    }
    while let Some((x, _)) = strip.next_row() {
        let q: H = x.load_i16();
        (values, squares) = (values.plus(q), squares.plus(q.mul_low(q)));
        high_bytes = high_bytes.plus(q.mul_low(q).shift_right(8));
    }
    let low_bytes = squares.minus(high_bytes.mul_low(H::splat(1 << 8)));
    let lanes = [values.to_lanes(), high_bytes.to_lanes(), low_bytes.to_lanes()];
    (0..H::WIDTH).map(move |place| {
        let [values, high, low] =
            lanes.each_ref().map(|lanes| lanes.get(place).map_or(0, |it| *it));
        (values.into(), u64::from((u32::from(high as u16) << 8) + u32::from(low as u16)))
    })
}

#[inline(always)]
pub(super) fn scale_band<V: Vector, A: Arithmetic, In: Int, Out: Int, const N: usize>(
    band: &Band<'_, In, Out>,
    maps: &LaneMaps<u32, N>,
) {
    let shift = maps.shift;
    with_features!(
        V,
        band.for_each_strip(
            V::WIDTH,
            #[inline(always)]
            |first, strip| {
                let scales = RowScale::<V::I32, true>::load(maps.scales.spans(first, V::WIDTH));
                let [weight, bias] = maps.weights(first, V::WIDTH);
                let (weight, bias) = (weight.load_i32(), bias.load_i32());
                strip.map(
                    V::WIDTH,
                    #[inline(always)]
                    |x| weigh::<V::I32, A>(scales.of_each::<A>(x.load_i32()), weight, bias, shift),
                    #[inline(always)]
                    |y, results| y.store_i32(results),
                );
            },
        )
    );
}

#[inline(always)]
pub(super) fn scale_i16_band<V: Vector, In: Int, Out: Int, const N: usize>(
    band: &Band<'_, In, Out>,
    maps: &LaneMaps<i16, N>,
) {
    let shift = maps.shift;
    band.for_each_strip(
        V::I16_WIDTH,
        #[inline(always)]
        |first, strip| {
            let scales = I16Scales::<V::I16>::load(maps.scales.spans(first, V::I16_WIDTH));
            let [weight, bias] = maps.weights(first, V::I16_WIDTH);
            let (weight, bias) = (weight.load_i16(), bias.load_i16());
            strip.map(
                V::I16_WIDTH,
                #[inline(always)]
                |x| scales.of_each(x.load_i16()).requantize(weight, bias, shift),
                #[inline(always)]
                |y, results| y.store_i16(results),
            );
        },
    );
}
