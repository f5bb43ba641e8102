//! Preparing a layer: from reals and scales to words. Only this part of a layer uses floats.

mod candidates;
mod curve_fit;
mod curves;
mod fitted_plan;
mod gate_plan;
mod i32_plan;
mod plan;
mod recipe;

pub use recipe::{Recipe, Units};
