//! Integer-only layers for `i8` and `i16`, within one output step.
//!
//! Tensors are quantized as in LiteRT: `real = scale · (q − zero_point)`. A [`Recipe`] prepares a
//! layer once, on the host or at start-up, into an array of words. Loading borrows that array, and
//! from there on no floating-point instruction runs. Every backend gives the same bits.
//!
//! ```
//! use dynorm::quant::{self, Quantization, Recipe};
//! use dynorm::{Layer, RmsNorm};
//!
//! let input = Quantization::<i16>::new(1.0 / 256.0, 0)?;
//! let output = Quantization::<i8>::new(1.0 / 64.0, 0)?;
//! let mut words = [0; quant::prepared_len(2)];
//! let recipe = Recipe::from(RmsNorm::new(&[1.0_f32, 0.5], 1e-5)?);
//! recipe.prepare(input, output, &mut words)?;
//!
//! let norm = quant::RmsNorm::<i16, i8>::load(&words)?;
//! let mut y = [0; 2];
//! norm.forward(&[768, -1024], &mut y)?;
//! assert_eq!(y, [54, -36]);
//! # Ok::<(), dynorm::Error>(())
//! ```
//!
//! The layers have the forms of [`Layer`](crate::Layer) and [`ElementWise`](crate::ElementWise).
//! `Precise` is within 1 output step of the rounded, saturated exact value, and `Fast` within 2.
//!
//! [`ForwardQuantized`] takes a float layer's results to `i8` in the same call.

pub mod arithmetic;
mod calibrate;
mod call;
mod format;
mod functions;
mod fused;
mod one_arithmetic;
mod prepare;
mod prepared;
mod quantization;
mod residual;
mod tensor;

pub use calibrate::Calibrator;
pub use format::{Encoding, Header, prepared_len};
pub use functions::{erf, erf_slice, rsqrt, tanh, tanh_slice};
pub use fused::{ForwardQuantized, Scales};
pub use one_arithmetic::OneArithmetic;
pub use prepare::{Recipe, Units};
pub use prepared::{
    Derf, DyIsru, Dyt, Gelu, GeluTanh, GroupNorm, GroupedLayerNorm, GroupedRmsNorm, LayerNorm,
    Prepared, RmsNorm, Silu,
};
pub use quantization::Quantization;
pub use residual::ResidualAdd;
pub use tensor::Tensor;
