//! The integer loops on Helium, in four lanes of 32 bits.

use crate::backend::cortex_m::assembly::{
    USUAL_SHIFT, function_body, integer_sigmoid, integer_sums, with_integer_stage,
};
use crate::backend::cortex_m::polynomial::Polynomial;
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{Planes, Row, RowScale};
use crate::math::fixed::coefficients::RSQRT_SEED;
use crate::math::fixed::{Argument, Arithmetic, Full, Isru, Shape};

pub(in crate::backend::cortex_m) const WIDEST_ARITHMETIC: u8 = Full::CODE;

/// The constants of `math/fixed/rsqrt.rs`, in the order in which `isru.s` uses them.
pub(in crate::backend::cortex_m) static ROOT: [i32; 8] = {
    let [c0, c1, c2, c3, c4, c5] = RSQRT_SEED;
    [9 << 27, c5, c4, c3, c2, c1, c0, 1 << 26]
};

integer_sums!();

#[unsafe(naked)]
pub(in crate::backend::cortex_m) unsafe extern "C" fn scale<
    A: Arithmetic,
    In: Int,
    Out: Int,
    const CENTERED: bool,
>(
    row: &Row<'_, In, Out>,
    curve: &RowScale<i32, CENTERED>,
) {
    with_integer_stage!("scale.s"; centered = CENTERED as u8, usual_shift = USUAL_SHIFT, planes = 0)
}

#[unsafe(naked)]
pub(in crate::backend::cortex_m) unsafe extern "C" fn scale_planes<
    A: Arithmetic,
    In: Int,
    Out: Int,
>(
    planes: &Planes<'_, In, Out>,
    curve: &RowScale<i32, true>,
) {
    with_integer_stage!("scale.s"; centered = 1, usual_shift = USUAL_SHIFT, planes = 1)
}

#[unsafe(naked)]
pub(in crate::backend::cortex_m) unsafe extern "C" fn sigmoid<
    S: Shape,
    A: Arithmetic,
    In: Int,
    Out: Int,
>(
    row: &Row<'_, In, Out>,
    argument: &Argument,
    polynomial: &Polynomial,
) {
    integer_sigmoid!()
}

#[unsafe(naked)]
pub(in crate::backend::cortex_m) unsafe extern "C" fn isru<A: Arithmetic, In: Int, Out: Int>(
    row: &Row<'_, In, Out>,
    curve: &Isru,
    table: &[i32; 8],
) {
    with_integer_stage!("isru.s";)
}
