//! The words of an operator, which `docs/reference/formats.md` describes.

mod float;
mod layer;
mod relu;

pub use float::{decode_floats, encode_floats};
pub use layer::{CHANNELS_FIRST, Stored, split_layout};
pub use relu::{Relu, ReluOutput};
