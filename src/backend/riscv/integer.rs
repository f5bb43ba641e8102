//! The integer loops on RISC-V. It has no load that steps its pointer, so the short loops take several
//! elements for each step. It has the registers for that, which a Cortex-M lacks.

use crate::backend::compact::words::{OnWord, Polynomial, Words, hidden, in_top_half};
use crate::backend::compact::{CompactInteger, map_elements, map_from};
use crate::backend::scalar::{I32x1, barrier::reread};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{
    Curve, I16Curve, I16Gate, IntegerLoops, Mapper, OnI16, OnI32, Planes, Row, RowScale, Sigmoid,
    Weighting,
};
use crate::lanes::{Spans, Src, Walk};
use crate::math::fixed::{
    ANY_ARITHMETIC, Arithmetic, I16_LONG, I16Polynomial, I32Polynomial, Shape, Short,
    with_arithmetic,
};

/// `ONLY` is the code of the one arithmetic to link, or `ANY_ARITHMETIC`.
#[derive(Clone, Copy)]
pub(in crate::backend) struct RiscvInteger<const ONLY: u8 = ANY_ARITHMETIC>;

impl<const ONLY: u8> IntegerLoops for RiscvInteger<ONLY> {
    type Vector = f32;
    type OneLane = I32x1;
    const COMPACT: bool = true;
    const TILE_LANES: usize = 1;

    #[inline(always)]
    fn arithmetic(stored: u8) -> u8 {
        CompactInteger::<ONLY>::arithmetic(stored)
    }

    #[inline(never)]
    fn sums<In: Int, const CENTERED: bool>(row: Src<'_, In>) -> (i32, u64) {
        // Three squares of i16 fit a `u32`, and all those of a row of i8 do.
        let run = if size_of::<In>() == 1 { 12 } else { 3 };
        let (mut values, mut squares, mut walk) = (0_i32, 0_u64, Walk::new(row));
        let mut add = |run: Src<'_, In>| {
            let (mut sum, mut elements) = (0_u32, Walk::new(run));
            while let Some(x) = elements.exactly(1) {
                let I32x1(q) = x.load_i32();
                (values, sum) = (values.wrapping_add(q), sum.wrapping_add((q * q) as u32));
            }
            squares = squares.wrapping_add(sum.into());
        };
        while let Some(block) = walk.exactly(12) {
            (0..12 / run).for_each(|index| add(block.part(index * run, run)));
        }
        while let Some(x) = walk.exactly(1) {
            add(x);
        }
        (if CENTERED || size_of::<In>() == 1 { values } else { 0 }, squares)
    }

    #[inline(always)]
    fn map<C: Curve, In: Int, Out: Int>(curve: &C, arithmetic: u8, row: &Row<'_, In, Out>) {
        CompactInteger::<ONLY>::map(curve, arithmetic, row);
    }

    #[inline(always)]
    fn sigmoid<S: Shape, In: Int, Out: Int>(
        curve: &Sigmoid<S>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        CompactInteger::<ONLY>::sigmoid(curve, arithmetic, row);
    }

    #[inline(never)]
    fn scale<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        with_arithmetic!(Self::arithmetic(arithmetic), RowScale::<i32, CENTERED>::ERRORS, |A| {
            let mapper = OnI32::<_, A>::new(*curve);
            // The others are not worth the flash. For speed, an i8 output has the 16-bit lanes.
            match const { size_of::<Out>() == 2 && A::CODE != Short::CODE } {
                true => map_unrolled::<4, _, _, _>(mapper, mapper, row),
                false => map_elements(mapper, row),
            }
        });
    }

    #[inline(always)]
    fn polynomial<In: Int, Out: Int>(curve: &I32Polynomial, row: &Row<'_, In, Out>) {
        CompactInteger::<ONLY>::polynomial(curve, row);
    }

    #[inline(never)]
    fn map_i16<C: I16Curve, In: Int, Out: Int>(curve: &C, row: &Row<'_, In, Out, i16>) {
        match curve.as_scale() {
            Some((factor, offset)) => {
                let (factor, offset) = (hidden(factor as i32), in_top_half(offset as i16));
                let common_bias = in_top_half(row.stage.common_bias as i16);
                let scale = Scale { factor, offset, common_bias: None };
                map_unrolled::<4, _, _, _>(
                    Words(scale),
                    Words(Scale { common_bias: Some(common_bias), ..scale }),
                    row,
                )
            }
            None => map_elements(OnI16(*curve), row),
        }
    }

    #[inline(never)]
    fn i16_polynomial<In: Int, Out: Int>(
        curve: &I16Polynomial,
        arithmetic: u8,
        row: &Row<'_, In, Out, i16>,
    ) {
        if Self::arithmetic(arithmetic) == I16_LONG {
            return CompactInteger::<I16_LONG>::i16_polynomial(curve, arithmetic, row);
        }
        let mapper = Words(Polynomial::<false>::new::<In>(curve));
        map_unrolled::<2, _, _, _>(mapper, mapper, row);
    }

    #[inline(always)]
    fn i16_polynomial_planes<In: Int, Out: Int>(
        curve: &I16Polynomial,
        arithmetic: u8,
        planes: &Planes<'_, In, Out, i16>,
    ) {
        CompactInteger::<ONLY>::i16_polynomial_planes(curve, arithmetic, planes);
    }

    #[inline(always)]
    fn i16_gate<In: Int, Out: Int>(
        gate: &I16Gate,
        arithmetic: u8,
        plane: &Planes<'_, In, Out, i16>,
    ) {
        CompactInteger::<ONLY>::i16_gate(gate, arithmetic, plane);
    }
}

