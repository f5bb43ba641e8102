//! The integer loops on Helium, in four lanes of 32 bits.

use crate::backend::compact::CompactInteger;
use crate::backend::cortex_m::assembly::{IntegerSums, USUAL_SHIFT, function_body};
use crate::backend::cortex_m::polynomial::Polynomial;
use crate::backend::scalar::Word;
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{Curve, IntegerLoops, Row, RowScale, Sigmoid};
use crate::lanes::{Spans, Src};
use crate::math::fixed::coefficients::RSQRT_SEED;
use crate::math::fixed::{Argument, Arithmetic, Isru, Shape, with_arithmetic};

#[derive(Clone, Copy)]
pub(in crate::backend) struct HeliumInteger;

impl IntegerLoops for HeliumInteger {
    type Vector = f32;
    type Word = Word;
    const COMPACT: bool = true;

    #[inline(always)]
    fn sums<In: Int, const CENTERED: bool>(row: Src<'_, In>) -> (i32, u64) {
        // SAFETY: the core has Helium, and the row has this many elements.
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
        with_arithmetic!(arithmetic, RowScale::<i32, CENTERED>::ERRORS, |A| {
            // SAFETY: the core has Helium, and the loop keeps to the row.
            unsafe { scale::<A, In, Out, CENTERED>(row, curve) }
        });
    }

    #[inline(always)]
    fn sigmoid<S: Shape, In: Int, Out: Int>(
        curve: &Sigmoid<S>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        with_arithmetic!(arithmetic, S::ERRORS, |A| {
            // SAFETY: the core has Helium, and the loop keeps to the row and the polynomial.
            unsafe { sigmoid::<S, A, In, Out>(row, &curve.0, &const { Polynomial::of::<S, A>() }) }
        });
    }

    #[inline(always)]
    fn isru<In: Int, Out: Int>(curve: &Isru, arithmetic: u8, row: &Row<'_, In, Out>) {
        with_arithmetic!(arithmetic, Isru::ERRORS, |A| {
            // SAFETY: the core has Helium, and the loop keeps to the row and the table.
            unsafe { isru::<A, In, Out>(row, curve, &ROOT) }
        });
    }
}

/// The constants of `math/fixed/rsqrt.rs`, in the order in which `isru.s` uses them.
static ROOT: [i32; 8] = {
    let [c0, c1, c2, c3, c4, c5] = RSQRT_SEED;
    [9 << 27, c5, c4, c3, c2, c1, c0, 1 << 26]
};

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
    with_stage!("scale.s"; centered = CENTERED as u8, usual_shift = USUAL_SHIFT)
}

#[unsafe(naked)]
unsafe extern "C" fn sigmoid<S: Shape, A: Arithmetic, In: Int, Out: Int>(
    row: &Row<'_, In, Out>,
    argument: &Argument,
    polynomial: &Polynomial,
) {
    with_stage!(
        "sigmoid.s";
        squarings = Polynomial::of::<S, A>().squarings,
        degree = Polynomial::of::<S, A>().degree,
        wide_steps = A::PRECISION.wide_steps,
        last_shift = Polynomial::of::<S, A>().last_shift,
    )
}

#[unsafe(naked)]
unsafe extern "C" fn isru<A: Arithmetic, In: Int, Out: Int>(
    row: &Row<'_, In, Out>,
    curve: &Isru,
    table: &[i32; 8],
) {
    with_stage!("isru.s";)
}
