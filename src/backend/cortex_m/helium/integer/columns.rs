//! A norm with the channels first, four columns at a time.

use crate::backend::cortex_m::assembly::{function_body, with_integer_stage};
use crate::backend::scalar::barrier::{compiler_barrier, reread};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{Curve, Planes, RowScale};
use crate::math::fixed::{Arithmetic, with_arithmetic};
use core::mem::MaybeUninit;

/// As `IntegerLoops::normalize_columns`.
#[inline(always)]
pub(in crate::backend::cortex_m) fn normalize_columns<In: Int, Out: Int, const CENTERED: bool>(
    scale_of: impl Fn([i32; 3]) -> RowScale<i32, CENTERED>,
    arithmetic: u8,
    planes: &Planes<'_, In, Out>,
) -> bool {
    let Some(last) = planes.positions().checked_sub(4) else { return false };
    // The last tile overlaps the one before it, since the output is never the input.
    for tile in 0..planes.positions().div_ceil(4) {
        let (first, planes) = ((4 * tile).min(last), reread(planes));
        // To save stack, each column's curve takes the place of its sums.
        let mut columns = MaybeUninit::<[RowScale<i32, CENTERED>; 4]>::uninit();
        // SAFETY: the core has Helium, and each plane has these four columns. It writes all 16 words.
        let curves = unsafe {
            let (x, stride) = (planes.buffers().0.as_ptr(), planes.positions() * size_of::<In>());
            column_sums(
                x.add(first),
                stride,
                planes.weights().channels(),
                columns.as_mut_ptr().cast(),
            );
            columns.assume_init_mut()
        };
        for curve in &mut *curves {
            *curve = scale_of([curve.pivot, curve.shift, curve.factor]);
            compiler_barrier();
        }
        with_arithmetic!(arithmetic, RowScale::<i32, CENTERED>::ERRORS, |A| {
            // SAFETY: as for the sums.
            unsafe { write_columns::<A, In, Out, CENTERED>(planes, first, curves) }
        });
    }
    true
}

#[unsafe(naked)]
unsafe extern "C" fn column_sums<In: Int>(
    x: *const In,
    stride: usize,
    channels: usize,
    sums: *mut [[i32; 4]; 4],
) {
    function_body!("column_sums.s"; in_bits = 8 * size_of::<In>())
}

#[unsafe(naked)]
unsafe extern "C" fn write_columns<A: Arithmetic, In: Int, Out: Int, const CENTERED: bool>(
    planes: &Planes<'_, In, Out>,
    first: usize,
    curves: &[RowScale<i32, CENTERED>; 4],
) {
    with_integer_stage!(
        "interleave.s", "stage.s", "write_columns.s";
        planes = 1,
        centered = CENTERED as u8,
    )
}
