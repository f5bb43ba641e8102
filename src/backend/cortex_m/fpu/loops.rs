//! The float loops on the FPU.

use super::lane::FpuLane;
use super::operands::{is_of_a_norm, kind_of, number_of, sums_from};
use crate::backend::compact::CompactFloat;
use crate::backend::cortex_m::assembly::function_body;
use crate::element::{Float, Stored};
use crate::kernel::float::{Curve, CurveKind, FloatLoops, Planes, Rescale, Row, Stage, Sums};
use crate::lanes::{Spans, Src};
use crate::math::coefficients::{ERF_FAST, ERF_PRECISE, TANH_FAST, TANH_PRECISE};
use crate::math::{isru, sigmoid::Sigmoid};

#[derive(Clone, Copy)]
pub(in crate::backend) struct Fpu;

impl FloatLoops for Fpu {
    type Vector = FpuLane;

    #[inline(always)]
    fn sums<T: Float, const CENTERED: bool>(
        row: Src<'_, T>,
        rescale: Option<&Rescale<FpuLane>>,
    ) -> Sums<FpuLane> {
        // SAFETY: the core has an FPU, and the row has this many elements, at least one.
        sums_from(unsafe {
            match rescale {
                _ if row.len() == 0 => 0,
                Some(rescale) => sums::<T, _, CENTERED>(row.as_ptr(), row.len(), rescale),
                None => sums::<T, _, CENTERED>(row.as_ptr(), row.len(), ()),
            }
        })
    }

    #[inline(always)]
    fn map<C: Curve, S: Stage>(curve: &C, row: &Row<'_, S>) {
        // SAFETY: the core has an FPU. `kind_of` has checked the layouts, and the table is the curve's.
        unsafe {
            if const { kind_of::<C, S>().is_none() } {
                CompactFloat::<FpuLane>::map(curve, row);
            } else if let Some((table, _)) = const { table_of::<C>() } {
                activation(row, curve, table);
            } else {
                standardize::<C, S, _, false>(row, curve);
            }
        }
    }

    #[inline(always)]
    fn map_planes<C: Curve, S: Stage>(curve: &C, planes: &Planes<'_, S>) {
        if const { is_of_a_norm::<C, S>() } {
            // SAFETY: the core has an FPU, and `kind_of` has checked the layouts.
            unsafe { standardize::<C, S, _, true>(planes, curve) }
        } else {
            CompactFloat::<FpuLane>::map_planes(curve, planes);
        }
    }
}

/// `R` is `&Rescale`, or `()` for the values as they are.
///
/// Groups of 8 stay within the 13 u that `statistics.rs` allows a sum, since no lanes are added up.
/// RMSNorm has no mean to err in and its root halves the error, so it can take 16. The rare sum with
/// a rescale is not unrolled, to save flash.
#[unsafe(naked)]
unsafe extern "C" fn sums<T: Float, R, const CENTERED: bool>(
    x: *const T,
    count: usize,
    rescale: R,
) -> u64 {
    function_body!(
        "load.s", "sums.s";
        format = T::FORMAT as u8,
        centered = CENTERED as u8,
        rescaled = (size_of::<R>() > 0) as u8,
        unrolled = if size_of::<R>() > 0 { 0 } else if CENTERED || size_of::<T>() == 2 { 8 } else { 16 },
    )
}

/// `R` is [`Planes`] if `PLANES`, and a [`Row`] if not.
#[unsafe(naked)]
unsafe extern "C" fn standardize<C: Curve, S: Stage, R, const PLANES: bool>(row: &R, curve: &C) {
    function_body!(
        "load.s", "stage.s", "standardize.s";
        planes = PLANES as u8,
        curve = number_of::<C>(),
        format = S::Input::FORMAT as u8,
        weight_format = S::Weight::FORMAT as u8,
    )
}

#[unsafe(naked)]
unsafe extern "C" fn activation<C: Curve, S: Stage>(row: &Row<'_, S>, curve: &C, table: &Table) {
    function_body!(
        "load.s", "stage.s", "activation.s";
        curve = number_of::<C>(),
        terms = if let Some((_, terms)) = table_of::<C>() { terms } else { 0 },
        format = S::Input::FORMAT as u8,
        weight_format = S::Weight::FORMAT as u8,
    )
}

/// The constants of `activation.s`. The polynomials have their lowest power first.
#[repr(C)]
struct Table {
    squared_limit: f32,
    constant: f32,
    numerator: [f32; 5],
    denominator: [f32; 5],
}

impl Table {
    const fn new(limit: f32, constant: f32) -> Self {
        Self { squared_limit: limit * limit, constant, numerator: [0.0; 5], denominator: [0.0; 5] }
    }

    const fn of<const N: usize>(fit: Sigmoid<N>) -> Self {
        let mut table = Self::new(fit.fused_limit, fit.constant);
        table.numerator.split_at_mut(N).0.copy_from_slice(&fit.numerator);
        table.denominator.split_at_mut(N).0.copy_from_slice(&fit.denominator);
        table
    }
}

/// An element-wise curve's table, and the number of coefficients in its numerator.
const fn table_of<C: Curve>() -> Option<(&'static Table, usize)> {
    macro_rules! sigmoid {
        ($fit:ident) => {{
            static TABLE: Table = Table::of($fit);
            Some((&TABLE, $fit.numerator.len()))
        }};
    }
    static ISRU: Table = Table::new(isru::LIMIT, 1.0);
    match (C::KIND, C::FAST) {
        (Some(CurveKind::Tanh), false) => sigmoid!(TANH_PRECISE),
        (Some(CurveKind::Tanh), true) => sigmoid!(TANH_FAST),
        (Some(CurveKind::Erf), false) => sigmoid!(ERF_PRECISE),
        (Some(CurveKind::Erf), true) => sigmoid!(ERF_FAST),
        (Some(CurveKind::Isru), _) => Some((&ISRU, 0)),
        _ => None,
    }
}
