//! The approximations in fixed point, each written once over the integer lanes.
//!
//! `Qn` is a number with `n` fraction bits. A product of `Qa` and `Qb` is `Q(a + b − 32)`.

mod argument;
mod arithmetic;
pub(crate) mod coefficients;
mod fit;
mod i16_polynomial;
mod i32_polynomial;
mod isru;
pub(crate) mod minimax;
mod pseudo_float;
mod rsqrt;
mod sigmoid;

pub(crate) use argument::Argument;
pub(crate) use arithmetic::*;
pub(crate) use i16_polynomial::{Form, I16Polynomial};
pub(crate) use i32_polynomial::I32Polynomial;
pub(crate) use isru::{ISRU_ERRORS, Isru};
pub(crate) use pseudo_float::{PseudoFloat, rsqrt_q16};
pub(crate) use rsqrt::over_root;
pub(crate) use sigmoid::{CubicTanh, Erf, SeededIsru, Shape, Tanh, fit, sigmoid};
