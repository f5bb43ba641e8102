//! Runs the digits models on microcontrollers, and publishes what they cost.

mod measure;
mod report;

use crate::{board, docs};
use anyhow::{Result, ensure};

const PAGE: &str = "docs/reference/digits.md";
/// The page has a table for each.
const BOARDS: [&str; 2] = ["mps2-an386", "mps3-an547"];

#[derive(clap::Args)]
pub struct Options {
    /// QEMU's names of the boards
    #[arg(value_parser = BOARDS, default_values = BOARDS)]
    boards: Vec<String>,
    /// Write nothing; only check the results against PyTorch's, and the page's table of seeds
    #[arg(long)]
    check: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let training = report::training()?;
    let mut sections = Vec::new();
    for name in &options.boards {
        let board = board::find(name).map_err(anyhow::Error::msg)?;
        let section = report::board(&board, &measure::firmware(board)?);
        println!("{section}");
        sections.push((board.name, section));
    }
    if options.check {
        ensure!(
            docs::section(PAGE, "training")? == training,
            "{PAGE} has other accuracies than the training"
        );
        return Ok(());
    }
    sections.push(("training", training));
    docs::fill(PAGE, &sections)
}
