//! One lane in plain Rust, for every target.

pub(super) mod barrier;
mod float;
mod halves;
#[cfg(riscv_fpu)]
pub(super) mod riscv;
#[cfg_attr(riscv_fpu, expect(dead_code, reason = "it has a square root"))]
pub(super) mod seed;
#[cfg(any(soft_float, test))]
mod soft_rsqrt;
#[cfg(any(soft_float, test))]
pub(super) mod soft_squares;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use halves::Half;
pub(crate) use words::Word;
