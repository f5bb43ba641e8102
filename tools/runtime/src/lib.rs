//! dynorm's layers for programs that learn a layer's kind and types as they run: the C interface, the
//! Python package, the command, and the `DYNORM` operator of a rewritten model.
//!
//! [`for_each_layer!`] and [`for_each_activation!`] list all kinds. [`FloatLayer`], [`FloatActivation`] and
//! [`IntegerLayer`] are a table of every kernel, made from those lists. Firmware names its kernels instead,
//! so that it links no others.
//!
//! An operator has an input, a constant array of words and an output. [`Stored`] reads those words, and
//! [`Modulation`] those of one whose weights or biases are further inputs.
#![no_std]
#![deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

mod describe;
mod list;
mod modulation;
mod operands;
#[cfg(all(feature = "f32", feature = "integers"))]
mod operator;
mod stored;
mod table;

pub use describe::{c_name, checked, prepare, recipe};
pub use modulation::{Modulation, Role};
pub use operands::{Element, Mismatch, Operand, Signature};
#[cfg(all(feature = "f32", feature = "integers"))]
pub use operator::Operator;
pub use stored::{
    Layout, Relu, ReluOutput, Stored, decode_floats, encode_floats, split_layout, split_operator,
};
pub use table::{
    ActivationKernels, Choice, FloatActivation, FloatKernels, FloatLayer, IntegerKernels,
    IntegerLayer,
};
