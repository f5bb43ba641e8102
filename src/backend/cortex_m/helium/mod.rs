//! The loops on Helium. Each ends in a tail-predicated loop, so no element is left to scalar code.
//!
//! Each starts with `lctp`. An RTOS that starts a thread with an FPSCR of 0 leaves LTPSIZE at 0,
//! which cuts vectors short and makes `le` fault. `lctp` sets the 4 that the ABI demands.

#[cfg(helium)]
mod float;
pub(super) mod integer;

#[cfg(helium)]
pub(in crate::backend) use float::HeliumFloat;
