//! The integer loops with the DSP instructions, which do each product of `I32Lanes` and the
//! addition after it in one instruction. Some loops read two i16 as one unaligned word, as the
//! compiler does too.

use crate::backend::cortex_m::assembly::{
    USUAL_SHIFT, function_body, i16_gate, i16_loop, integer_add, integer_bands, integer_sigmoid,
    integer_sums, with_integer_stage,
};
use crate::backend::cortex_m::polynomial::{Coefficients, Polynomial};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{I16Curve, I16CurveKind, Planes, Row, RowScale};
use crate::math::fixed::coefficients::RSQRT_SEED;
use crate::math::fixed::{Argument, Arithmetic, Isru, Shape};

/// The coefficients of the root's seed, highest power first.
pub(super) static ROOT: [i32; 6] = {
    let [c0, c1, c2, c3, c4, c5] = RSQRT_SEED;
    [c5, c4, c3, c2, c1, c0]
};

integer_sums!();
integer_add!("add.s");
i16_loop!(map_i16(Row): 0, "i16_curves.s", "i16_map.s");
i16_loop!(map_i16_planes(Planes): 1, "i16_curves.s", "i16_map.s");
i16_loop!(map_i16_column(Planes, position): 2, "i16_curves.s", "i16_map.s");
i16_gate!();
integer_bands!(4, "stage.s", "scale_band.s");

#[unsafe(naked)]
pub(super) unsafe extern "C" fn scale<A: Arithmetic, In: Int, Out: Int, const CENTERED: bool>(
    row: &Row<'_, In, Out>,
    curve: &RowScale<i32, CENTERED>,
) {
    with_integer_stage!("stage.s", "scale.s"; centered = CENTERED as u8, usual_shift = USUAL_SHIFT, planes = 0, column = 0)
}

#[unsafe(naked)]
pub(super) unsafe extern "C" fn scale_planes<
    A: Arithmetic,
    In: Int,
    Out: Int,
    const CENTERED: bool,
>(
    planes: &Planes<'_, In, Out>,
    curve: &RowScale<i32, CENTERED>,
) {
    with_integer_stage!("stage.s", "scale.s"; centered = CENTERED as u8, usual_shift = USUAL_SHIFT, planes = 1, column = 0)
}

/// Scales one column. The planes must have this position.
#[unsafe(naked)]
pub(super) unsafe extern "C" fn scale_column<
    A: Arithmetic,
    In: Int,
    Out: Int,
    const CENTERED: bool,
>(
    planes: &Planes<'_, In, Out>,
    curve: &RowScale<i32, CENTERED>,
    position: usize,
) {
    with_integer_stage!("stage.s", "scale.s"; centered = CENTERED as u8, usual_shift = USUAL_SHIFT, planes = 1, column = 1)
}

#[unsafe(naked)]
pub(super) unsafe extern "C" fn sigmoid<S: Shape, A: Arithmetic, In: Int, Out: Int>(
    row: &Row<'_, In, Out>,
    argument: &Argument,
    coefficients: Coefficients<'_>,
) {
    integer_sigmoid!("stage.s", "sigmoid.s"; gated = 0, is_seed = S::IS_SEED as u8)
}

#[unsafe(naked)]
pub(super) unsafe extern "C" fn gate<S: Shape, A: Arithmetic, In: Int, Out: Int>(
    plane: &Planes<'_, In, Out>,
    argument: &Argument,
    coefficients: Coefficients<'_>,
    one: i32,
) {
    integer_sigmoid!("stage.s", "sigmoid.s"; gated = 1, is_seed = 0)
}

#[unsafe(naked)]
pub(super) unsafe extern "C" fn isru<A: Arithmetic, In: Int, Out: Int>(
    row: &Row<'_, In, Out>,
    curve: &Isru,
    table: &[i32; 6],
) {
    with_integer_stage!("stage.s", "isru.s";)
}
