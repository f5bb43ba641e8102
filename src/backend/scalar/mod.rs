//! One lane in plain Rust, for every target.

pub(super) mod barrier;
mod float;
#[cfg(any(riscv_fpu, test))]
mod inline_f16;
mod int16;
mod int32;
#[cfg(riscv_fpu)]
pub(super) mod riscv;
#[cfg_attr(riscv_fpu, expect(dead_code, reason = "it has a square root"))]
pub(super) mod seed;
#[cfg(any(soft_float, test))]
pub(super) mod soft;
#[cfg(test)]
mod tests;

pub(crate) use int16::I16x1;
pub(crate) use int32::I32x1;
#[cfg(microcontroller)]
pub(super) use int32::clamp;
