//! The integer loops, for cores that have no assembly for them.

use crate::backend::scalar::{Word, barrier::compiler_barrier};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{Curve, IntegerLoops, Row, RowScale};
use crate::lanes::{Spans, Src, Walk, Words};
use crate::math::fixed::{Arithmetic, with_arithmetic};

#[derive(Clone, Copy)]
pub(in crate::backend) struct CompactInteger;

impl IntegerLoops for CompactInteger {
    type Vector = f32;
    type Word = Word;
    const COMPACT: bool = true;

    #[inline(always)]
    fn sums<In: Int, const CENTERED: bool>(row: Src<'_, In>) -> (i32, u64) {
        let (mut values, mut squares, mut walk) = (0_i32, 0_u64, Walk::new(row));
        // Three squares of 16 bits fit one word.
        while let Some(three) = walk.exactly(3) {
            let three = [0, 1, 2].map(|index| three.part(index, 1).load_words::<Word>().0);
            values += three.iter().sum::<i32>();
            squares += u64::from(three.iter().map(|q| (q * q) as u32).sum::<u32>());
        }
        while let Some(x) = walk.exactly(1) {
            let Word(q) = x.load_words();
            (values, squares) = (values + q, squares + u64::from((q * q) as u32));
        }
        (values, squares)
    }

    #[inline(never)]
    fn map<C: Curve, In: Int, Out: Int>(curve: &C, arithmetic: u8, row: &Row<'_, In, Out>) {
        with_arithmetic!(arithmetic, C::ERRORS, |A| map_elements::<A, In, Out>(*curve, row));
    }

    #[inline(always)]
    fn scale<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        with_arithmetic!(arithmetic, RowScale::<i32, CENTERED>::ERRORS, |A| {
            map_elements::<A, In, Out>(*curve, row)
        });
    }
}

#[inline(always)]
pub(in crate::backend) fn map_elements<A: Arithmetic, In: Int, Out: Int>(
    curve: impl Curve,
    row: &Row<'_, In, Out>,
) {
    let ((Some(weights), biases), (x, y)) = (row.weights().slices(), row.buffers()) else { return };
    let (mut x, mut y, mut weight) = (x.as_ptr(), y.as_src().as_ptr().cast_mut(), weights.as_ptr());
    // A step of 0 repeats the common bias, which keeps the loop to one copy with no test inside.
    let (mut bias, bias_step) = match biases {
        Some(biases) => (biases.as_ptr().cast(), 1),
        None => (&raw const row.stage.common_bias, 0),
    };
    let (end, stage) = (x.wrapping_add(row.len()), row.stage);
    loop {
        // SAFETY: fewer elements than the row has were stepped over, and it has at least one.
        unsafe {
            let n = curve.at::<Word, A>(Word::read(x, 1));
            stage.apply::<_, A>(n, Word::read(weight, 1), Word::read(bias, 1)).write(y, 1);
            (x, y, weight, bias) = (x.add(1), y.add(1), weight.add(1), bias.add(bias_step));
        }
        compiler_barrier();
        if x == end {
            return;
        }
    }
}
