//! The `DYNORM` operator of a rewritten model, apart from any runtime.
//!
//! The operator has an input, a constant array of words and an output. The words are a prepared
//! integer layer or a [`FloatLayer`]; `docs/litert.md` describes both. A runtime calls [`check`]
//! once, and from then on only the kernel.
#![cfg_attr(not(test), no_std)]
#![cfg_attr(
    not(test),
    deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used, clippy::expect_used)
)]

mod float_layer;
mod operands;

pub use float_layer::FloatLayer;
pub use operands::{CHANNELS_FIRST, Element, Mismatch, Operand, Signature, check, split_layout};