/// An `I16Scale`, with its offset in the top half.
#[derive(Clone, Copy)]
struct Scale {
    factor: i32,
    offset: i32,
    /// The bias of all channels, in the top half too. Loading keeps it small, so the sum fits.
    common_bias: Option<i32>,
}

impl OnWord for Scale {
    #[inline(always)]
    fn of<In>(&self, q: i32, weight: i32, bias: i32, shift: u32) -> i32 {
        let product = (q.wrapping_mul(self.factor).wrapping_add(self.offset) >> 16) * weight;
        match self.common_bias {
            Some(bias) => product.wrapping_add(bias).wrapping_shr(shift + 16),
            None => ((product >> 16) + bias).wrapping_shr(shift),
        }
    }
}

/// Takes `N` elements at a time. `unbiased` serves a row with one bias for all.
#[inline(always)]
fn map_unrolled<const N: usize, In: Int, Out: Int, W: Int>(
    mapper: impl Mapper,
    unbiased: impl Mapper,
    row: &Row<'_, In, Out, W>,
) {
    match row.weights().spans() {
        (Some(weight), None) => map_blocks::<N, _, _, _>(unbiased, row, (weight, None)),
        (Some(weight), Some(bias)) => map_blocks::<N, _, _, _>(mapper, row, (weight, Some(bias))),
        (None, _) => {}
    }
    let row = reread(row);
    if !row.len().is_multiple_of(N) {
        // SAFETY: there is an element after the blocks.
        unsafe { map_from(row.len() / N * N, mapper, row) }
    }
}

#[inline(always)]
fn map_blocks<const N: usize, In: Int, Out: Int, W: Int>(
    mapper: impl Mapper,
    row: &Row<'_, In, Out, W>,
    weights: impl Weighting,
) {
    let (mut walk, stage) = (Walk::new((row.buffers(), weights)), row.stage);
    while let Some(block) = walk.exactly(N) {
        for index in 0..N {
            let (buffers, weights) = block.part(index, 1);
            mapper.write::<f32, false, In, Out>(buffers, stage, weights);
        }
    }
}
