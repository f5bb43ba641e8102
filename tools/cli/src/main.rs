//! The `dynorm` command: from a checkpoint's normalization layers to firmware.
//!
//! Imports run one way: `commands` → `settle` → `source`, `scales`, `samples` → `checkpoint` → `norm`
//! → `files` → `memory` → `console`.

mod checkpoint;
mod commands;
mod console;
mod files;
mod memory;
mod norm;
mod plot;
mod samples;
mod scales;
mod settle;
mod source;

use clap::Parser;
use commands::{export, fit, inspect, run};
use std::process::ExitCode;

#[derive(Parser)]
#[command(
    name = "dynorm",
    version,
    about = "Takes a checkpoint's normalization layers to firmware"
)]
enum Command {
    /// List a checkpoint's normalization layers
    Inspect(inspect::Options),
    /// Write layers as a Rust module or a C header
    Export(export::Options),
    /// Apply a layer to a NumPy array
    Run(run::Options),
    /// Find the α of DyT and the β of DyISRU that best follow a norm
    Fit(fit::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Inspect(options) => inspect::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Run(options) => run::run(&options),
        Command::Fit(options) => fit::run(&options),
    };
    result.inspect_err(console::error).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
