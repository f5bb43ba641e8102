//! The float layers: their parameters, checks and docs.

mod check;
mod derf;
mod dy_isru;
mod dyt;
mod formula;
mod group_norm;
mod grouped;
mod layer_norm;
mod rms_norm;
mod shared;

pub use derf::Derf;
pub use dy_isru::DyIsru;
pub use dyt::Dyt;
pub(crate) use formula::Formula;
pub use group_norm::GroupNorm;
pub use grouped::{GroupedLayerNorm, GroupedRmsNorm};
pub use layer_norm::LayerNorm;
pub use rms_norm::RmsNorm;
