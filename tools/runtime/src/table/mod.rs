//! The table of kernels: every layer in each tier and form, on each backend.
//!
//! Generic code is compiled by whoever calls it. Each pair of types therefore has one plain function here,
//! which turns any layer into its `dyn` forms, and so holds all their kernels.
#![allow(dead_code, reason = "without its feature, no kernel reads a layer")]

mod activation;
mod choice;
mod float;
mod integer;

pub use activation::{ActivationKernels, FloatActivation};
pub use choice::Choice;
pub use float::{FloatKernels, FloatLayer};
pub use integer::{IntegerKernels, IntegerLayer};
