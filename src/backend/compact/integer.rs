//! The integer loops, for cores that have no assembly for them.

use super::words::{Gate, Polynomial, Words};
use crate::backend::scalar::{I32x1, barrier::compiler_barrier};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{
    Channel, Curve, I16Curve, I16Gate, IntegerLoops, Mapper, OnI16, OnI32, Planes, Row, RowScale,
    Sigmoid, map_planes,
};
use crate::lanes::{Dst, I32Lanes, Spans, Src, Walk};
use crate::math::fixed::{
    ANY_ARITHMETIC, Argument, Arithmetic, Errors, I16_LONG, I16Polynomial, I32Polynomial, Long,
    Shape, with_arithmetic,
};

/// The compact integer loops. `ONLY` is the code of the one arithmetic to link, or `ANY_ARITHMETIC`.
#[derive(Clone, Copy)]
pub(in crate::backend) struct CompactInteger<const ONLY: u8 = ANY_ARITHMETIC>;

impl<const ONLY: u8> IntegerLoops for CompactInteger<ONLY> {
    type Vector = f32;
    type OneLane = I32x1;
    const COMPACT: bool = true;
    const TILE_LANES: usize = 1;

    #[inline(always)]
    fn arithmetic(stored: u8) -> u8 {
        if ONLY == ANY_ARITHMETIC { stored } else { ONLY }
    }

    #[inline(always)]
    fn sums<In: Int, const CENTERED: bool>(row: Src<'_, In>) -> (i32, u64) {
        let (mut values, mut squares, mut walk) = (0_i32, 0_u64, Walk::new(row));
        // Three squares of i16 fit a `u32`.
        while let Some(three) = walk.exactly(3) {
            let three = [0, 1, 2].map(|index| three.part(index, 1).load_i32::<I32x1>().0);
            values += three.iter().sum::<i32>();
            squares += u64::from(three.iter().map(|q| (q * q) as u32).sum::<u32>());
        }
        while let Some(x) = walk.exactly(1) {
            let I32x1(q) = x.load_i32();
            (values, squares) = (values + q, squares + u64::from((q * q) as u32));
        }
        (values, squares)
    }

    #[inline(never)]
    fn map<C: Curve, In: Int, Out: Int>(curve: &C, arithmetic: u8, row: &Row<'_, In, Out>) {
        with_arithmetic!(Self::arithmetic(arithmetic), C::ERRORS, |A| {
            map_elements(OnI32::<C, A>::new(*curve), row)
        });
    }

    #[inline(always)]
    fn scale<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        with_arithmetic!(Self::arithmetic(arithmetic), RowScale::<i32, CENTERED>::ERRORS, |A| {
            // Inlined, LayerNorm's loops would run out of Arm's registers.
            match const { cfg!(target_arch = "arm") && CENTERED } {
                true => map_out_of_line(&OnI32::<_, A>::new(*curve), row),
                false => map_elements(OnI32::<_, A>::new(*curve), row),
            }
        });
    }

    #[inline(always)]
    fn sigmoid<S: Shape, In: Int, Out: Int>(
        curve: &Sigmoid<S>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        match const { is_central::<S, In>() } {
            true => Self::map(&Central(*curve), arithmetic, row),
            false => Self::map(curve, arithmetic, row),
        }
    }

    #[inline(never)]
    fn polynomial<In: Int, Out: Int>(curve: &I32Polynomial, row: &Row<'_, In, Out>) {
        let curve = I32Polynomial { argument: central(curve.argument), ..*curve };
        map_elements(OnI32::<_, Long>::new(curve), row);
    }

    #[inline(never)]
    fn map_i16<C: I16Curve, In: Int, Out: Int>(curve: &C, row: &Row<'_, In, Out, i16>) {
        map_elements(OnI16(*curve), row);
    }

    #[inline(never)]
    fn i16_polynomial<In: Int, Out: Int>(
        curve: &I16Polynomial,
        arithmetic: u8,
        row: &Row<'_, In, Out, i16>,
    ) {
        match Self::arithmetic(arithmetic) {
            I16_LONG => map_elements(Words(Polynomial::<true>::new::<In>(curve)), row),
            _ => map_elements(Words(Polynomial::<false>::new::<In>(curve)), row),
        }
    }

    #[inline(never)]
    fn i16_polynomial_planes<In: Int, Out: Int>(
        curve: &I16Polynomial,
        arithmetic: u8,
        planes: &Planes<'_, In, Out, i16>,
    ) {
        match Self::arithmetic(arithmetic) {
            I16_LONG => {
                map_planes::<f32, In, Out, _>(Words(Polynomial::<true>::new::<In>(curve)), planes)
            }
            _ => {
                map_planes::<f32, In, Out, _>(Words(Polynomial::<false>::new::<In>(curve)), planes)
            }
        }
    }

    #[inline(never)]
    fn i16_gate<In: Int, Out: Int>(
        gate: &I16Gate,
        arithmetic: u8,
        plane: &Planes<'_, In, Out, i16>,
    ) {
        match Self::arithmetic(arithmetic) {
            I16_LONG => map_plane(Words(Gate::<true>::new(gate)), plane),
            _ => map_plane(Words(Gate::<false>::new(gate)), plane),
        }
    }
}

