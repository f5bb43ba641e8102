//! The stored form of a prepared layer, which `docs/reference/formats.md` describes.
//!
//! Arrays that a release wrote must load in every later one. Give a new meaning a new version.
#![allow(unsafe_code)]

mod fields;
mod header;
mod kernel;
mod preamble;
pub(super) mod v1;
pub(super) mod v2;

pub use fields::prepared_len;
pub(super) use fields::{Fields, HEADER_LEN, MAX_CHANNELS, Section, longest_group};
pub use header::Header;
pub(super) use kernel::{ElementWiseKernel, StoredKernel};
pub use preamble::Encoding;
pub(super) use preamble::{PREAMBLE_LEN, Preamble, RESIDUAL_ADD, VERSION, require, wrong_layer};
