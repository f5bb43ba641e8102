//! The loops of 32-bit RISC-V, in plain Rust.

#[cfg(riscv_fpu)]
mod float;
mod integer;

#[cfg(riscv_fpu)]
pub(super) use float::RiscvFloat;
pub(super) use integer::RiscvInteger;
