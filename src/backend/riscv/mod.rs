//! RISC-V with the F extension.

mod instructions;
mod loops;

pub(super) use instructions::{fused, sqrt};
pub(super) use loops::RiscvFloat;
