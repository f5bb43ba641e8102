//! The float layers and functions, on every backend that this CPU has, against f64.
//!
//! It is one program because every kernel is compiled once for each program.

mod api;
mod errors;
mod forms;
mod functions;
mod halves;
mod hard_cases;
mod magnitudes;
mod onnx;
mod real_models;
mod support;
mod widths;
