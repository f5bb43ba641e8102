//! The number types that layers read and write.

use half::{bf16, f16};

/// An activation type of the float layers: `f32`, [`f16`](struct@f16) or [`bf16`].
///
/// All arithmetic is done in f32, and a half type is rounded once, to nearest even.
pub trait Float: Stored {}

impl Float for f32 {}
impl Float for f16 {}
impl Float for bf16 {}

/// A weight type that suits activations of type `T`: `T` itself, or `f32`.
pub trait Weight<T: Float>: Float {}

impl<T: Float> Weight<T> for T {}
impl Weight<f16> for f32 {}
impl Weight<bf16> for f32 {}

/// Seals [`Float`], and tells the lanes how to convert.
pub trait Stored: Copy + Send + Sync + 'static {
    /// The layout of `Self`. Loads and stores rely on it to be true.
    const FORMAT: Format;
}

pub enum Format {
    F32,
    F16,
    Bf16,
}

impl Stored for f32 {
    const FORMAT: Format = Format::F32;
}

impl Stored for f16 {
    const FORMAT: Format = Format::F16;
}

impl Stored for bf16 {
    const FORMAT: Format = Format::Bf16;
}
