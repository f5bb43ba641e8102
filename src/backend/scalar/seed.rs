//! Written by `cargo run --release -p coefficients`. Do not edit.

/// Halving a float's bits halves its logarithm; taking them from this negates it.
pub(crate) const RSQRT_SEED: u32 = 0x5f37642e;

/// The largest relative error of the estimate from [`RSQRT_SEED`].
pub(super) const RSQRT_SEED_ERROR: f32 = 0.0343;
