//! Runs the integer layers in the assembly of whichever instruction set the core has.

use super::polynomial::Coefficients;
use crate::backend::compact::{CompactInteger, map_elements};
use crate::backend::scalar::{I32x1, barrier::opaque};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{
    Curve, I16Curve, I16Gate, IntegerLoops, OnI32, Planes, Row, RowScale, Sigmoid,
};
use crate::lanes::{Spans, Src};
use crate::math::fixed::{
    ANY_ARITHMETIC, Arithmetic, I32Polynomial, Long, Shape, Tanh, with_arithmetic,
};

#[cfg(thumb1)]
use crate::math::fixed::I16Polynomial;
#[cfg(not(thumb1))]
use {
    crate::kernel::integer::{Gate, I16Scale, LaneMaps, LaneSums, Rescaling},
    crate::lanes::{Band, Buffers},
    crate::math::fixed::{I16_LONG, Isru},
};

cfg_select! {
    helium_int => { use super::helium::integer as isa; }
    dsp => { use super::dsp as isa; }
    _ => { use super::thumb1 as isa; }
}

/// The integer loops in assembly. `ONLY` is the code of the one arithmetic to link, or
/// `ANY_ARITHMETIC`.
#[derive(Clone, Copy)]
pub(in crate::backend) struct AssemblyInteger<const ONLY: u8 = ANY_ARITHMETIC>;

/// Whether this arithmetic has assembly. On a Cortex-M0 the long products take much flash, so only
/// i16 outputs get them.
const fn has<A: Arithmetic, Out>() -> bool {
    !cfg!(thumb1) || A::CODE < Long::CODE || A::CODE == Long::CODE && size_of::<Out>() == 2
}

/// Calls the assembly if it has the arithmetic, and the compiler's loop if not.
macro_rules! run {
    ($curve:ident: $type:ty, $arithmetic:ident, $row:ident, |$a:ident| $call:expr) => {
        with_arithmetic!(Self::arithmetic($arithmetic), <$type>::ERRORS, |$a| match const { has::<$a, Out>() } {
            // SAFETY: the core has these instructions, and each loop keeps to its row and its table.
            true => unsafe { $call },
            false => map_elements(OnI32::<_, $a>::new(*$curve), $row),
        })
    };
}

/// Out of line, its frame does not add to that of the assembly.
#[cfg(not(thumb1))]
#[inline(never)]
fn compact_gate<const ONLY: u8, S: Shape, In: Int, Out: Int>(
    gate: &Gate<S>,
    arithmetic: u8,
    plane: &Planes<'_, In, Out>,
) {
    CompactInteger::<ONLY>::gate(gate, arithmetic, plane);
}

impl<const ONLY: u8> IntegerLoops for AssemblyInteger<ONLY> {
    type Vector = f32;
    type OneLane = I32x1;
    const TILE_LANES: usize = isa::TILE_LANES;

    /// Hiding the code from the compiler keeps its test inside the loop over rows, which then has
    /// one copy.
    #[inline(always)]
    fn arithmetic(stored: u8) -> u8 {
        if ONLY == ANY_ARITHMETIC { opaque(stored.into()) as u8 } else { ONLY }
    }

    #[inline(always)]
    fn sums<In: Int, const CENTERED: bool>(row: Src<'_, In>) -> (i32, u64) {
        if row.len() == 0 {
            return (0, 0);
        }
        // SAFETY: the core has these instructions, and the row has this many elements.
        let sums = unsafe { isa::sums::<In, CENTERED>(row.as_ptr(), row.len()) };
        (sums.values, sums.squares)
    }

    #[inline(always)]
    fn map<C: Curve, In: Int, Out: Int>(curve: &C, arithmetic: u8, row: &Row<'_, In, Out>) {
        CompactInteger::<ONLY>::map(curve, arithmetic, row);
    }

