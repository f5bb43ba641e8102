//! Transformer normalization kernels for microcontrollers and edge CPUs: `no_std`, with no
//! allocation, no lookup table and no panic.
//!
//! ```
//! use dynorm::*;
//!
//! let (weight, bias) = ([1.0, 0.5, 2.0], [0.0, 0.1, 0.2]);
//! let x = [1.0, 2.0, 6.0, -3.0, 0.0, 4.0]; // two rows of three channels
//! let mut y = [0.0; 6];
//!
//! RmsNorm::new(&weight, 1e-5)?.forward(&x, &mut y)?;
//! LayerNorm::new(&weight, 1e-5)?.with_bias(&bias)?.forward(&x, &mut y)?;
//! Dyt::new(&weight, 0.5)?.with_bias(&bias)?.fast().forward_in_place(&mut y)?;
//! # Ok::<(), Error>(())
//! ```
//!
//! Every layer computes `y[i] = w[i] · n[i] + b[i]` on rows of `C` channels:
//!
//! | Layer | `n[i]` |
//! |---|---|
//! | [`RmsNorm`] | `x[i] / √(mean(x²) + eps)` |
//! | [`LayerNorm`] | `(x[i] − mean(x)) / √(var(x) + eps)` |
//! | [`Dyt`] | `g · tanh(α·x[i])` |
//! | [`DyIsru`] | `g · x[i] / √(β + x[i]²)` |
//! | [`Derf`] | `g · erf(α·x[i] + s)` |
//! | [`GroupedRmsNorm`], [`GroupedLayerNorm`] | as the norm, with statistics for each group of channels |
//! | [`GroupNorm`] | as LayerNorm, with statistics for each group of channels over a sample's rows |
//!
//! - [`Gelu`], [`GeluTanh`] and [`Silu`] are activations on the same curves, with no weights.
//! - [`Layer`] and [`ElementWise`] have the ways to call one.
//! - Inputs are any [`Float`]. Weights have the same type, or are `f32`.
//! - [`quant`] has the same layers for `i8` and `i16`, with no floating point.
//! - [`fit`] finds the α or β that follows a norm.
//! - A layer borrows its weights, and [`const_ok!`] builds it in a `static`.
//! - A [`Description`] is a layer as data, for a program that learns its kind as it runs.
//! - [`Precise`] and [`Fast`] are the accuracy tiers.
//! - Each call runs on the best [`Backend`], with no compiler flags.
//!
//! | Feature | Effect |
//! |---|---|
//! | `defmt` | implements `defmt::Format` for [`Error`], [`Backend`] and the other plain values |
//! | `fpu` | uses a Cortex-M's FPU under the soft-float ABI; the firmware must switch it on |
//! | `dsp` | uses the DSP instructions on `thumbv8m.main`, whose cores may lack them |
//! | `helium-int` | uses [`Helium`]'s integer lanes on `thumbv8m.main` |
//! | `helium` | uses its float lanes too |
//!
//! A Cortex-M's feature is a promise about the hardware: a core that lacks the instructions faults.
//! It changes nothing on a target that cannot have it, and on an Arm target the build warns of that.
#![cfg_attr(not(test), no_std)]
#![cfg_attr(
    not(test),
    deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used, clippy::expect_used)
)]

mod backend;
mod element;
mod error;
pub mod fit;
mod forms;
mod functions;
mod kernel;
mod lanes;
mod layer;
mod math;
pub mod quant;
mod tier;

pub use backend::{Backend, Helium};
pub use element::{Float, Integer, Output, Weight};
pub use error::Error;
pub use forms::{ElementWise, Layer, OnBackend};
pub use functions::{erf, erf_slice, fast, rsqrt, rsqrt_slice, tanh, tanh_slice};
pub use half::{bf16, f16};
pub use layer::{
    Derf, Description, DyIsru, Dyt, Formula, Gelu, GeluTanh, GroupNorm, GroupedLayerNorm,
    GroupedRmsNorm, Kind, LayerNorm, RmsNorm, Silu,
};
pub use tier::{Fast, Precise, Tier};

/// Runs the code in the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/quantization.md")]
struct Manual;
