//! The backends: one folder for each instruction set, with its lanes and any loops of its own.
//!
//! Only this module knows what the target is. `build.rs` tells it, in flags such as `sse2` and `fpu`.
#![allow(unsafe_code)]

#[cfg(sse2)]
mod avx2;
#[cfg(sse2)]
mod avx512;
#[cfg(microcontroller)]
mod compact;
mod cortex_m;
#[cfg(any(fpu, edge_vectors))]
mod curve_kinds;
#[cfg(edge_vectors)]
mod edge;
#[cfg(simd)]
mod portable;
#[cfg(any(assembly, edge_vectors))]
mod returned_sums;
#[cfg(target_arch = "riscv32")]
mod riscv;
mod scalar;
mod select;
#[cfg(not(microcontroller))]
mod simd;
#[cfg(sse2)]
mod x86;

pub use cortex_m::Helium;
pub(crate) use cortex_m::OneLane;
pub(crate) use scalar::{I16x1, I32x1};
pub use select::Backend;
pub(crate) use select::{Dispatch, Fastest, FastestWith, div_rem, sqrt};
