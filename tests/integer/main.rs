//! The integer layers and functions, on every backend that this CPU has, against f64.

mod calibration;
mod element_wise;
mod errors;
mod forms;
mod functions;
mod hard_cases;
mod loading;
mod norms;
mod real_models;
mod residual;
mod stored;
mod support;
