//! The float loops on Helium, in four lanes of f32, or for `Fast` RMSNorm and DyT in eight of f16.

mod coefficients;
mod fit;
mod flags;
mod tables;

use crate::backend::compact::CompactFloat;
use crate::backend::cortex_m::assembly::function_body;
use crate::backend::cortex_m::fpu::FpuLane;
use crate::backend::cortex_m::fpu::columns::Tile;
use crate::backend::cortex_m::fpu::operands::{is_of_a_norm, number_of};
use crate::backend::cortex_m::fpu::shared::{shared_functions, shared_loops, shared_tile};
use crate::backend::curve_kinds::{is_gated, kind_of};
use crate::backend::returned_sums::sums_from;
use crate::element::{Float, Format, Stored, StoredInteger as Int};
use crate::kernel::float::{
    Curve, CurveKind, FloatLoops, Norm, Operands, Planes, Rescale, Row, Stage, Sums,
    convert as portable, plain_eps,
};
use crate::lanes::{Buffers, Spans, Src, Vector};
use crate::math::{is_moderate, is_one, pow2};
use flags::{INVALID_OPERATION, SUBNORMAL_INPUT, UNDERFLOW, raises};

#[derive(Clone, Copy)]
pub(in crate::backend) struct HeliumFloat;

impl FloatLoops for HeliumFloat {
    shared_loops!();

    #[inline(always)]
    fn sums<T: Float, const CENTERED: bool>(
        row: Src<'_, T>,
        rescale: Option<&Rescale<FpuLane>>,
    ) -> Sums<FpuLane> {
        // SAFETY: the core has Helium, and the row has this many elements.
        sums_from(unsafe {
            match rescale {
                Some(rescale) => sums::<T, _, CENTERED>(row.as_ptr(), row.len(), rescale),
                None => sums::<T, _, CENTERED>(row.as_ptr(), row.len(), ()),
            }
        })
    }

    #[inline(always)]
    fn map<C: Curve, S: Stage>(curve: &C, row: &Row<'_, S>) {
        if const { C::FAST && is_f16::<S>() && matches!(kind_of::<C, S>(), Some(CurveKind::Tanh)) }
        {
            // SAFETY: `kind_of` has checked that the curve starts with these two.
            let [slope, gain] = unsafe { (&raw const *curve).cast::<[f32; 2]>().read() };
            // On f16 lanes, rounding the slope and its product with x costs `tanh` 2.2e-4 each.
            let slope = u32::from(FpuLane::splat(slope).to_f16());
            if is_one(gain) && is_normal(slope) {
                // SAFETY: the core has Helium, the row is f16, and the table is the curve's.
                return unsafe {
                    sigmoid::<C, S, _, _, 16, false>(row, slope, const { tables::of::<C>(16).0 })
                };
            }
        }
        if const { kind_of::<C, S>().is_none() } {
            CompactFloat::<FpuLane>::map(curve, row);
        } else if !C::IS_FUNCTION {
            map::<C, S, _, false>(curve, row);
        } else if raises(SUBNORMAL_INPUT | UNDERFLOW, || map::<C, S, _, false>(curve, row)) {
            recompute_flagged(curve, row);
        }
    }

    /// An element-wise layer falls back to the FPU for subnormal inputs. A GroupNorm does not,
    /// since its sums have already flushed them.
    #[inline(always)]
    fn map_planes<C: Curve, S: Stage>(curve: &C, planes: &Planes<'_, S>) {
        if const { is_of_a_norm::<C, S>() } {
            map::<C, S, _, true>(curve, planes);
        } else if const { kind_of::<C, S>().is_none() }
            || raises(SUBNORMAL_INPUT, || map::<C, S, _, true>(curve, planes))
        {
            map_planes_on_the_fpu(curve, planes);
        }
    }

    /// Helium takes scales from 2^-60 to 2^60, with which no remainder that matters is subnormal.
    #[inline(always)]
    fn quantize<T: Int>(scale: f32, zero_point: i32, buffers: Buffers<'_, f32, T>) {
        if !is_moderate(scale, 60)
            || raises(INVALID_OPERATION, || convert(scale, zero_point, buffers))
        {
            portable::quantize::<FpuLane, T>(scale, zero_point, buffers);
        }
    }

    #[inline(always)]
    fn dequantize<T: Int>(scale: f32, zero_point: i32, buffers: Buffers<'_, T, f32>) {
        match scale.to_bits() >= f32::MIN_POSITIVE.to_bits() {
            true => convert(scale, zero_point, buffers),
            false => portable::dequantize::<FpuLane, T>(scale, zero_point, buffers),
        }
    }

    /// On f16 lanes the factor and its product with `x` are each rounded to f16, which costs 4.9e-4.
    #[inline(always)]
    fn normalize_rows<S: Stage, const CENTERED: bool>(
        norm: Norm<CENTERED>,
        operands: Operands<'_, S>,
        driver: impl Fn(&Row<'_, S>, Option<Sums<FpuLane>>),
    ) {
        norm.for_each_row(operands, |row| {
            if !(const { !CENTERED && is_f16::<S>() } && norm.is_fast) {
                return driver(row, None);
            }
            let x = row.buffers().0;
            // SAFETY: the core has Helium, and the row and its weights are f16.
            match unsafe { f16_factor(x.as_ptr(), x.len(), plain_eps(norm.eps_bits)) } {
                // SAFETY: as above.
                factor if is_normal(factor) => unsafe { scale_f16(row, factor) },
                // A row of zeros, one with NaN or ∞, or any of a layer with a floor ends here too.
                _ => driver(row, Some(<Self as FloatLoops>::sums::<_, CENTERED>(x, None))),
            }
        });
    }
}

impl Tile for HeliumFloat {
    shared_tile!();

