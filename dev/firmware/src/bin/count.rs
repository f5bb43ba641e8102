//! Times each kernel and measures its stack. It links nothing else.
//!
//! `cargo xtask count` builds this and runs it under QEMU.
#![no_std]
#![no_main]

#[path = "../count/mod.rs"]
mod count;
#[path = "../cpu/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the counts need only the clock and the stack")]
mod cpu;
#[path = "../entry/mod.rs"]
mod entry;

use count::on_timer;
use defmt_semihosting as _;
use semihosting::process::exit;

fn run() -> ! {
    defmt::println!("backend {}", dynorm::Backend::detect());
    let words = semihosting::experimental::env::args::<128>();
    count::all(words.is_ok_and(|words| (&words).flatten().any(|word| word == "trace")));
    exit(0)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    defmt::println!("{}", defmt::Display2Format(info));
    exit(2)
}
