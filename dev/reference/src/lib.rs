//! What dynorm is measured against: its formulas in f64, its contract, and real activations.
//!
//! Tests, benchmarks, examples and firmware share this crate, so the contract is written once.
#![cfg_attr(not(any(test, feature = "host")), no_std)]

#[cfg(feature = "std")]
pub mod activations;
#[cfg(feature = "host")]
mod build;
mod contract;
mod form;
#[cfg(feature = "host")]
mod forms;
mod formula;
#[cfg(feature = "host")]
mod layout;
#[cfg(feature = "host")]
mod memory;
mod number;
pub mod order;
#[cfg(feature = "host")]
mod quantized;
mod random;
mod step;
#[cfg(feature = "sweep")]
pub mod sweep;

#[cfg(feature = "host")]
pub use build::{backends, scalar};
pub use contract::{Case, Violation, last_place, ulps};
pub use form::Form;
#[cfg(feature = "host")]
pub use forms::{AnyLayer, InPlace, Outcome, Target};
pub use formula::{Formula, Tier};
#[cfg(feature = "host")]
pub use layout::transpose;
#[cfg(feature = "host")]
pub use memory::{Heap, Memory};
pub use number::{Number, Plain};
#[cfg(feature = "host")]
pub use quantized::Quantized;
pub use random::Random;
pub use step::Step;

/// For the firmware's build script, whose copy must not take the features of the firmware's.
pub use dynorm;
