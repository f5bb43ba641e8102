//! Float functions in integers, for a core on which each float operation is a call.

mod coefficients;
mod curves;
pub(in crate::backend) mod rsqrt;
mod sigmoid;
pub(in crate::backend) mod squares;
#[cfg(test)]
mod tests;
mod unpacked;

pub(super) use curves::{curve, gate};
