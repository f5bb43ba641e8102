//! Conversions between the activation types and f64.

use core::fmt::Debug;
use dynorm::{Float, bf16, f16};

/// A float type of the layers.
pub trait Number: Float + Debug + Default {
    /// The type's name in Rust.
    const NAME: &'static str;
    /// Rounds to nearest even.
    fn narrow(value: f32) -> Self;
    /// Is exact.
    fn widen(self) -> f64;
}

impl Number for f32 {
    const NAME: &'static str = "f32";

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