/// Whether loading has made the argument's center and offset 0, as it does for a fitted polynomial too.
pub(in crate::backend) const fn is_central<S: Shape, In>() -> bool {
    !S::HAS_SHIFT && size_of::<In>() == 2
}

/// Knowing of those zeros saves two instructions and two registers.
#[inline(always)]
fn central(argument: Argument) -> Argument {
    Argument { center: 0, offset: 0, ..argument }
}

#[derive(Clone, Copy)]
struct Central<S>(Sigmoid<S>);

impl<S: Shape> Curve for Central<S> {
    const ERRORS: Errors = S::ERRORS;

    #[inline(always)]
    fn at<W: I32Lanes, A: Arithmetic>(self, q: W) -> W {
        Sigmoid(central(self.0.0), self.0.1).at::<W, A>(q)
    }
}

/// An activation has one plane.
#[inline(always)]
fn map_plane<In: Int, Out: Int>(mapper: impl Mapper, planes: &Planes<'_, In, Out, i16>) {
    let (stage, mut elements) = (planes.stage(), Walk::new(planes.buffers()));
    let weights = Channel::of(planes.weights(), stage, 0);
    while let Some(element) = elements.exactly(1) {
        mapper.write::<f32, false, In, Out>(element, stage, weights);
    }
}

#[inline(never)]
fn map_out_of_line<In: Int, Out: Int>(mapper: &impl Mapper, row: &Row<'_, In, Out>) {
    map_elements(*mapper, row);
}

#[inline(always)]
pub(in crate::backend) fn map_elements<In: Int, Out: Int, W: Int>(
    mapper: impl Mapper,
    row: &Row<'_, In, Out, W>,
) {
    // SAFETY: a row is not empty.
    unsafe { map_from(0, mapper, row) }
}

/// # Safety
/// The row has an element `first`.
#[inline(always)]
pub(in crate::backend) unsafe fn map_from<In: Int, Out: Int, W: Int>(
    first: usize,
    mapper: impl Mapper,
    row: &Row<'_, In, Out, W>,
) {
    let ((Some(weights), biases), (x, y)) = (row.weights().slices(), row.buffers()) else { return };
    let (mut x, mut y, mut weight) = (x.as_ptr(), y.as_src().as_ptr().cast_mut(), weights.as_ptr());
    // A step of 0 repeats the common bias, which keeps the loop to one copy with no test inside.
    // These cores are little-endian, so the i32's address also serves to read it as an i16.
    let (mut bias, bias_step) = match biases {
        Some(biases) => (biases.as_ptr(), 1),
        None => ((&raw const row.stage.common_bias).cast(), 0),
    };
    let (end, stage) = (x.wrapping_add(row.len()), row.stage);
    (x, y) = (x.wrapping_add(first), y.wrapping_add(first));
    (weight, bias) = (weight.wrapping_add(first), bias.wrapping_add(first * bias_step));
    loop {
        // SAFETY: fewer elements than the row has were stepped over, and it has at least one more.
        unsafe {
            let weights = (Src::from_raw(weight, 1), Some(Src::from_raw(bias, 1)));
            let buffers = (Src::from_raw(x, 1), Dst::from_raw(y, 1));
            mapper.write::<f32, false, In, Out>(buffers, stage, weights);
            (x, y, weight, bias) = (x.add(1), y.add(1), weight.add(1), bias.add(bias_step));
        }
        compiler_barrier();
        if x == end {
            return;
        }
    }
}
