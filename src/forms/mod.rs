//! The traits that a layer is called through.

mod layer;
mod on_backend;
pub(crate) mod sealed;

pub(crate) use layer::check_output;
pub use layer::{ElementWise, Layer};
pub use on_backend::OnBackend;
