//! Runs the layers on a real row of SmolLM2, and checks the results on the core itself.
//!
//! `cargo xtask firmware` builds this and runs it under QEMU.
#![no_std]
#![no_main]

#[cfg(feature = "float")]
mod float;
mod integer;
mod runtime;

/// One layer's weights, and one token's input to it.
#[allow(clippy::approx_constant)]
#[cfg_attr(not(feature = "float"), allow(dead_code))]
mod model {
    include!(concat!(env!("OUT_DIR"), "/model.rs"));
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let backend = dynorm::Backend::detect();
    defmt::println!("SmolLM2 {}, {} channels, backend {}", model::NAME, model::CHANNELS, backend);
    if cfg!(feature = "hang") {
        loop {
            core::hint::spin_loop();
        }
    }
    let checks = integer::check_all();
    #[cfg(feature = "float")]
    let checks = checks.chain(float::check_all());
    runtime::finish(&checks.collect::<heapless::Vec<_, 64>>())
}
