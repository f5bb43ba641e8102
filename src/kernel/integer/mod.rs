//! The integer layers, in the same shape as the float ones.
#![allow(unused_imports, reason = "each backend takes other parts")]

mod add;
mod bands;
mod curve;
mod driver;
mod gate;
mod group_norm;
mod grouped;
mod i16_scale;
mod lanewise;
mod loops;
mod map;
mod norm;
mod normalizer;
mod row_scale;
mod stage;
mod sums;
mod unit;

pub use add::Rescaling;
pub(crate) use bands::{LaneMaps, LaneSums};
pub use curve::Sigmoid;
pub(crate) use curve::{Curve, Fitted, I16Curve, I16CurveKind};
pub(crate) use driver::{Kernel, Operands};
pub(crate) use gate::weight_shift;
pub use gate::{Gate, I16Gate};
pub use group_norm::GroupNorm;
pub use grouped::Grouped;
pub(crate) use i16_scale::{I16Norm, I16Scale, RELATIVE_ERROR};
pub(crate) use lanewise::{Function, Mapper, OnI16, OnI32, map_planes};
pub(crate) use loops::IntegerLoops;
pub use row_scale::Norm;
pub(crate) use row_scale::{ROOT_ERROR, ROUNDING_ERROR, RowScale};
pub(crate) use stage::{Channel, OutputStage, Planes, Requantize, Row, Weighting};
pub(crate) use sums::MOST_SUMMED;
pub(crate) use unit::Unit;
