//! The float layers. Each is statistics × curve × output stage.
#![allow(unused_imports, reason = "each backend takes other parts")]

mod add;
mod bands;
pub(crate) mod convert;
mod curve;
mod driver;
mod folded;
pub(crate) mod gate;
mod group_norm;
mod group_sums;
pub(crate) mod lanewise;
mod loops;
mod map;
mod norm;
mod quantize;
mod samples;
mod stage;
mod statistics;
pub(crate) mod steps;
mod sums;
mod tile;

pub(crate) use bands::LaneState;
pub(crate) use curve::{Curve, CurveKind, Erf, Isru, Rescale, Rescaled, Standardize, Tanh};
pub(crate) use driver::Kernel;
pub(crate) use folded::Activation;
pub(crate) use loops::FloatLoops;
pub(crate) use map::Map;
pub use quantize::QuantizedBuffers;
pub(crate) use quantize::{Quantizable, Scaling};
pub(crate) use stage::{Channel, Operands, Planes, Row, Stage, StageBuffers, Weighting};
pub(crate) use statistics::{GroupNorm, Norm, Statistics, plain_eps};
pub(crate) use sums::{CompensatedSums, GROUP, Sums};
pub(crate) use tile::through_tile;
