//! The traits that a layer is called through.

mod layer;
mod on_backend;
pub(crate) mod sealed;

pub use layer::{ElementWise, Layer};
pub(crate) use layer::{check_output, check_residual, count_samples};
pub use on_backend::OnBackend;
