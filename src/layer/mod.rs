//! The float layers: their parameters, checks and docs.

mod check;
mod derf;
mod describe;
mod dy_isru;
mod dyt;
mod layer_norm;
mod rms_norm;
mod shared;

pub use derf::Derf;
pub(crate) use describe::{Describe, Formula};
pub use dy_isru::DyIsru;
pub use dyt::Dyt;
pub use layer_norm::LayerNorm;
pub use rms_norm::RmsNorm;
