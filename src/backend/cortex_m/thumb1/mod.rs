//! Integer loops for the Cortex-M0 and M23, whose eight low registers the compiler uses badly.
//!
//! They cover the arithmetics that were made for these cores. The wider ones spend their time in
//! the products, and stay with the compiler.

use super::assembly::{IntegerSums, function_body};
use super::polynomial::Polynomial;
use crate::backend::compact::{CompactInteger, map_elements};
use crate::backend::scalar::Word;
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{Curve, IntegerLoops, Row, RowScale, Sigmoid};
use crate::lanes::{Spans, Src};
use crate::math::fixed::{Argument, Arithmetic, Medium, Shape, with_arithmetic};

#[derive(Clone, Copy)]
pub(in crate::backend) struct Thumb1;

impl IntegerLoops for Thumb1 {
    type Vector = f32;
    type Word = Word;
    const COMPACT: bool = true;

    #[inline(always)]
    fn sums<In: Int, const CENTERED: bool>(row: Src<'_, In>) -> (i32, u64) {
        if row.len() == 0 {
            return (0, 0);
        }
        // SAFETY: the row has this many elements.
        let sums = unsafe { sums::<In, CENTERED>(row.as_ptr(), row.len()) };
        (sums.values, sums.squares)
    }

    #[inline(always)]
    fn map<C: Curve, In: Int, Out: Int>(curve: &C, arithmetic: u8, row: &Row<'_, In, Out>) {
        CompactInteger::map(curve, arithmetic, row);
    }

    #[inline(always)]
    fn scale<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        with_arithmetic!(arithmetic, RowScale::<i32, CENTERED>::ERRORS, |A| match A::CODE {
            // SAFETY: the loop keeps to the row.
            ..=Medium::CODE => unsafe { scale::<A, In, Out, CENTERED>(row, curve) },
            _ => map_wide::<A, In, Out>(curve, row),
        });
    }

    #[inline(always)]
    fn sigmoid<S: Shape, In: Int, Out: Int>(
        curve: &Sigmoid<S>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        with_arithmetic!(arithmetic, S::ERRORS, |A| match A::CODE {
            // SAFETY: the loop keeps to the row.
            ..=Medium::CODE => unsafe { sigmoid::<S, A, In, Out>(row, &curve.0) },
            _ => map_wide::<A, In, Out>(curve, row),
        });
    }
}

#[inline(never)]
fn map_wide<A: Arithmetic, In: Int, Out: Int>(curve: &impl Curve, row: &Row<'_, In, Out>) {
    map_elements::<A, In, Out>(*curve, row);
}

#[unsafe(naked)]
unsafe extern "C" fn sums<In: Int, const CENTERED: bool>(
    x: *const In,
    count: usize,
) -> IntegerSums {
    function_body!(
        "sums.s";
        in_bits = 8 * size_of::<In>(),
        with_values = (CENTERED || size_of::<In>() == 1) as u8,
    )
}

/// The body of a function that ends in the output stage.
macro_rules! with_stage {
    ($file:literal; $($constants:tt)*) => {
        function_body!(
            "stage.s", $file;
            arithmetic = A::CODE,
            in_bits = 8 * size_of::<In>(),
            out_bits = 8 * size_of::<Out>(),
            $($constants)*
        )
    };
}

#[unsafe(naked)]
unsafe extern "C" fn scale<A: Arithmetic, In: Int, Out: Int, const CENTERED: bool>(
    row: &Row<'_, In, Out>,
    curve: &RowScale<i32, CENTERED>,
) {
    with_stage!("scale.s"; centered = CENTERED as u8)
}

#[unsafe(naked)]
unsafe extern "C" fn sigmoid<S: Shape, A: Arithmetic, In: Int, Out: Int>(
    row: &Row<'_, In, Out>,
    argument: &Argument,
) {
    with_stage!(
        "sigmoid.s";
        squarings = Polynomial::of::<S, A>().squarings,
        degree = Polynomial::of::<S, A>().degree,
        wide_steps = A::PRECISION.wide_steps,
        last_shift = Polynomial::of::<S, A>().last_shift,
        limit = Polynomial::of::<S, A>().limit,
        c0 = Polynomial::of::<S, A>().coefficients[0],
        c1 = Polynomial::of::<S, A>().coefficients[1],
        c2 = Polynomial::of::<S, A>().coefficients[2],
        c3 = Polynomial::of::<S, A>().coefficients[3],
        c4 = Polynomial::of::<S, A>().coefficients[4],
        c5 = Polynomial::of::<S, A>().coefficients[5],
        c6 = Polynomial::of::<S, A>().coefficients[6],
        c7 = Polynomial::of::<S, A>().coefficients[7],
        c8 = Polynomial::of::<S, A>().coefficients[8],
    )
}
