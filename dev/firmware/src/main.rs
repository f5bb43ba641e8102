//! Checks dynorm's layers on the core itself, and reports over defmt and semihosting.
//!
//! `cargo xtask firmware` builds this and runs it under QEMU.
#![no_std]
#![no_main]

#[cfg_attr(
    feature = "count-only",
    allow(dead_code, unused_imports, reason = "the timer is the counts'")
)]
mod check;
#[cfg(feature = "count-only")]
mod count;
#[allow(dead_code, unused_imports, reason = "only the counts need the clock and the stack")]
mod cpu;
mod entry;
mod layers;
mod orders;
mod ram;
mod request;
mod sweep;

#[cfg(not(feature = "count-only"))]
use check::on_timer;
#[cfg(feature = "count-only")]
use count::on_timer;
use defmt_semihosting as _;
use request::{Request, Task};
use semihosting::process::exit;

fn run() -> ! {
    let request = Request::from_host();
    let backend = dynorm::Backend::detect();
    defmt::println!("backend {}, Helium on this core: {}", backend, dynorm::Helium::detect());
    let passed = match request.task {
        #[cfg(feature = "count-only")]
        _ if true => {
            count::all(false);
            true
        }
        Task::Check => check::all(request.fault),
        Task::Orders => orders::serve(request.fault),
        Task::Sweep { f32_stride } => sweep::all(f32_stride),
    };
    exit(i32::from(!passed))
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    defmt::println!("{}", defmt::Display2Format(info));
    exit(2)
}
