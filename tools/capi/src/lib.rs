//! dynorm's C interface, which `docs/c.md` describes. The doc comments of public items go into
//! `include/dynorm.h`, so they speak C.
#![no_std]
#![deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used, clippy::expect_used)]
#![expect(non_camel_case_types, reason = "the types have their names in C")]
#![expect(clippy::missing_safety_doc, reason = "the header's first comment says it once")]

mod buffers;
#[cfg(all(target_arch = "arm", target_os = "none"))]
mod clz;
mod float;
mod integer;
#[rustfmt::skip]
mod kernels;
mod layer;
mod memory;
mod operator;
mod prepare;
mod scales;
mod status;

pub use {kernels::*, layer::*, operator::*, prepare::*, scales::*, status::*};

/// Nothing calls this: CI checks that the optimized archive does not have it.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
