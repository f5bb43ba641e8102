//! Runs the integer layers in the assembly of whichever instruction set the core has.

use crate::backend::compact::{CompactInteger, map_elements};
use crate::backend::scalar::{Word, barrier::opaque};
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{Curve, IntegerLoops, Row, RowScale, Sigmoid};
use crate::lanes::{Spans, Src};
use crate::math::fixed::{Arithmetic, Shape, with_arithmetic};

#[cfg(not(thumb1))]
use {
    super::polynomial::Polynomial,
    crate::kernel::integer::{Planes, Rescaling},
    crate::lanes::Buffers,
    crate::math::fixed::Isru,
};

cfg_select! {
    helium_int => { use super::helium::integer as isa; }
    dsp => { use super::dsp as isa; }
    _ => { use super::thumb1 as isa; }
}

#[derive(Clone, Copy)]
pub(in crate::backend) struct AssemblyInteger;

/// Calls the assembly if it has the arithmetic, and the compiler's loop if not.
macro_rules! run {
    ($curve:ident: $type:ty, $arithmetic:ident, $row:ident, |$a:ident| $call:expr) => {
        with_arithmetic!(opaque($arithmetic.into()) as u8, <$type>::ERRORS, |$a| match $a::CODE {
            // SAFETY: the core has these instructions, and each loop keeps to its row and its table.
            ..=isa::WIDEST_ARITHMETIC => unsafe { $call },
            _ => map_elements::<$a, _, _>(*$curve, $row),
        })
    };
}

impl IntegerLoops for AssemblyInteger {
    type Vector = f32;
    type Word = Word;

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
        CompactInteger::map(curve, arithmetic, row);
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
        run!(curve: Sigmoid<S>, arithmetic, row, |A| cfg_select! {
            thumb1 => isa::sigmoid::<S, A, In, Out>(row, &curve.0),
            _ => isa::sigmoid::<S, A, In, Out>(row, &curve.0, &const { Polynomial::of::<S, A>() }),
        });
    }

    #[cfg(not(thumb1))]
    #[inline(always)]
    fn scale_planes<In: Int, Out: Int>(
        curve: &RowScale<i32, true>,
        arithmetic: u8,
        planes: &Planes<'_, In, Out>,
    ) {
        with_arithmetic!(opaque(arithmetic.into()) as u8, RowScale::<i32, true>::ERRORS, |A| {
            // SAFETY: the core has these instructions, and the loop keeps to its planes.
            unsafe { isa::scale_planes::<A, In, Out, true>(planes, curve) }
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
        with_arithmetic!(opaque(arithmetic.into()) as u8, RowScale::<i32, CENTERED>::ERRORS, |A| {
            // SAFETY: the core has these instructions, and the planes have this position.
            unsafe { isa::scale_column::<A, In, Out, CENTERED>(planes, curve, position) }
        });
    }

    #[cfg(not(thumb1))]
    #[inline(always)]
    fn isru<In: Int, Out: Int>(curve: &Isru, arithmetic: u8, row: &Row<'_, In, Out>) {
        run!(curve: Isru, arithmetic, row, |A| isa::isru::<A, In, Out>(row, curve, &isa::ROOT));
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
        with_arithmetic!(arithmetic, S::ERRORS, |A| unsafe {
            isa::sigmoid_planes::<S, A, In, Out>(
                planes,
                &curve.0,
                &const { Polynomial::of::<S, A>() },
            )
        });
    }

    #[cfg(helium_int)]
    #[inline(always)]
    fn isru_planes<In: Int, Out: Int>(curve: &Isru, arithmetic: u8, planes: &Planes<'_, In, Out>) {
        // SAFETY: as for the sigmoid.
        with_arithmetic!(arithmetic, Isru::ERRORS, |A| unsafe {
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
        isa::normalize_columns(scale_of, arithmetic, planes)
    }

    #[cfg(helium_int)]
    #[inline(always)]
    fn function<S: Shape>(_: S, buffers: Buffers<'_, i16>) {
        isa::function::<S>(buffers);
    }
}
