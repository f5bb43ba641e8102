//! The `dynorm` command: from a checkpoint's normalization layers to firmware. The program and the
//! Python package both call [`run`].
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

pub use memory::Allocator;

use anyhow::anyhow;
use clap::Parser;
use commands::{export, fit, inspect, run};
use std::ffi::OsString;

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
    /// Find the α of DyT and the β of DyISRU that best follow each norm
    Fit(fit::Options),
    /// Replace the norms of a .tflite model by dynorm's operator
    // The Python package takes this one before it gets here.
    #[command(disable_help_flag = true)]
    Rewrite {
        #[arg(allow_hyphen_values = true, hide = true)]
        arguments: Vec<OsString>,
    },
}

/// Runs the command on these arguments, which follow the program's name. Returns its exit status.
///
/// It takes the process for its own: it handles signals, and with [`Allocator`] it exits when memory runs out.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let command = match Command::try_parse_from(["dynorm".into()].into_iter().chain(arguments)) {
        Ok(command) => command,
        Err(usage) => {
            // If this cannot be printed, there is nowhere to say so.
            let _ = usage.print();
            return usage.exit_code() as u8;
        }
    };
    let result = match command {
        Command::Inspect(options) => inspect::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Run(options) => run::run(&options),
        Command::Fit(options) => fit::run(&options),
        Command::Rewrite { .. } => Err(anyhow!(
            "rewriting needs the `dynorm` of the Python package, and this one has no Python; \
             run `pip install 'dynorm[litert]'`, and then `python -m dynorm rewrite`"
        )),
    };
    result.inspect_err(console::error).is_err().into()
}
