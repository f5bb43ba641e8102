//! The accuracy tiers.

/// An accuracy tier: [`Precise`] or [`Fast`]. It is a type, so firmware links only the one it uses.
pub trait Tier: Accuracy {}

/// The tier that layers start in: an f32 layer is within 2e-6 of its formula, relative to the
/// size of the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Precise;

/// The tier that `.fast()` gives: an f32 layer is within 5e-4 of its formula, relative to the
/// range of the result. On Helium, f16 RMSNorm and DyT with f16 weights are within 3e-3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fast;

impl Tier for Precise {}
impl Tier for Fast {}

/// Seals [`Tier`].
pub trait Accuracy: Copy + Send + Sync + 'static {
    const FAST: bool;
}

impl Accuracy for Precise {
    const FAST: bool = false;
}

impl Accuracy for Fast {
    const FAST: bool = true;
}
