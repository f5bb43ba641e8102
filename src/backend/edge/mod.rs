//! The vectors of 32-bit Arm and of 64-bit RISC-V, in assembly, since stable Rust has no intrinsics for them.
//!
//! `armv7` and `rvv` have the same functions, under the same file names, so all the Rust is shared. What
//! they have no assembly for takes the scalar loops.

mod constants;
mod detect;
mod float;
mod integer;
mod staging;

pub(super) use detect::EdgeVectors;

pub(super) const NAME: &str = if cfg!(rvv) { "rvv" } else { "armv7-neon" };

/// The loops that only [`EdgeVectors`] may run.
#[derive(Clone, Copy)]
struct Assembly;

type Scalar = super::simd::Simd<f32>;

cfg_select! {
    rvv => {
        /// The body of a naked function, from a `.s` file and its constants.
        macro_rules! function_body {
            ($file:literal $(, $constant:ident = $value:expr)* $(,)?) => {
                core::arch::naked_asm!(
                    ".option push",
                    ".option arch, +v",
                    include_str!(concat!("rvv/", $file)),
                    "dynorm_function",
                    ".purgem dynorm_function",
                    ".option pop",
                    $($constant = const $value as u8),*
                )
            };
        }
    }
    _ => {
        /// The body of a naked function, from a `.s` file and its constants.
        macro_rules! function_body {
            ($file:literal $(, $constant:ident = $value:expr)* $(,)?) => {
                core::arch::naked_asm!(
                    ".fpu neon",
                    include_str!("../arm_macros.s"),
                    include_str!("armv7/blocks.s"),
                    include_str!(concat!("armv7/", $file)),
                    "dynorm_forget_blocks",
                    $($constant = const $value as u8),*
                )
            };
        }
    }
}
use function_body;
