//! Which float curves and stages assembly can run.

use crate::element::{Format, Stored};
use crate::kernel::float::{Curve, CurveKind, Stage};

/// Whether there is assembly for this stage. It also checks, at compile time, the layout that the
/// assembly assumes.
pub(super) const fn has_assembly<S: Stage>() -> bool {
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
pub(super) const fn kind_of<C: Curve, S: Stage>() -> Option<CurveKind> {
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

/// Whether the curve is an activation's, which has rows without weights and no planes.
pub(super) const fn is_gated<C: Curve>() -> bool {
    matches!(C::KIND, Some(CurveKind::Gelu | CurveKind::GeluTanh | CurveKind::Silu))
}
