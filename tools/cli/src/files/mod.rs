//! The file formats. Every error from here names its file.

mod array;
mod context;
mod draft;
mod foreign;
mod input;
pub mod json;
pub mod npy;
mod output;
mod signature;
mod tensors;

pub use array::{Array, Element};
pub use context::about;
pub use foreign::is_foreign_model;
pub use output::{is_standard_output, refuse_to_replace, write_whole};
pub use tensors::{Header, Tensor, read_header};
