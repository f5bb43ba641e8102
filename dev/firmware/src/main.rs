//! Checks and times dynorm's layers on the core itself, and reports over defmt and semihosting.
//!
//! `cargo xtask firmware` and `cargo xtask count` build this and run it under QEMU.
#![no_std]
#![no_main]

mod check;
mod count;
mod cpu;
mod layers;
mod orders;
mod request;
mod sweep;

use defmt_semihosting as _;
use request::{Request, Task};
use semihosting::process::exit;

const RAM_KIB: usize = include!(concat!(env!("OUT_DIR"), "/ram_kib.rs"));

fn run() -> ! {
    let request = Request::from_host();
    let backend = dynorm::Backend::detect();
    defmt::println!("backend {}, Helium on this core: {}", backend, dynorm::Helium::detect());
    let passed = match request.task {
        _ if cfg!(feature = "count-only") => count::all(),
        Some(Task::Check) => check::all(request.fault),
        Some(Task::Count) => count::all(),
        Some(Task::Orders) => orders::serve(request.fault),
        Some(Task::Sweep { f32_stride }) => sweep::all(f32_stride),
        None => check::all(request.fault) & count::all(),
    };
    exit(i32::from(!passed))
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    defmt::println!("{}", defmt::Display2Format(info));
    exit(2)
}
