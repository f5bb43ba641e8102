//! The FPU, with its fused multiply-add, square root and f16 conversion.

mod lane;
#[cfg(not(helium))]
mod loops;
pub(super) mod operands;

pub(crate) use lane::FpuLane;
#[cfg(not(helium))]
pub(in crate::backend) use loops::Fpu;
