//! What dynorm is measured against: its formulas in f64, its contract, and real activations.
//!
//! Tests, benchmarks, examples and firmware share this crate, so the contract is written once.
#![cfg_attr(not(any(test, feature = "host")), no_std)]

mod activation;
mod contract;
mod form;
mod forms;
mod formula;
mod layers;
mod number;
pub mod order;
mod random;
mod scaling;
mod step;
mod version;

pub use activation::{Activation, ActivationVisitor, Sides};
pub use contract::{Case, Violation, last_place, ulps};
pub use form::Form;
pub use forms::{Called, Forms, FormsToI8, PartRows, Target, WholeRows};
pub use formula::{Formula, Tier};
pub use layers::{Visitor, VisitorToI8};
pub use number::{Number, Plain};
pub use random::Random;
pub use scaling::Scaling;
pub use step::Step;
pub use version::Version;

#[cfg(feature = "std")]
pub mod activations;
#[cfg(feature = "host")]
mod host;
#[cfg(feature = "host")]
mod layout;
#[cfg(feature = "scenario")]
pub mod scenario;
#[cfg(feature = "host")]
pub mod sweep;

#[cfg(feature = "host")]
pub use host::*;
#[cfg(feature = "host")]
pub use layout::{from_planes, in_order, to_planes, transpose};

/// For the firmware's build script, whose copy must not take the features of the firmware's.
pub use dynorm;
pub use dynorm_runtime::{ActivationKernels, FloatKernels, IntegerKernels};
