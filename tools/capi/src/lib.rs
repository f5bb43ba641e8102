//! dynorm's C interface. `include/dynorm.h` declares and documents it, and `docs/c.md` is the manual.
//!
//! Firmware links only the functions that it calls, so there each one has its checks inlined, and keeps
//! only what its types need. With an operating system they share the checks, which shortens the build.
#![no_std]
#![deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

mod buffers;
#[cfg(all(target_arch = "arm", target_os = "none"))]
mod clz;
mod export;
mod functions;
mod kernel;
mod memory;
mod modulated;
mod operator;
mod prepare;
mod run;
mod status;
mod types;

/// Nothing calls this: CI checks that the optimized archive does not have it.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
