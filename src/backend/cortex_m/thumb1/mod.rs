//! Integer loops for the Cortex-M0 and M23, whose eight low registers the compiler uses badly.
//!
//! They cover the arithmetics that were made for these cores. The wider ones spend their time in
//! the products, and stay with the compiler.

use super::assembly::{function_body, integer_sigmoid, integer_sums, with_integer_stage};
use super::polynomial::Polynomial;
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{Row, RowScale};
use crate::math::fixed::{Argument, Arithmetic, Medium, Shape};

pub(super) const WIDEST_ARITHMETIC: u8 = Medium::CODE;

integer_sums!();

#[unsafe(naked)]
pub(super) unsafe extern "C" fn scale<A: Arithmetic, In: Int, Out: Int, const CENTERED: bool>(
    row: &Row<'_, In, Out>,
    curve: &RowScale<i32, CENTERED>,
) {
    with_integer_stage!("stage.s", "scale.s"; centered = CENTERED as u8)
}

#[unsafe(naked)]
pub(super) unsafe extern "C" fn sigmoid<S: Shape, A: Arithmetic, In: Int, Out: Int>(
    row: &Row<'_, In, Out>,
    argument: &Argument,
) {
    integer_sigmoid!(
        "stage.s", "sigmoid.s";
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
