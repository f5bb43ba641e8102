//! The loops of a microcontroller in plain Rust: one lane, one copy of each loop, and little stack.
//!
//! Each loop is a function that is never inlined. Inside the loop over rows, the compiler would copy
//! it for each case that stays the same from row to row.

mod float;
mod integer;
pub(super) mod words;

pub(super) use float::CompactFloat;
pub(super) use integer::CompactInteger;
#[cfg(any(helium_int, thumb1))]
pub(super) use integer::is_central;
#[cfg(any(dsp, helium_int, thumb1, target_arch = "riscv32"))]
pub(super) use integer::map_elements;
#[cfg(target_arch = "riscv32")]
pub(super) use integer::map_from;
