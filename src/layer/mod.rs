//! The float layers: their parameters, checks and docs.

mod activation;
mod check;
mod derf;
mod description;
mod dy_isru;
mod dyt;
mod group_norm;
mod grouped;
mod kind;
mod layer_norm;
mod rms_norm;
mod shared;

pub use activation::{Gelu, GeluTanh, Silu};
pub use derf::Derf;
pub use description::{Description, Formula};
pub use dy_isru::DyIsru;
pub use dyt::Dyt;
pub use group_norm::GroupNorm;
pub use grouped::{GroupedLayerNorm, GroupedRmsNorm};
pub use kind::Kind;
pub use layer_norm::LayerNorm;
pub use rms_norm::RmsNorm;
