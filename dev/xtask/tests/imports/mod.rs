//! Finds import cycles from the text of Rust files. It sees paths, and so no method calls.

mod graph;
mod module;
mod tokens;

pub use graph::{Sources, cycles};
