//! How curves pass from Rust to the float assembly, the FPU's and Helium's.

use crate::backend::curve_kinds::kind_of;
use crate::kernel::float::{Curve, CurveKind, Stage};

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
