//! Exact sums of a row's inputs and of their squares, so that their order does not matter.

use super::stage::Planes;
use crate::element::StoredInteger;
use crate::lanes::{I16Lanes, I32Lanes, MAX_WIDTH, Pair, Spans, Src, Vector, Walk};

/// The most inputs for which the loops' sums are exact.
pub(crate) const MOST_SUMMED: usize = 1 << 16;

/// The sums of up to [`MOST_SUMMED`] inputs, in 32-bit lanes.
#[derive(Clone, Copy)]
pub(super) struct Sums<W> {
    values: W,
    /// The sum of the squares, modulo 2^32.
    squares: W,
    /// The sum of the squares' high halves, which tells how often `squares` wrapped.
    high_halves: W,
}

impl<W: I32Lanes> Sums<W> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { values: W::splat(0), squares: W::splat(0), high_halves: W::splat(0) }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, q: W) {
        self.add_products(q, q.shift_left(16).mul_tops(q.shift_left(16)));
    }

    /// Adds the squares as unsigned, since a sum of two can be 2^31.
    #[inline(always)]
    fn add_products(&mut self, values: W, squares: W) {
        self.values = self.values.plus(values);
        self.squares = self.squares.plus(squares);
        self.high_halves = self.high_halves.plus(squares.shift_right(16).and(W::splat(0xffff)));
    }

    /// The three sums of each lane.
    #[inline(always)]
    pub(super) fn lanes(self) -> impl Iterator<Item = [i32; 3]> {
        let (values, squares) = (self.values.to_lanes(), self.squares.to_lanes());
        let high_halves = self.high_halves.to_lanes();
        let lane = |sums: [i32; MAX_WIDTH], lane: usize| sums.get(lane).copied().unwrap_or(0);
        (0..W::WIDTH).map(move |i| [lane(values, i), lane(squares, i), lane(high_halves, i)])
    }
}

/// Recovers the sum of the values and the 64-bit sum of the squares from a lane's three sums.
#[inline(always)]
pub(super) fn unwrapped<In>([values, squares, high_halves]: [i32; 3]) -> (i32, u64) {
    // The squares of i8 cannot wrap, and a constant 0 here saves the loop a sum.
    let high_halves = if size_of::<In>() == 1 { 0 } else { u64::from(high_halves as u32) << 16 };
    (values, high_halves + u64::from((squares as u32).wrapping_sub(high_halves as u32)))
}

/// Sums a row on i16 lanes, whose products add in pairs.
#[inline(always)]
pub(super) fn sum_row<V: Vector, In: StoredInteger>(row: Src<'_, In>) -> (i32, u64) {
    #[inline(always)]
    fn add<V: Vector>(sums: &mut Sums<V::I32>, q: V::I16) {
        sums.add_products(V::dot(q, I16Lanes::splat(1)), V::dot(q, q));
    }
    let (mut sums, mut walk) = (Sums::<V::I32>::new(), Walk::new(row));
    // The sums of i8 are one short chain, and an in-order core needs two to keep busy.
    let mut others = [V::I32::splat(0); 2];
    while const { size_of::<In>() == 1 && V::I16_WIDTH == 8 }
        && let Some(x) = walk.exactly(16 * V::I16_WIDTH)
    {
        let two_blocks = |start: usize, sums| {
            let sums = x.part(start, usize::MAX).add_bytes::<V>(sums);
            x.part(start + 4 * V::I16_WIDTH, usize::MAX).add_bytes::<V>(sums)
        };
        [sums.values, sums.squares] = two_blocks(0, [sums.values, sums.squares]);
        others = two_blocks(8 * V::I16_WIDTH, others);
    }
    (sums.values, sums.squares) = (sums.values.plus(others[0]), sums.squares.plus(others[1]));
    while let Some(x) = walk.exactly(4 * V::I16_WIDTH) {
        if size_of::<In>() == 1 {
            [sums.values, sums.squares] = x.add_bytes::<V>([sums.values, sums.squares]);
            continue;
        }
        let Pair(Pair(a, b), Pair(c, d)) = x.load_i16();
        for q in [a, b, c, d] {
            add::<V>(&mut sums, q);
        }
    }
    while let Some(x) = walk.up_to(V::I16_WIDTH) {
        add::<V>(&mut sums, x.load_i16());
    }
    total::<In>(sums.lanes())
}

/// Adds up the lanes' sums, and then unwraps them with [`unwrapped`].
#[inline(always)]
fn total<In>(lanes: impl Iterator<Item = [i32; 3]>) -> (i32, u64) {
    let add = |[a, b, c]: [i32; 3], [d, e, f]: [i32; 3]| {
        [a.wrapping_add(d), b.wrapping_add(e), c.wrapping_add(f)]
    };
    unwrapped::<In>(lanes.fold([0; 3], add))
}

/// Sums a column in scalars, the squares in 64 bits. RMSNorm of i16 does not need the values' sum.
#[inline(never)]
pub(super) fn sum_column<
    W: I32Lanes + Into<i32>,
    In: StoredInteger,
    Out: Copy,
    Weight: Copy,
    const CENTERED: bool,
>(
    planes: &Planes<'_, In, Out, Weight>,
    column: usize,
) -> (i32, u64) {
    let (mut values, mut squares) = (0_i32, 0_i64);
    for (x, _) in planes.column(column) {
        let q: i32 = x.load_i32::<W>().into();
        if CENTERED || size_of::<In>() == 1 {
            values = values.wrapping_add(q);
        }
        squares += i64::from(q * q);
    }
    (values, squares as u64)
}
