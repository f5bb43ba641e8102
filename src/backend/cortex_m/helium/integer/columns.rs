//! A norm with the channels first, four columns at a time.

use crate::backend::cortex_m::assembly::{function_body, with_integer_stage};
use crate::backend::scalar::barrier::{compiler_barrier, reread};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{I16Scale, Planes, RowScale};
use crate::math::fixed::Arithmetic;
use core::mem::MaybeUninit;

/// The 16 bytes of one column. To save stack, its curve overwrites its sums.
#[repr(C)]
pub(in crate::backend::cortex_m) union Column<C: Copy> {
    sums: [i32; 4],
    curve: C,
}

/// Helium's `IntegerLoops::normalize_columns`. `write` takes the first of four columns, and their
/// curves.
#[inline(always)]
pub(in crate::backend::cortex_m) fn normalize_columns<C: Copy, In: Int, Out: Int, W: Int>(
    planes: &Planes<'_, In, Out, W>,
    scale_of: impl Fn([i32; 3]) -> C,
    write: impl Fn(&Planes<'_, In, Out, W>, usize, &[Column<C>; 4]),
) {
    const { assert!(size_of::<Column<C>>() == 16) };
    let mut first = 0;
    while first < reread(planes).positions() {
        let mut columns = MaybeUninit::<[Column<C>; 4]>::uninit();
        // SAFETY: the core has Helium, and the planes have this column. It writes all 16 words, so each
        // column has its sums.
        unsafe {
            column_sums::<In>(
                core::ptr::from_ref(planes).cast(),
                first,
                columns.as_mut_ptr().cast(),
            );
            for column in columns.assume_init_mut() {
                let [values, squares, high_halves, _] = column.sums;
                column.curve = scale_of([values, squares, high_halves]);
                compiler_barrier();
            }
            write(planes, first, columns.assume_init_ref());
        }
        first += 4;
    }
}

/// Sums up to four columns. `planes` is untyped, since this reads only fields that all `Planes` lay
/// out alike.
#[unsafe(naked)]
unsafe extern "C" fn column_sums<In: Int>(
    planes: *const (),
    first: usize,
    sums: *mut [[i32; 4]; 4],
) {
    function_body!("column_sums.s"; in_bits = 8 * size_of::<In>())
}

#[unsafe(naked)]
pub(in crate::backend::cortex_m) unsafe extern "C" fn write_columns<
    A: Arithmetic,
    In: Int,
    Out: Int,
    const CENTERED: bool,
>(
    planes: &Planes<'_, In, Out>,
    first: usize,
    curves: &[Column<RowScale<i32, CENTERED>>; 4],
) {
    with_integer_stage!("write_columns.s"; centered = CENTERED as u8, i16_lanes = 0)
}

#[unsafe(naked)]
pub(in crate::backend::cortex_m) unsafe extern "C" fn write_i16_columns<In: Int, Out: Int>(
    planes: &Planes<'_, In, Out, i16>,
    first: usize,
    curves: &[Column<I16Scale>; 4],
) {
    function_body!(
        "write_columns.s";
        arithmetic = crate::math::fixed::I16_SHORT,
        in_bits = 8 * size_of::<In>(),
        out_bits = 8,
        centered = 1,
        i16_lanes = 1,
    )
}
