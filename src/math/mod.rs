//! The approximations, each written once over the lanes. None uses a table.
//!
//! Errors are in ULP, or in units of `u` = 2^-24, the relative error of one rounding.

pub(crate) mod coefficients;
mod erf;
pub(crate) mod fixed;
pub(crate) mod gate;
pub(crate) mod isru;
mod rsqrt;
mod scaling;
pub(crate) mod sigmoid;
mod sqrt;
pub(crate) mod tanh;

pub(crate) use erf::erf;
pub(crate) use isru::isru;
pub(crate) use rsqrt::{rsqrt, rsqrt_of_normal};
pub(crate) use scaling::{amplify, is_moderate, is_one, pow2};
pub(crate) use sqrt::sqrt;
pub(crate) use tanh::{rational_tanh, tanh};
