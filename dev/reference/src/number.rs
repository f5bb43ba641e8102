//! Conversions between the activation types and f64.

use core::fmt::Debug;
use dynorm::{Float, bf16, f16};
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// A value that is nothing but its bytes.
pub trait Plain:
    Copy + Debug + Default + PartialEq + FromBytes + IntoBytes + Immutable + 'static
{
}

impl<T: Copy + Debug + Default + PartialEq + FromBytes + IntoBytes + Immutable + 'static> Plain
    for T
{
}

/// A float type of the layers.
pub trait Number: Float + Plain {
    /// The type's name in Rust.
    const NAME: &'static str;
    /// The bits of a significand, with the leading one.
    const DIGITS: i32;
    /// The exponent of the least normal number.
    const LEAST_EXPONENT: i32;
    /// Rounds to nearest even.
    fn narrow(value: f32) -> Self;
    /// Is exact.
    fn widen(self) -> f64;

    /// For comparing results exactly. Every NaN gives `None`.
    fn bits(self) -> Option<u64> {
        (!self.widen().is_nan()).then(|| self.widen().to_bits())
    }
}

impl Number for f32 {
    const NAME: &'static str = "f32";
    const DIGITS: i32 = f32::MANTISSA_DIGITS as i32;
    const LEAST_EXPONENT: i32 = f32::MIN_EXP - 1;

    fn narrow(value: f32) -> Self {
        value
    }

    fn widen(self) -> f64 {
        self.into()
    }
}

macro_rules! half_number {
    ($($half:ident)*) => {$(
        impl Number for $half {
            const NAME: &'static str = stringify!($half);
            const DIGITS: i32 = $half::MANTISSA_DIGITS as i32;
            const LEAST_EXPONENT: i32 = $half::MIN_EXP - 1;

            fn narrow(value: f32) -> Self {
                Self::from_f32_const(value)
            }

            fn widen(self) -> f64 {
                self.to_f64_const()
            }
        }
    )*};
}

half_number!(f16 bf16);
