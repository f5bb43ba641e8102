//! What needs an allocator.

mod any_layer;
mod build;
mod layout;
mod memory;
mod quantized;
mod to_i8;

pub use any_layer::{AnyLayer, Outcome};
pub use build::{backends, scalar};
pub use layout::{from_planes, in_order, to_planes, transpose};
pub use memory::{Heap, Memory};
pub use quantized::Quantized;
pub use to_i8::{LayerToI8, Steps};
