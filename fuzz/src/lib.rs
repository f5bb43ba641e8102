//! What the fuzz targets share: a mutator, and one compiled copy of the kernels.

mod layers;
mod mutator;

pub use layers::{FloatPair, IntegerPair, Loaded};
pub use mutator::mutate;
