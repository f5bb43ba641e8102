//! Preparing a layer: from reals and scales to words. Only this part of a layer uses floats.

mod curve_fit;
mod curves;
mod fitted_plan;
mod plan;
mod recipe;
mod word_plan;

pub use recipe::Recipe;
