//! From a disassembly and QEMU's log to modelled cycles.
//!
//! It is a crate of its own so that it is optimized, while `xtask` is not.
#![forbid(unsafe_code)]

pub mod aarch64;
mod code;
pub mod instructions;
mod model;
mod profile;
mod trace;

pub use code::Code;
pub use model::Core;
pub use profile::Profile;
pub use trace::{MARK, Trace};
