//! Counts what each kernel costs on every board, and holds the counts to their limits.

mod divisions;
mod gate;
mod measure;
mod report;

use crate::board::{self, BOARDS, Board};
use anyhow::Result;

#[derive(clap::Args)]
pub struct Options {
    /// Only these boards; the figures of the others stay as they are
    #[arg(value_parser = board::find)]
    boards: Vec<Board>,
    /// Write nothing, and fail if a figure is more than 3% over the committed one
    #[arg(long)]
    check: bool,
}

/// What one row's `forward` costs.
#[derive(Clone, Debug, PartialEq)]
struct Cost {
    /// Instructions per element, the call's fixed cost included.
    per_element: f64,
    /// Instructions that do not depend on the width.
    fixed: u64,
    /// Divisions and square roots in the whole call.
    divisions: u64,
    flash: u64,
    stack: u64,
}

/// A layer and its types, on one board.
#[derive(Clone, Debug, PartialEq)]
struct Kernel {
    /// Such as `DyT f16`.
    name: String,
    /// `Precise`, then `Fast`.
    tiers: [Cost; 2],
    /// Instructions per element of the plain loop over `libm`.
    plain: f64,
}

const TIERS: [&str; 2] = ["Precise", "Fast"];

pub fn run(options: &Options) -> Result<()> {
    let boards = if options.boards.is_empty() { &BOARDS[..] } else { &options.boards };
    let mut complaints = Vec::new();
    for &board in boards {
        let kernels = measure::kernels(board)?;
        println!(
            "{} ({}): counted {} kernels in both tiers",
            board.name,
            board.core,
            kernels.len()
        );
        let mut found = gate::over_limits(&kernels);
        if options.check {
            found.extend(gate::grown(&kernels, &report::committed(&board)?));
        } else {
            report::write_board(&board, &kernels)?;
        }
        complaints
            .extend(found.into_iter().map(|complaint| format!("{}: {complaint}", board.name)));
    }
    anyhow::ensure!(complaints.is_empty(), complaints.join("\n"));
    if options.check { Ok(()) } else { report::write_summary() }
}
