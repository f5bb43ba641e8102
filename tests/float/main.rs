//! The float layers and functions, on every backend that this CPU has, against f64.
//!
//! It is one program because every kernel is compiled once for each program.

mod activations;
mod api;
mod errors;
#[cfg(unix)]
#[path = "../fence/mod.rs"]
mod fence;
mod fit;
mod floor;
mod forms;
mod functions;
mod grouped;
#[cfg(unix)]
mod guard_pages;
mod halves;
mod hard_cases;
mod magnitudes;
mod onnx;
mod properties;
mod real_models;
#[path = "../seeded/mod.rs"]
mod seeded;
#[path = "../small_stack/mod.rs"]
mod small_stack;
mod stack;
mod support;
mod to_i8;
mod widths;
