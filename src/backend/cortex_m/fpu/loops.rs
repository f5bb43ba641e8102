//! The float loops on the FPU.

use super::columns::Tile;
use super::lane::FpuLane;
use super::operands::{is_of_a_norm, number_of};
use super::shared::{shared_functions, shared_loops, shared_tile};
use super::tables::{self, Table};
use crate::backend::compact::CompactFloat;
use crate::backend::cortex_m::assembly::function_body;
use crate::backend::curve_kinds::{is_gated, kind_of};
use crate::backend::returned_sums::sums_from;
use crate::element::{Float, Stored, StoredInteger as Int};
use crate::kernel::float::lanewise::Mapper;
use crate::kernel::float::{Curve, FloatLoops, Planes, Rescale, Row, Stage, Sums};
use crate::lanes::{Buffers, Spans, Src};

#[derive(Clone, Copy)]
pub(in crate::backend) struct Fpu;

impl FloatLoops for Fpu {
    shared_loops!();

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
            if const { is_of_a_norm::<C, S>() } {
                standardize::<C, S, _, false>(row, curve);
            } else if const { kind_of::<C, S>().is_none() } {
                CompactFloat::<FpuLane>::map(curve, row);
            } else if let Some((table, _)) = const { tables::of::<C>() } {
                activation::<C, S, _, false>(row, curve, table);
            } else {
                // The compiler interleaves four elements of the precise `tanh`.
                Mapper(*curve, row.stage)
                    .write_all::<FpuLane, _>((row.buffers(), row.weights().spans()));
            }
        }
    }

    #[inline(always)]
    fn map_planes<C: Curve, S: Stage>(curve: &C, planes: &Planes<'_, S>) {
        // SAFETY: as in `map`.
        unsafe {
            if const { is_of_a_norm::<C, S>() } {
                standardize::<C, S, _, true>(planes, curve);
            } else if const { kind_of::<C, S>().is_some() }
                && let Some((table, _)) = const { tables::of::<C>() }
            {
                activation::<C, S, _, true>(planes, curve, table);
            } else {
                CompactFloat::<FpuLane>::map_planes(curve, planes);
            }
        }
    }

    #[inline(always)]
    fn quantize<T: Int>(scale: f32, zero_point: i32, buffers: Buffers<'_, f32, T>) {
        convert(scale, zero_point, buffers);
    }

    #[inline(always)]
    fn dequantize<T: Int>(scale: f32, zero_point: i32, buffers: Buffers<'_, T, f32>) {
        convert(scale, zero_point, buffers);
    }
}

impl Tile for Fpu {
    shared_tile!();
}

shared_functions!();

/// Sums a row. `R` is `&Rescale`, or `()` for the values as they are.
///
/// Groups of 8, or of 16 that are added in pairs, stay within the 13 u that `statistics.rs` allows a
/// sum. The rare sum with a rescale is not unrolled, to save flash.
#[unsafe(naked)]
unsafe extern "C" fn sums<T: Float, R, const CENTERED: bool>(
    x: *const T,
    count: usize,
    rescale: R,
) -> u64 {
    function_body!(
        "elements.s", "sums.s";
        format = T::FORMAT as u8,
        centered = CENTERED as u8,
        rescaled = (size_of::<R>() > 0) as u8,
    )
}

/// The last pass of a norm. `R` is [`Planes`] if `PLANES`, and a [`Row`] if not.
#[unsafe(naked)]
unsafe extern "C" fn standardize<C: Curve, S: Stage, R, const PLANES: bool>(row: &R, curve: &C) {
    function_body!(
        "elements.s", "stage.s", "standardize.s";
        planes = PLANES as u8,
        curve = number_of::<C>(),
        format = S::Input::FORMAT as u8,
        weight_format = S::Weight::FORMAT as u8,
    )
}

#[unsafe(naked)]
unsafe extern "C" fn activation<C: Curve, S: Stage, R, const PLANES: bool>(
    row: &R,
    curve: &C,
    table: &Table,
) {
    function_body!(
        "elements.s", "stage.s", "activation.s";
        planes = PLANES as u8,
        curve = number_of::<C>(),
        fast = C::FAST as u8,
        gated = is_gated::<C>() as u8,
        terms = if let Some((_, terms)) = tables::of::<C>() { terms } else { 0 },
        format = S::Input::FORMAT as u8,
        weight_format = S::Weight::FORMAT as u8,
    )
}
