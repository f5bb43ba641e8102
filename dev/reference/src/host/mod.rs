//! What needs an allocator.

mod activation;
mod any_layer;
mod backends;
mod memory;
mod quantized;
mod to_i8;

pub use any_layer::{AnyLayer, Outcome};
pub use backends::{backends, scalar};
pub use memory::{Heap, Memory};
pub use quantized::Quantized;
pub use to_i8::{LayerToI8, Steps};
