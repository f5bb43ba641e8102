//! The integer types.

use crate::Plain;
use dynorm::quant::{Calibrator, Quantization};
use dynorm::{Error, Integer};

/// An activation type of the integer layers.
pub trait Step: Integer + Plain + Ord + Into<i32> {
    /// The type's name in Rust.
    const NAME: &'static str;
    /// The greatest value. The least is one below its negative.
    const MAX: i32;
    /// Saturates.
    fn clamped(value: i32) -> Self;
    /// Keeps the low bits.
    fn wrapped(value: i32) -> Self;
    /// The zero point is for `i8`, and is left out for `i16`.
    fn quantization(scale: f32, zero_point: i32) -> Result<Quantization<Self>, Error> {
        Quantization::new(scale, if Self::MAX == 127 { zero_point } else { 0 })
    }
    /// What the step stands for.
    fn real(self, of: Quantization<Self>) -> f64 {
        f64::from(of.scale()) * f64::from(self.into() - of.zero_point())
    }
    /// The quantization that models use for the type: asymmetric for `i8`.
    fn calibrate(samples: &Calibrator) -> Quantization<Self>;
}

impl Step for i8 {
    const NAME: &'static str = "i8";
    const MAX: i32 = 127;

    fn clamped(value: i32) -> Self {
        value.clamp(-128, 127) as Self
    }

    fn wrapped(value: i32) -> Self {
        value as Self
    }

    fn calibrate(samples: &Calibrator) -> Quantization<Self> {
        samples.asymmetric().unwrap()
    }
}

impl Step for i16 {
    const NAME: &'static str = "i16";
    const MAX: i32 = 32767;

    fn clamped(value: i32) -> Self {
        value.clamp(-32768, 32767) as Self
    }

    fn wrapped(value: i32) -> Self {
        value as Self
    }

    fn calibrate(samples: &Calibrator) -> Quantization<Self> {
        samples.symmetric().unwrap()
    }
}
