//! What the fuzz targets share: a mutator.

mod mutator;

pub use mutator::mutate;
