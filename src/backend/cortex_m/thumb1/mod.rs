//! Integer loops for the Cortex-M0 and M23, whose eight low registers the compiler uses badly.
//!
//! They cover the arithmetics that were made for these cores. The wider ones spend their time in
//! the products, and stay with the compiler.

use super::assembly::{IntegerSums, function_body, with_integer_stage};
use super::polynomial::Polynomial;
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{Row, RowScale};
use crate::math::fixed::{Argument, Arithmetic, Medium, Shape};

pub(super) const WIDEST_ARITHMETIC: u8 = Medium::CODE;

#[unsafe(naked)]
pub(super) unsafe extern "C" fn sums<In: Int, const CENTERED: bool>(
    x: *const In,
    count: usize,
) -> IntegerSums {
    function_body!(
        "sums.s";
        in_bits = 8 * size_of::<In>(),
        with_values = (CENTERED || size_of::<In>() == 1) as u8,
    )
}

#[unsafe(naked)]
pub(super) unsafe extern "C" fn scale<A: Arithmetic, In: Int, Out: Int, const CENTERED: bool>(
    row: &Row<'_, In, Out>,
    curve: &RowScale<i32, CENTERED>,
) {
    with_integer_stage!("scale.s"; centered = CENTERED as u8)
}

#[unsafe(naked)]
pub(super) unsafe extern "C" fn sigmoid<S: Shape, A: Arithmetic, In: Int, Out: Int>(
    row: &Row<'_, In, Out>,
    argument: &Argument,
) {
    with_integer_stage!(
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
