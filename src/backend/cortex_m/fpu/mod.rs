//! The FPU's lane and float loops, and the code that Helium's float loops share with them.

pub(super) mod columns;
mod lane;
#[cfg(not(helium))]
mod loops;
pub(super) mod operands;
pub(super) mod shared;
#[cfg(not(helium))]
mod tables;

pub(crate) use lane::FpuLane;
#[cfg(not(helium))]
pub(in crate::backend) use loops::Fpu;
