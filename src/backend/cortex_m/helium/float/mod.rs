//! The float loops on Helium, in four lanes of f32, or for `Fast` RMSNorm and DyT in eight of f16.

mod coefficients;
mod fit;
mod tables;

use crate::backend::compact::CompactFloat;
use crate::backend::cortex_m::assembly::function_body;
use crate::backend::cortex_m::fpu::FpuLane;
use crate::backend::cortex_m::fpu::operands::{is_of_a_norm, kind_of, number_of, sums_from};
use crate::element::{Float, Format, Stored};
use crate::kernel::float::{
    Curve, CurveKind, FloatLoops, Norm, Operands, Planes, Rescale, Row, Stage, Sums,
};
use crate::lanes::{Lanes, Spans, Src};

#[derive(Clone, Copy)]
pub(in crate::backend) struct HeliumFloat;

impl FloatLoops for HeliumFloat {
    type Vector = FpuLane;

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
        // SAFETY: the core has Helium. `kind_of` has checked the layouts, and each table is its curve's.
        unsafe {
            if const { C::FAST && is_f16::<S>() && matches!(kind_of::<C, S>(), Some(CurveKind::Tanh)) }
            {
                // On f16 lanes, rounding the slope and its product with x costs `tanh` 2.2e-4 each.
                let [slope, gain] = (&raw const *curve).cast::<[f32; 2]>().read();
                let slope = u32::from(FpuLane::splat(slope).to_f16());
                if gain.to_bits() == 1.0_f32.to_bits() && is_normal(slope) {
                    return sigmoid::<C, S, _, 16>(row, slope, const { tables::of::<C>(16).0 });
                }
            }
            match const { kind_of::<C, S>() } {
                None => CompactFloat::<FpuLane>::map(curve, row),
                Some(CurveKind::Tanh | CurveKind::Erf) => {
                    sigmoid::<C, S, _, 32>(row, curve, const { tables::of::<C>(32).0 });
                }
                Some(CurveKind::Isru) => isru(row, curve, const { tables::of::<C>(32).0 }),
                Some(_) => standardize::<C, S, _, false>(row, curve),
            }
        }
    }

    #[inline(always)]
    fn map_planes<C: Curve, S: Stage>(curve: &C, planes: &Planes<'_, S>) {
        if const { is_of_a_norm::<C, S>() } {
            // SAFETY: the core has Helium, and `kind_of` has checked the layouts.
            unsafe { standardize::<C, S, _, true>(planes, curve) }
        } else {
            CompactFloat::<FpuLane>::map_planes(curve, planes);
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
            match unsafe { f16_factor(x.as_ptr(), x.len(), norm.eps_bits) } {
                // SAFETY: as above.
                factor if is_normal(factor) => unsafe { scale_f16(row, factor) },
                // A row of zeros, or one with NaN or ∞, ends here too.
                _ => driver(row, Some(Self::sums::<_, CENTERED>(x, None))),
            }
        });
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
/// additions across the lanes stay within the 13 u that `statistics.rs` allows.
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
        group_bits = 5 - (size_of::<R>() > 0) as u8 - (size_of::<T>() == 2) as u8,
    )
}

/// Only a generic naked function gets a hidden symbol, which the C archive can make local.
#[unsafe(naked)]
unsafe extern "C" fn f16_factor<T>(x: *const T, count: usize, eps_bits: u32) -> u32 {
    function_body!("f16_factor.s";)
}

/// The body of a function that ends in the output stage, on lanes of `$bits` bits.
macro_rules! with_stage {
    ($file:literal, $bits:expr; $($constants:tt)*) => {
        function_body!(
            "load.s", "stage.s", $file;
            bits = $bits,
            format = S::Input::FORMAT as u8,
            weight_format = S::Weight::FORMAT as u8,
            $($constants)*
        )
    };
}

/// `R` is [`Planes`] if `PLANES`, and a [`Row`] if not.
#[unsafe(naked)]
unsafe extern "C" fn standardize<C: Curve, S: Stage, R, const PLANES: bool>(row: &R, curve: &C) {
    with_stage!("standardize.s", 32; curve = number_of::<C>(), planes = PLANES as u8)
}

#[unsafe(naked)]
unsafe extern "C" fn scale_f16<S: Stage>(row: &Row<'_, S>, factor: u32) {
    with_stage!("standardize.s", 16; curve = CurveKind::Scale as u8, planes = 0)
}

/// `P` is `&C` on lanes of f32, and the bits of the slope on lanes of f16.
#[unsafe(naked)]
unsafe extern "C" fn sigmoid<C: Curve, S: Stage, P, const BITS: u8>(
    row: &Row<'_, S>,
    parameters: P,
    table: *const u32,
) {
    with_stage!("sigmoid.s", BITS; curve = number_of::<C>(), degree = tables::of::<C>(BITS).1)
}

#[unsafe(naked)]
unsafe extern "C" fn isru<C: Curve, S: Stage>(row: &Row<'_, S>, curve: &C, table: *const u32) {
    with_stage!("isru.s", 32; fast = C::FAST as u8)
}
