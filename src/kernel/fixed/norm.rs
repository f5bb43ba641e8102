//! Reduce then scale: RMSNorm and LayerNorm. The sums are exact, so their order does not matter.

use super::Kernel;
use super::map::map_row;
use super::output::OutputStage;
use super::row_scale::{ERRORS, Norm, RowScale};
use crate::element::Whole;
use crate::kernel::Buffers;
use crate::math::fixed::Errors;
use crate::simd::{Dst, MAX_WIDTH, Pair, Spans, Src, Vector, Walk, Word, Words};

impl<const CENTERED: bool> Kernel for Norm<CENTERED> {
    const FRACTION_BITS: i32 = 28;
    const ERRORS: Errors = ERRORS;

    #[inline(always)]
    fn rows<V: Vector, In: Whole, Out: Whole, const ARITHMETIC: u8>(
        self,
        stage: OutputStage<'_>,
        buffers: Buffers<'_, In, Out>,
    ) {
        let channels = stage.weight.len();
        let mut rows = Walk::new(buffers);
        while let Some(row) = rows.up_to(channels) {
            let mut sums = Sums::<V::Words>::new();
            let mut walk = Walk::new(row.0);
            while let Some(x) = walk.exactly(4 * V::WIDTH) {
                let Pair(Pair(a, b), Pair(c, d)) = x.load_words();
                for q in [a, b, c, d] {
                    sums.add(q);
                }
            }
            while let Some(x) = walk.up_to(V::WIDTH) {
                sums.add(x.load_words());
            }
            let total = sums.lanes().fold(Sums::new(), Sums::merge);
            map_row::<V, In, Out, ARITHMETIC>(total.scale::<In, _>(self, channels), stage, row);
        }
    }

    #[inline(always)]
    fn planes<V: Vector, In: Whole, Out: Whole, const ARITHMETIC: u8>(
        self,
        stage: OutputStage<'_>,
        positions: usize,
        buffers: Buffers<'_, In, Out>,
    ) {
        for first in (0..positions).step_by(V::WIDTH) {
            let mut sums = Sums::<V::Words>::new();
            let mut planes = Walk::new(buffers.0);
            while let Some(plane) = planes.exactly(positions) {
                sums.add(plane.part(first, V::WIDTH).load_words());
            }
            let mut columns = [RowScale::default(); MAX_WIDTH];
            for (column, sums) in columns.iter_mut().zip(sums.lanes()) {
                *column = sums.scale::<In, _>(self, stage.weight.len());
            }
            let scale = RowScale::<V::Words, CENTERED> {
                pivot: Src::new(&columns.map(|column| column.pivot)).load_words(),
                shift: Src::new(&columns.map(|column| column.shift)).load_words(),
                factor: Src::new(&columns.map(|column| column.factor)).load_words(),
                offset: Src::new(&columns.map(|column| column.offset)).load_words(),
            };

            let mut planes = Walk::new(buffers);
            let mut channel = 0;
            while let Some(plane) = planes.exactly(positions) {
                let ((x, y), (weight, bias)) =
                    (plane.part(first, V::WIDTH), stage.of_channel(channel));
                let n = scale.of_each::<ARITHMETIC>(x.load_words());
                y.store_words(
                    stage.apply::<_, ARITHMETIC>(n, (Words::splat(weight.0), Words::splat(bias.0))),
                );
                channel += 1;
            }
        }
    }
}

/// Exact sums of up to 65,536 inputs and of their squares, in 32-bit lanes.
#[derive(Clone, Copy)]
struct Sums<W> {
    values: W,
    /// Wraps.
    squares: W,
    /// The sum of the squares' high halves, which tells how often `squares` wrapped.
    high_halves: W,
}

impl<W: Words> Sums<W> {
    #[inline(always)]
    fn new() -> Self {
        Self { values: W::splat(0), squares: W::splat(0), high_halves: W::splat(0) }
    }

    #[inline(always)]
    fn add(&mut self, q: W) {
        let squares = q.shift_left(16).mul_tops(q.shift_left(16));
        *self = self.merge(Self { values: q, squares, high_halves: squares.shift_right(16) });
    }

    #[inline(always)]
    fn merge(self, other: Self) -> Self {
        Self {
            values: self.values.plus(other.values),
            squares: self.squares.plus(other.squares),
            high_halves: self.high_halves.plus(other.high_halves),
        }
    }

    #[inline(always)]
    fn lanes(self) -> impl Iterator<Item = Sums<Word>> {
        let (mut values, mut squares, mut high_halves) =
            ([0; MAX_WIDTH], [0; MAX_WIDTH], [0; MAX_WIDTH]);
        Dst::new(&mut values).store_words(self.values);
        Dst::new(&mut squares).store_words(self.squares);
        Dst::new(&mut high_halves).store_words(self.high_halves);
        let lane =
            |values: [i32; MAX_WIDTH], lane: usize| Word(values.get(lane).copied().unwrap_or(0));
        (0..W::WIDTH).map(move |i| Sums {
            values: lane(values, i),
            squares: lane(squares, i),
            high_halves: lane(high_halves, i),
        })
    }
}

impl Sums<Word> {
    #[inline(always)]
    fn scale<In: Whole, const CENTERED: bool>(
        self,
        norm: Norm<CENTERED>,
        channels: usize,
    ) -> RowScale<i32, CENTERED> {
        // Saying what each type rules out spares the loop a sum.
        let (norm, high_halves) = match size_of::<In>() {
            1 => (norm, 0),
            _ => (Norm { zero_point: 0, ..norm }, u64::from(self.high_halves.0 as u32) << 16),
        };
        let low_halves = (self.squares.0 as u32).wrapping_sub(high_halves as u32);
        RowScale::new(norm, channels, self.values.0, high_halves + u64::from(low_halves))
    }
}