    #[inline(always)]
    fn scale<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        run!(curve: RowScale<i32, CENTERED>, arithmetic, row, |A| {
            isa::scale::<A, In, Out, CENTERED>(row, curve)
        });
    }

    #[inline(always)]
    fn sigmoid<S: Shape, In: Int, Out: Int>(
        curve: &Sigmoid<S>,
        arithmetic: u8,
        row: &Row<'_, In, Out>,
    ) {
        run!(curve: Sigmoid<S>, arithmetic, row, |A| {
            isa::sigmoid::<S, A, In, Out>(row, &curve.0, Coefficients::of::<S, A>())
        });
    }

    #[inline(always)]
    fn polynomial<In: Int, Out: Int>(curve: &I32Polynomial, row: &Row<'_, In, Out>) {
        // SAFETY: the core has these instructions, and the loop keeps to its row and its table.
        unsafe {
            isa::sigmoid::<Tanh, Long, In, Out>(row, &curve.argument, Coefficients::fitted(curve))
        }
    }

    #[inline(always)]
    fn map_i16<C: I16Curve, In: Int, Out: Int>(curve: &C, row: &Row<'_, In, Out, i16>) {
        // SAFETY: the core has these instructions, and the loop writes a byte for each element.
        unsafe { isa::map_i16(row, curve) }
    }

    #[cfg(not(thumb1))]
    #[inline(always)]
    fn map_i16_planes<C: I16Curve, In: Int, Out: Int>(
        curve: &C,
        planes: &Planes<'_, In, Out, i16>,
    ) {
        // SAFETY: as for a row.
        unsafe { isa::map_i16_planes(planes, curve) }
    }

    #[cfg(all(dsp, not(helium_int)))]
    #[inline(always)]
    fn scale_i16_column<In: Int, Out: Int>(
        curve: &I16Scale,
        planes: &Planes<'_, In, Out, i16>,
        position: usize,
    ) {
        // SAFETY: as for a row, and the planes have this position.
        unsafe { isa::map_i16_column(planes, curve, position.min(planes.positions() - 1)) }
    }

    #[cfg(not(thumb1))]
    #[inline(always)]
    fn scale_planes<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
    ) {
        with_arithmetic!(Self::arithmetic(arithmetic), RowScale::<i32, CENTERED>::ERRORS, |A| {
            // SAFETY: the core has these instructions, and the loop keeps to its planes.
            unsafe { isa::scale_planes::<A, In, Out, CENTERED>(planes, curve) }
        });
    }

    #[cfg(all(dsp, not(helium_int)))]
    #[inline(always)]
    fn scale_column<In: Int, Out: Int, const CENTERED: bool>(
        curve: &RowScale<i32, CENTERED>,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
        position: usize,
    ) {
        let position = position.min(planes.positions() - 1);
        with_arithmetic!(Self::arithmetic(arithmetic), RowScale::<i32, CENTERED>::ERRORS, |A| {
            // SAFETY: the core has these instructions, and the planes have this position.
            unsafe { isa::scale_column::<A, In, Out, CENTERED>(planes, curve, position) }
        });
    }

    #[cfg(not(thumb1))]
    #[inline(always)]
    fn isru<In: Int, Out: Int>(curve: &Isru, arithmetic: u8, row: &Row<'_, In, Out>) {
        run!(curve: Isru, arithmetic, row, |A| isa::isru::<A, In, Out>(row, curve, &isa::ROOT));
    }

    /// An i8 has these lanes only where no fit holds, so it gets no assembly.
    #[cfg(not(thumb1))]
    #[inline(always)]
    fn gate<S: Shape, In: Int, Out: Int>(
        gate: &Gate<S>,
        arithmetic: u8,
        plane: &Planes<'_, In, Out>,
    ) {
        if const { size_of::<In>() == 1 } {
            return compact_gate::<ONLY, S, In, Out>(gate, arithmetic, plane);
        }
        with_arithmetic!(Self::arithmetic(arithmetic), Gate::<S>::ERRORS, |A| {
            let (coefficients, one) = (Coefficients::of::<S, A>(), Gate::<S>::one::<I32x1, A>());
            // SAFETY: the core has these instructions, and the loop keeps to its plane and its table.
            unsafe { isa::gate::<S, A, In, Out>(plane, &gate.0.0, coefficients, one) }
        });
    }

    #[cfg(thumb1)]
    #[inline(always)]
    fn i16_polynomial_planes<In: Int, Out: Int>(
        curve: &I16Polynomial,
        arithmetic: u8,
        planes: &Planes<'_, In, Out, i16>,
    ) {
        CompactInteger::<ONLY>::i16_polynomial_planes(curve, arithmetic, planes);
    }

    #[cfg(thumb1)]
    #[inline(always)]
    fn i16_gate<In: Int, Out: Int>(
        gate: &I16Gate,
        arithmetic: u8,
        plane: &Planes<'_, In, Out, i16>,
    ) {
        CompactInteger::<ONLY>::i16_gate(gate, arithmetic, plane);
    }

    #[cfg(not(thumb1))]
    #[inline(always)]
    fn i16_gate<In: Int, Out: Int>(
        gate: &I16Gate,
        arithmetic: u8,
        plane: &Planes<'_, In, Out, i16>,
    ) {
        // SAFETY: the core has these instructions, and the loop reads and writes a byte for each element.
        unsafe {
            match Self::arithmetic(arithmetic) {
                I16_LONG => isa::i16_gate::<In, Out, true>(plane, gate),
                _ => isa::i16_gate::<In, Out, false>(plane, gate),
            }
        }
    }

    #[cfg(not(thumb1))]
    #[inline(always)]
    fn add<T: Int>(rescaling: &Rescaling, buffers @ (x, sum): Buffers<'_, T>) {
        let add =
            if rescaling.is_plain::<T>() { isa::add::<T, true> } else { isa::add::<T, false> };
        // SAFETY: the core has these instructions, and both spans have this many elements.
        unsafe { add(x.as_ptr(), sum.as_src().as_ptr().cast_mut(), buffers.len(), rescaling) }
    }

    #[cfg(helium_int)]
    #[inline(always)]
    fn sigmoid_planes<S: Shape, In: Int, Out: Int>(
        curve: &Sigmoid<S>,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
    ) {
        // SAFETY: the core has Helium, and the loop keeps to its planes and its table.
        with_arithmetic!(Self::arithmetic(arithmetic), S::ERRORS, |A| unsafe {
            isa::sigmoid_planes::<S, A, In, Out>(planes, &curve.0, Coefficients::of::<S, A>())
        });
    }

    #[cfg(helium_int)]
    #[inline(always)]
    fn isru_planes<In: Int, Out: Int>(curve: &Isru, arithmetic: u8, planes: &Planes<'_, In, Out>) {
        // SAFETY: as for the sigmoid.
        with_arithmetic!(Self::arithmetic(arithmetic), Isru::ERRORS, |A| unsafe {
            isa::isru_planes::<A, In, Out>(planes, curve, &isa::ROOT)
        });
    }

    #[cfg(helium_int)]
    #[inline(always)]
    fn normalize_columns<In: Int, Out: Int, const CENTERED: bool>(
        scale_of: impl Fn([i32; 3]) -> RowScale<i32, CENTERED>,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
    ) -> bool {
        isa::normalize_columns(planes, scale_of, |planes, first, curves| {
            with_arithmetic!(Self::arithmetic(arithmetic), RowScale::<i32, CENTERED>::ERRORS, |A| {
                // SAFETY: the core has Helium, and the planes have the first of these columns.
                unsafe { isa::write_columns::<A, In, Out, CENTERED>(planes, first, curves) }
            })
        });
        true
    }

    #[cfg(helium_int)]
    #[inline(always)]
    fn normalize_i16_columns<In: Int, Out: Int>(
        scale_of: impl Fn([i32; 3]) -> I16Scale,
        planes: &Planes<'_, In, Out, i16>,
    ) -> bool {
        // SAFETY: as for the wider lanes.
        isa::normalize_columns(planes, scale_of, |planes, first, curves| unsafe {
            isa::write_i16_columns(planes, first, curves)
        });
        true
    }

    #[cfg(not(thumb1))]
    #[inline(always)]
    fn sum_band<In: Int, Out: Int, const N: usize>(
        band: &Band<'_, In, Out>,
        sums: &mut LaneSums<N>,
    ) {
        // SAFETY: the core has these instructions, and the sums have `TILE_LANES`.
        unsafe { isa::sum_band(band, sums) }
    }

    #[cfg(not(thumb1))]
    #[inline(always)]
    fn scale_band<In: Int, Out: Int, const N: usize>(
        maps: &LaneMaps<u32, N>,
        arithmetic: u8,
        band: &Band<'_, In, Out>,
    ) {
        with_arithmetic!(Self::arithmetic(arithmetic), RowScale::<i32, true>::ERRORS, |A| {
            // SAFETY: the core has these instructions, and the maps have the lanes that `TILE_LANES` asks for.
            unsafe { isa::scale_band::<A, In, Out, N>(band, maps) }
        });
    }

    #[cfg(not(thumb1))]
    #[inline(always)]
    fn scale_i16_band<In: Int, Out: Int, const N: usize>(
        maps: &LaneMaps<i16, N>,
        band: &Band<'_, In, Out>,
    ) {
        // SAFETY: as for the wider lanes. The loop writes a byte for each element.
        unsafe { isa::scale_i16_band(band, maps) }
    }

    #[cfg(helium_int)]
    #[inline(always)]
    fn polynomial_planes<In: Int, Out: Int>(curve: &I32Polynomial, planes: &Planes<'_, In, Out>) {
        // SAFETY: as for the sigmoid.
        unsafe {
            isa::sigmoid_planes::<Tanh, Long, In, Out>(
                planes,
                &curve.argument,
                Coefficients::fitted(curve),
            )
        }
    }

    #[cfg(helium_int)]
    #[inline(always)]
    fn function<S: Shape>(_: S, buffers: Buffers<'_, i16>) {
        isa::function::<S>(buffers);
    }
}
