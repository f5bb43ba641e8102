//! The integer layers, in the same shape as the float ones.
#![allow(unused_imports, reason = "each backend takes other parts")]

mod add;
mod curve;
mod driver;
mod grouped;
mod lanewise;
mod loops;
mod map;
mod norm;
mod row_scale;
mod stage;
mod sums;
mod unit;

pub use add::Rescaling;
pub(crate) use curve::Curve;
pub use curve::Sigmoid;
pub(crate) use driver::{Kernel, Operands};
pub use grouped::{GroupNorm, Grouped};
pub(crate) use lanewise::Function;
pub(crate) use loops::IntegerLoops;
pub use row_scale::Norm;
pub(crate) use row_scale::RowScale;
pub(crate) use stage::{OutputStage, Planes, Requantize, Row};
pub(crate) use unit::Unit;
