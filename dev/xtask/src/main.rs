//! The project's commands, run as `cargo xtask`.

mod api;
mod archives;
mod bench;
mod board;
mod cargo;
mod chart;
mod count;
mod digits;
mod dist;
mod docs;
mod firmware;
mod fuzz;
mod image;
mod links;
mod qemu;
mod sweep;

use clap::Parser;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "dynorm's project commands")]
enum Command {
    /// Build the test firmware, and have it check every layer under QEMU
    Firmware(firmware::Options),
    /// Count each kernel's instructions, modelled cycles, flash and stack, and write docs/reference/counts.md
    Count(count::Options),
    /// Check that a firmware's layers link no panic, allocator, static RAM or needless float helper
    Links(links::Options),
    /// Run the trained digits models on a Cortex-M4F and M55, and write the tables of docs/reference/digits.md
    Digits(digits::Options),
    /// Bundle the C library, built for every core, with the operator and a package for each SDK
    Dist(dist::Options),
    /// Write the header that chooses among the bundle's archives, and their table in docs/c.md
    Archives,
    /// List the public API in docs/api.txt
    Api(api::Options),
    /// Run the benchmarks, and write the tables and chart of docs/reference/performance.md
    Bench(bench::Options),
    /// Run every input through the functions and layers, and write the figures of docs/reference/accuracy.md
    Sweep(sweep::Options),
    /// Run the fuzz targets under AddressSanitizer
    Fuzz(fuzz::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Firmware(options) => firmware::run(options),
        Command::Count(options) => count::run(&options),
        Command::Links(options) => links::run(&options),
        Command::Digits(options) => digits::run(&options),
        Command::Dist(options) => dist::run(&options),
        Command::Archives => archives::run(),
        Command::Api(options) => api::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Sweep(options) => sweep::run(&options),
        Command::Fuzz(options) => fuzz::run(&options),
    };
    result
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
