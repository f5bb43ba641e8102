//! How curves and sums pass between Rust and the float assembly, the FPU's and Helium's.

use super::lane::FpuLane;
use crate::backend::curve_kinds::kind_of;
use crate::kernel::float::{Curve, CurveKind, Stage, Sums};
use crate::lanes::Lanes;

pub(in crate::backend) const fn is_of_a_norm<C: Curve, S: Stage>() -> bool {
    matches!(
        kind_of::<C, S>(),
        Some(CurveKind::Scale | CurveKind::Standardize | CurveKind::Rescaled)
    )
}

/// The number by which the assembly knows a curve.
pub(in crate::backend) const fn number_of<C: Curve>() -> u8 {
    if let Some(kind) = C::KIND { kind as u8 } else { u8::MAX }
}

/// Unpacks the sums, which come back in two core registers under either ABI, the squares first.
#[inline(always)]
pub(in crate::backend) fn sums_from(bits: u64) -> Sums<FpuLane> {
    let lane = |bits: u64| FpuLane::splat(f32::from_bits(bits as u32));
    Sums { squares: lane(bits), values: lane(bits >> 32) }
}
