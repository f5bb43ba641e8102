//! The stored form of a prepared layer, which `docs/quantization.md` describes.
//!
//! Arrays that a release wrote must load in every later one. Give a new meaning a new version.
#![allow(unsafe_code)]

mod header;
mod kind;
pub(super) mod v1;
pub(super) mod v2;

pub use header::prepared_len;
pub(super) use header::*;
pub(super) use kind::{ElementWiseKind, Kind};
