//! The integer layers and functions, on every backend that this CPU has, against f64.

mod activations;
mod calibration;
mod element_wise;
mod errors;
#[cfg(unix)]
#[path = "../fence/mod.rs"]
mod fence;
mod forms;
mod functions;
mod grouped;
#[cfg(unix)]
mod guard_pages;
mod hard_cases;
mod limits;
mod loading;
mod norms;
mod properties;
mod real_models;
mod residual;
#[path = "../seeded/mod.rs"]
mod seeded;
#[path = "../small_stack/mod.rs"]
mod small_stack;
mod stack;
mod stored;
mod support;
mod version_2;
