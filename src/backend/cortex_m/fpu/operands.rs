//! How curves and sums pass between Rust and the float assembly, the FPU's and Helium's.

use super::lane::FpuLane;
use crate::element::{Format, Stored};
use crate::kernel::float::{Curve, CurveKind, Stage, Sums};
use crate::lanes::Lanes;

/// Whether there is assembly for this stage. It also checks, at compile time, the layout that the
/// assembly assumes.
pub(in crate::backend) const fn has_assembly<S: Stage>() -> bool {
    if S::IS_AFFINE {
        assert!(size_of::<S>() == 0 && size_of::<S::Output>() == size_of::<S::Input>());
        // The unrolled loops load the weights of f32 inputs as f32.
        assert!(
            !matches!(S::Input::FORMAT, Format::F32) || matches!(S::Weight::FORMAT, Format::F32)
        );
    }
    S::IS_AFFINE
}

/// The curve's kind, if there is assembly for it with this stage.
pub(in crate::backend) const fn kind_of<C: Curve, S: Stage>() -> Option<CurveKind> {
    let (Some(kind), true) = (C::KIND, has_assembly::<S>()) else { return None };
    let parameters = match kind {
        CurveKind::Rescaled => 4,
        CurveKind::Erf => 3,
        _ if is_gated::<C>() => 3,
        _ => 2,
    };
    assert!(size_of::<C>() >= 4 * parameters);
    Some(kind)
}

pub(in crate::backend) const fn is_of_a_norm<C: Curve, S: Stage>() -> bool {
    matches!(
        kind_of::<C, S>(),
        Some(CurveKind::Scale | CurveKind::Standardize | CurveKind::Rescaled)
    )
}

/// Whether the curve is an activation's, which has rows without weights and no planes.
pub(in crate::backend) const fn is_gated<C: Curve>() -> bool {
    matches!(C::KIND, Some(CurveKind::Gelu | CurveKind::GeluTanh | CurveKind::Silu))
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
