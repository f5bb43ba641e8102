//! Counts what each kernel costs on every board, and holds the counts to their limits.

mod cost;
mod data;
mod edge;
mod foreign;
mod gate;
mod measure;
mod neon;
mod peers;
mod report;
mod tracing;
mod vectors;

use crate::board::{self, BOARDS, Board};
use anyhow::{Result, bail, ensure};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("mode").args(["check", "only", "elf"]))]
#[command(group = clap::ArgGroup::new("prints").args(["only", "elf"]))]
pub struct Options {
    /// Only these boards, or `cortex-a55`, `neoverse-n1`, `neon` for both, `armv7-neon` or `rvv`;
    /// the figures of the others stay as they are
    #[arg(value_parser = find)]
    boards: Vec<Subject>,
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

#[derive(Clone, Copy)]
enum Subject {
    Board(Board),
    Neon(&'static [(&'static str, &'static str)]),
    Vectors(vectors::Backend),
}

fn find(name: &str) -> Result<Subject, String> {
    if let Some(&backend) = vectors::BACKENDS.iter().find(|backend| backend.name == name) {
        return Ok(Subject::Vectors(backend));
    }
    match neon::CORES.chunks(1).find(|core| core[0].0 == name) {
        Some(core) => Ok(Subject::Neon(core)),
        None if name == "neon" => Ok(Subject::Neon(&neon::CORES)),
        None => board::find(name).map(Subject::Board).map_err(|boards| {
            format!(
                "{boards}; the CPUs are cortex-a55, neoverse-n1, neon for both, armv7-neon and rvv"
            )
        }),
    }
}

pub fn run(options: &Options) -> Result<()> {
    let all = [
        &BOARDS.map(Subject::Board)[..],
        &[Subject::Neon(&neon::CORES)],
        &vectors::BACKENDS.map(Subject::Vectors),
    ]
    .concat();
    let subjects = if options.boards.is_empty() { &all } else { &options.boards };
    if let Some(elf) = &options.elf {
        return subjects.iter().try_for_each(|subject| match *subject {
            Subject::Board(board) => foreign::print(board, elf, options.listing),
            _ => bail!("--elf takes a program for a Cortex-M board"),
        });
    }
    let mut complaints = Vec::new();
    for subject in subjects {
        let costs = match *subject {
            Subject::Board(board) => measure::costs(board, &options.only, options.listing)?,
            Subject::Neon(cores) => neon::costs(cores, &options.only, options.listing)?,
            Subject::Vectors(backend) => vectors::costs(backend, &options.only, options.listing)?,
        };
        for costs in costs.chunk_by(|a, b| a.board == b.board) {
            let board = &costs[0].board;
            println!("{board}: counted {} calls", costs.len());
            let mut found = gate::over_limits(costs);
            found.extend(gate::over_goals(costs));
            if options.check {
                let mut committed = data::read()?;
                committed.retain(|cost| cost.board == *board);
                found.extend(gate::grown(costs, &committed));
            } else if options.only.is_empty() {
                data::write(board, costs)?;
            } else {
                print!("{}", cost::table(costs));
            }
            complaints.extend(found.into_iter().map(|complaint| format!("{board}: {complaint}")));
        }
    }
    if !options.check && options.only.is_empty() {
        report::write(&data::read()?)?;
    }
    ensure!(complaints.is_empty(), complaints.join("\n"));
    Ok(())
}
