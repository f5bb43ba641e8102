//! The integer layers, in the same shape as the float ones.
#![allow(unused_imports, reason = "each backend takes other parts")]

mod add;
mod curve;
mod driver;
mod grouped;
mod half_scale;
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
pub(crate) use curve::{Curve, HalfCurve, HalfCurveKind};
pub(crate) use driver::{Kernel, Operands};
pub use grouped::{GroupNorm, Grouped};
pub(crate) use half_scale::{HalfNorm, HalfScale, RELATIVE_ERROR};
pub(crate) use lanewise::{Function, InHalves, InWords, Mapper};
pub(crate) use loops::IntegerLoops;
pub use row_scale::Norm;
pub(crate) use row_scale::RowScale;
pub(crate) use stage::{Channel, OutputStage, Planes, Requantize, Row};
pub(crate) use unit::Unit;
