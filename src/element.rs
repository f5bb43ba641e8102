//! The number types that layers read and write.

use half::{bf16, f16};

/// An activation type of the float layers: `f32`, [`f16`](struct@f16) or [`bf16`].
///
/// Arithmetic is done in f32, and a half type is rounded once, to nearest even. Only the
/// [`Fast`](crate::Fast) tier on Helium computes in f16.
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
    /// A run of weights of 1 and a run of biases of −0, which change no value, not even a −0.
    const NEUTRAL: &[[Self; NEUTRAL_RUN]; 2];

    fn values(slice: &[Self]) -> Values<'_>;
}

/// The length of each run in [`Stored::NEUTRAL`].
pub const NEUTRAL_RUN: usize = 1024;

pub enum Format {
    F32,
    F16,
    Bf16,
}

macro_rules! stored_floats {
    ($($type:ty: $format:ident, $one:expr, $zero:expr;)*) => {$(
        impl Stored for $type {
            const FORMAT: Format = Format::$format;
            const NEUTRAL: &[[Self; NEUTRAL_RUN]; 2] = &[[$one; NEUTRAL_RUN], [$zero; NEUTRAL_RUN]];

            fn values(slice: &[Self]) -> Values<'_> {
                Values::$format(slice)
            }
        }
    )*};
}

stored_floats! {
    f32: F32, 1.0, -0.0;
    f16: F16, f16::ONE, f16::NEG_ZERO;
    bf16: Bf16, bf16::ONE, bf16::NEG_ZERO;
}

/// The `half` crate's conversions are long, so they stay out of line and are in flash once.
#[inline(never)]
pub(crate) fn widen_f16(value: f16) -> f32 {
    value.to_f32()
}

#[inline(never)]
#[allow(dead_code, reason = "RISC-V's FPU has its own")]
pub(crate) fn narrow_to_f16(value: f32) -> f16 {
    f16::from_f32(value)
}

/// An activation type of the integer layers: `i8` or `i16`.
pub trait Integer: StoredInteger {}

impl Integer for i8 {}
impl Integer for i16 {}

/// An output type that suits inputs of type `In`: `In` itself, or `i8` for `i16`.
pub trait Output<In: Integer>: Integer {}

impl<T: Integer> Output<T> for T {}
impl Output<i16> for i8 {}

/// Seals [`Integer`]. The lanes treat any such type as a signed integer of the same size.
pub trait StoredInteger: Copy + Send + Sync + 'static {
    fn widen(self) -> i32;
    fn saturate(value: i32) -> Self;
    fn wrap(value: i32) -> Self;
}

macro_rules! stored_integers {
    ($($type:ty, as $signed:ty;)*) => {$(
        impl StoredInteger for $type {
            #[inline(always)]
            fn widen(self) -> i32 {
                (self as $signed).into()
            }

            #[inline(always)]
            fn saturate(value: i32) -> Self {
                value.clamp(<$signed>::MIN.into(), <$signed>::MAX.into()) as Self
            }

            #[inline(always)]
            fn wrap(value: i32) -> Self {
                value as Self
            }
        }
    )*};
}

stored_integers! {
    i8, as i8;
    i16, as i16;
    i32, as i32;
    u32, as i32;
}

/// A slice of any type that weights come in.
#[derive(Clone, Copy, Debug)]
pub enum Values<'a> {
    F32(&'a [f32]),
    F16(&'a [f16]),
    Bf16(&'a [bf16]),
    I8(&'a [i8]),
    I16(&'a [i16]),
    I32(&'a [i32]),
}

impl Values<'_> {
    pub(crate) fn len(self) -> usize {
        match self {
            Self::F32(slice) => slice.len(),
            Self::F16(slice) => slice.len(),
            Self::Bf16(slice) => slice.len(),
            Self::I8(slice) => slice.len(),
            Self::I16(slice) => slice.len(),
            Self::I32(slice) => slice.len(),
        }
    }

    pub(crate) fn get(self, index: usize) -> Option<f64> {
        Some(match self {
            Self::F32(slice) => (*slice.get(index)?).into(),
            Self::F16(slice) => (*slice.get(index)?).into(),
            Self::Bf16(slice) => (*slice.get(index)?).into(),
            Self::I8(slice) => (*slice.get(index)?).into(),
            Self::I16(slice) => (*slice.get(index)?).into(),
            Self::I32(slice) => (*slice.get(index)?).into(),
        })
    }
}
