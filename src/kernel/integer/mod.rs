//! The integer layers, in the same shape as the float ones.
#![allow(unused_imports, reason = "each backend takes other parts")]

mod add;
mod curve;
mod driver;
mod gate;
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
pub use curve::Sigmoid;
pub(crate) use curve::{Curve, I16Curve, I16CurveKind};
pub(crate) use driver::{Kernel, Operands};
pub(crate) use gate::weight_shift;
pub use gate::{Gate, I16Gate};
pub use grouped::{GroupNorm, Grouped};
pub(crate) use i16_scale::{I16Norm, I16Scale, RELATIVE_ERROR};
pub(crate) use lanewise::{Function, Mapper, OnI16, OnI32};
pub(crate) use loops::IntegerLoops;
pub use row_scale::Norm;
pub(crate) use row_scale::RowScale;
pub(crate) use stage::{Channel, OutputStage, Planes, Requantize, Row};
pub(crate) use unit::Unit;
