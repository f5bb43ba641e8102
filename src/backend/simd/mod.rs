//! The schedules that suit a CPU with caches, for lanes of any width.
#![allow(unused_imports, unused_macros, reason = "one lane needs no intrinsics")]

mod columns;
mod loops;
mod map;
mod norm;
#[cfg(simd)]
pub(super) mod partial;
mod quantize;
mod weights;

pub(super) use loops::Simd;
pub(super) use quantize::StepLanes;

/// Calls intrinsics that touch no memory.
macro_rules! intrinsic {
    ($call:expr) => {
        // SAFETY: the instructions are the target's baseline, or the caller is a vector type that
        // is used only under the token that proves them.
        unsafe { $call }
    };
}

/// Defines the functions that `portable` asks of an instruction set, from an expression for each.
macro_rules! native_functions {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty => $body:expr;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub(super) fn $name($($argument: $type),*) -> $result {
            $body
        }
    )*};
}

pub(super) use {intrinsic, native_functions};