    #[inline(always)]
    fn checked(passes: impl FnOnce()) -> bool {
        !raises(SUBNORMAL_INPUT, passes)
    }
}

shared_functions!();

/// Runs the assembly of a curve that has some. `R` is [`Planes`] if `PLANES`, and a [`Row`] if not.
#[inline(always)]
fn map<C: Curve, S: Stage, R, const PLANES: bool>(curve: &C, row: &R) {
    let table = const { tables::of::<C>(32).0 };
    // SAFETY: the core has Helium. `kind_of` has checked the layouts, and the table is the curve's.
    // Only a public function has a kind that `function` serves, and only a row of f32.
    unsafe {
        if const { matches!(C::KIND, Some(CurveKind::Tanh | CurveKind::Erf)) || is_gated::<C>() } {
            sigmoid::<C, S, _, _, 32, PLANES>(row, curve, table);
        } else if const { matches!(C::KIND, Some(CurveKind::Isru)) } {
            isru::<C, S, _, PLANES>(row, curve, table);
        } else if const { matches!(C::KIND, Some(CurveKind::Rsqrt | CurveKind::ReducedTanh)) } {
            function::<C, _>(row, table);
        } else {
            standardize::<C, S, _, PLANES>(row, curve);
        }
    }
}

#[cold]
#[inline(never)]
fn map_planes_on_the_fpu<C: Curve, S: Stage>(curve: &C, planes: &Planes<'_, S>) {
    CompactFloat::<FpuLane>::map_planes(curve, planes);
}

/// Recomputes on the FPU each element that may have raised a flag. The input is intact, since a
/// public function never runs in place.
#[cold]
#[inline(never)]
fn recompute_flagged<C: Curve, S: Stage>(curve: &C, row: &Row<'_, S>) {
    for ((x, y), weights) in (0..row.len()).map_while(|index| row.element(index)) {
        let x: FpuLane = x.load();
        let is_served = match C::KIND {
            Some(CurveKind::Rsqrt) => x.first().is_normal() && x.first().is_sign_positive(),
            _ => x.first().abs().to_bits() >= pow2(-63).to_bits(),
        };
        if !is_served {
            row.stage.write(y, curve.at(x), weights);
        }
    }
}

/// Whether the inputs, the weights and the outputs are all f16.
const fn is_f16<S: Stage>() -> bool {
    S::IS_AFFINE && matches!((S::Input::FORMAT, S::Weight::FORMAT), (Format::F16, Format::F16))
}

/// Whether these are the bits of a normal f16, which has all its precision.
#[inline(always)]
fn is_normal(bits: u32) -> bool {
    (0x0400..0x7c00).contains(&(bits & 0x7fff))
}

/// `R` is `&Rescale`, or `()` for the values as they are. Groups of up to 8 vectors and two
/// additions across the lanes stay within the 13 u that `statistics.rs` allows. RMSNorm has no mean to
/// err in and its root halves the error, so it can take 16.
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
        group_bits = match (size_of::<R>() > 0, size_of::<T>()) {
            (false, 4) => 6 - CENTERED as u8,
            (false, _) => 5 - CENTERED as u8,
            (true, size) => 3 + (size == 4) as u8,
        },
    )
}

/// `T` is there because only a generic naked function gets a hidden symbol, which the C archive can
/// make local.
#[unsafe(naked)]
unsafe extern "C" fn f16_factor<T>(x: *const T, count: usize, eps_bits: u32) -> u32 {
    function_body!("f16_factor.s";)
}

/// The body of a function that ends in the output stage, on lanes of `$bits` bits.
macro_rules! with_stage {
    ($($file:literal)+, $bits:expr, $planes:expr; $($constants:tt)*) => {
        function_body!(
            "elements.s", "stage.s", $($file),+;
            bits = $bits,
            planes = $planes as u8,
            format = S::Input::FORMAT as u8,
            weight_format = S::Weight::FORMAT as u8,
            $($constants)*
        )
    };
}

#[unsafe(naked)]
unsafe extern "C" fn standardize<C: Curve, S: Stage, R, const PLANES: bool>(row: &R, curve: &C) {
    with_stage!("standardize.s", 32, PLANES; curve = number_of::<C>())
}

#[unsafe(naked)]
unsafe extern "C" fn scale_f16<S: Stage>(row: &Row<'_, S>, factor: u32) {
    with_stage!("standardize.s", 16, false; curve = CurveKind::Scale as u8)
}

/// `P` is `&C` on lanes of f32, and the bits of the slope on lanes of f16.
#[unsafe(naked)]
unsafe extern "C" fn sigmoid<C: Curve, S: Stage, R, P, const BITS: u8, const PLANES: bool>(
    row: &R,
    parameters: P,
    table: *const u32,
) {
    with_stage!(
        "constants.s" "sigmoid.s", BITS, PLANES;
        curve = number_of::<C>(),
        degree = tables::of::<C>(BITS).1,
        gated = is_gated::<C>() as u8,
    )
}

#[unsafe(naked)]
unsafe extern "C" fn isru<C: Curve, S: Stage, R, const PLANES: bool>(
    row: &R,
    curve: &C,
    table: *const u32,
) {
    with_stage!("isru.s", 32, PLANES; fast = C::FAST as u8)
}

#[unsafe(naked)]
unsafe extern "C" fn function<C: Curve, R>(row: &R, table: *const u32) {
    function_body!(
        "constants.s", "function.s";
        curve = number_of::<C>(),
        fast = C::FAST as u8,
        constants = tables::of::<C>(32).1,
    )
}
