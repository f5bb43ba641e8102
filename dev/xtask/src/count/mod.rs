//! Counts what each kernel costs on every board, and holds the counts to their limits.

mod cmsis;
mod cost;
mod data;
mod foreign;
mod gate;
mod measure;
mod report;
mod tracing;

use crate::board::{self, BOARDS, Board};
use anyhow::{Result, ensure};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("mode").args(["check", "only", "elf"]))]
#[command(group = clap::ArgGroup::new("prints").args(["only", "elf"]))]
pub struct Options {
    /// Only these boards; the figures of the others stay as they are
    #[arg(value_parser = board::find)]
    boards: Vec<Board>,
    /// Write nothing, and fail if a figure is more than 3% over the committed one
    #[arg(long)]
    check: bool,
    /// Write nothing; build and print only the kernels whose names hold this text, in which ^ and $
    /// stand for a name's ends
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// Write nothing; model this program, which calls `count_mark` before and after each measured
    /// call, and exits through semihosting
    #[arg(long, value_name = "FILE", requires = "boards")]
    elf: Option<PathBuf>,
    /// Also print each instruction that ran, with its runs and modelled cycles
    #[arg(long, requires = "prints")]
    listing: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let boards = if options.boards.is_empty() { &BOARDS[..] } else { &options.boards };
    if let Some(elf) = &options.elf {
        return boards.iter().try_for_each(|&board| foreign::print(board, elf, options.listing));
    }
    let mut complaints = Vec::new();
    for &board in boards {
        let costs = measure::costs(board, &options.only, options.listing)?;
        println!("{} ({}): counted {} calls", board.name, board.core, costs.len());
        let mut found = gate::over_limits(&costs);
        if options.check {
            let mut committed = data::read()?;
            committed.retain(|cost| cost.board == board.name);
            found.extend(gate::grown(&costs, &committed));
        } else if options.only.is_empty() {
            data::write(&board, &costs)?;
        } else {
            print!("{}", cost::table(&costs));
        }
        complaints
            .extend(found.into_iter().map(|complaint| format!("{}: {complaint}", board.name)));
    }
    if !options.check && options.only.is_empty() {
        report::write(&data::read()?)?;
    }
    ensure!(complaints.is_empty(), complaints.join("\n"));
    Ok(())
}
