//! Integer loops for the Cortex-M0 and M23, whose eight low registers the compiler uses badly.

use super::assembly::{function_body, i16_loop, integer_sigmoid, integer_sums, with_integer_stage};
use super::polynomial::{Coefficients, Polynomial};
use crate::backend::compact::is_central;
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{I16Curve, I16CurveKind, Row, RowScale};
use crate::math::fixed::{Argument, Arithmetic, Shape};

pub(super) const TILE_LANES: usize = 1;

integer_sums!();
i16_loop!(map_i16(Row): 0, "frame.s", "i16_map.s");

#[unsafe(naked)]
pub(super) unsafe extern "C" fn scale<A: Arithmetic, In: Int, Out: Int, const CENTERED: bool>(
    row: &Row<'_, In, Out>,
    curve: &RowScale<i32, CENTERED>,
) {
    with_integer_stage!("frame.s", "stage.s", "scale.s"; centered = CENTERED as u8)
}

#[unsafe(naked)]
pub(super) unsafe extern "C" fn sigmoid<S: Shape, A: Arithmetic, In: Int, Out: Int>(
    row: &Row<'_, In, Out>,
    argument: &Argument,
    coefficients: Coefficients<'_>,
) {
    integer_sigmoid!(
        "frame.s", "stage.s", "sigmoid.s"; is_seed = S::IS_SEED as u8, is_central = is_central::<S, In>() as u8
    )
}
