//! The integer loops on Helium, in four lanes of 32 bits or eight of 16.

mod columns;

pub(in crate::backend::cortex_m) use columns::{
    normalize_columns, write_columns, write_i16_columns,
};

use crate::backend::compact::is_central;
use crate::backend::cortex_m::assembly::{
    USUAL_SHIFT, function_body, i16_gate, i16_loop, integer_add, integer_bands, integer_sigmoid,
    integer_sums, with_integer_stage,
};
use crate::backend::cortex_m::polynomial::{Coefficients, Polynomial};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{I16Curve, I16CurveKind, Planes, Row, RowScale, Unit};
use crate::lanes::{Buffers, Spans};
use crate::math::fixed::coefficients::RSQRT_SEED;
use crate::math::fixed::{Argument, Arithmetic, Isru, Long, Shape};

/// The constants of `math/fixed/rsqrt.rs`, in the order in which `isru.s` uses them.
pub(in crate::backend::cortex_m) static ROOT: [i32; 8] = {
    let [c0, c1, c2, c3, c4, c5] = RSQRT_SEED;
    [9 << 27, c5, c4, c3, c2, c1, c0, 1 << 26]
};

integer_sums!();
integer_add!("interleave.s", "add.s");
i16_loop!(map_i16(Row): 0, "i16_curves.s", "planes.s", "i16_map.s");
i16_loop!(map_i16_planes(Planes): 1, "i16_curves.s", "planes.s", "i16_map.s");
i16_gate!();
integer_bands!(8, "scale_band.s");

/// Defines a loop over a row, and the same over planes, from their last files and constants.
macro_rules! loops {
    ($row:ident $row_generics:tt, $planes:ident $planes_generics:tt, $($rest:tt)*) => {
        loops!(@ $row $row_generics Row 0, $($rest)*);
        loops!(@ $planes $planes_generics Planes 1, $($rest)*);
    };
    (
        @ $name:ident [$($generics:tt)*] $operands:ident $planes:literal,
        ($($argument:ident: $type:ty),*) => $body:ident!($($file:literal),+; $($constants:tt)*)
    ) => {
        #[unsafe(naked)]
        pub(in crate::backend::cortex_m) unsafe extern "C" fn $name<$($generics)*>(
            operands: &$operands<'_, In, Out>,
            $($argument: $type),*
        ) {
            $body!("interleave.s", "planes.s", "stage.s", $($file),+; planes = $planes, $($constants)*)
        }
    };
}

loops! {
    scale[A: Arithmetic, In: Int, Out: Int, const CENTERED: bool],
    scale_planes[A: Arithmetic, In: Int, Out: Int, const CENTERED: bool],
    (curve: &RowScale<i32, CENTERED>)
        => with_integer_stage!("scale.s"; centered = CENTERED as u8, usual_shift = USUAL_SHIFT)
}

loops! {
    sigmoid[S: Shape, A: Arithmetic, In: Int, Out: Int],
    sigmoid_planes[S: Shape, A: Arithmetic, In: Int, Out: Int],
    (argument: &Argument, coefficients: Coefficients<'_>)
        => integer_sigmoid!(
            "polynomial.s", "sigmoid.s"; is_seed = S::IS_SEED as u8,
            has_center = !is_central::<S, In>() as u8,
        )
}

loops! {
    isru[A: Arithmetic, In: Int, Out: Int],
    isru_planes[A: Arithmetic, In: Int, Out: Int],
    (curve: &Isru, table: &[i32; 8]) => with_integer_stage!("isru.s";)
}

#[unsafe(naked)]
pub(in crate::backend::cortex_m) unsafe extern "C" fn gate<
    S: Shape,
    A: Arithmetic,
    In: Int,
    Out: Int,
>(
    plane: &Planes<'_, In, Out>,
    argument: &Argument,
    coefficients: Coefficients<'_>,
    one: i32,
) {
    integer_sigmoid!("interleave.s", "planes.s", "stage.s", "polynomial.s", "gate.s"; planes = 0)
}

/// `tanh` or `erf` of each element.
#[inline(always)]
pub(in crate::backend::cortex_m) fn function<S: Shape>(buffers @ (x, y): Buffers<'_, i16>) {
    #[unsafe(naked)]
    unsafe extern "C" fn each<S: Shape, A: Arithmetic, In: Int, Out: Int>(
        x: *const In,
        y: *mut Out,
        count: usize,
        coefficients: Coefficients<'_>,
    ) {
        integer_sigmoid!(
            "interleave.s", "planes.s", "stage.s", "polynomial.s", "function.s";
            planes = 0,
            per_span = Unit::<S>::PER_SPAN,
        )
    }
    let (y, coefficients) = (y.as_src().as_ptr().cast_mut(), Coefficients::of::<S, Long>());
    // SAFETY: the core has Helium, and both spans have this many elements.
    unsafe { each::<S, Long, i16, i16>(x.as_ptr(), y, buffers.len(), coefficients) }
}
