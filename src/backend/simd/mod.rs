//! What SSE2, NEON, AVX2 and AVX-512 share: the schedules that suit a CPU with vectors and caches.

mod loops;
mod norm;
pub(super) mod partial;

pub(super) use loops::Simd;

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
