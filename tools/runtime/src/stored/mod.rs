//! The words of an operator, which `docs/reference/formats.md` describes.

mod float;
mod layer;
mod relu;

pub(crate) use float::HEADER_LEN;
pub use float::{decode_floats, encode_floats};
pub use layer::{Layout, Stored, split_layout, split_operator};
pub use relu::{Relu, ReluOutput};
