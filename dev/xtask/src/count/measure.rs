//! Runs the firmware's counts, and reads each kernel's cost from its log and its symbols.

use super::{Cost, Kernel, divisions};
use crate::board::Board;
use crate::firmware::{Image, numbers};
use crate::links::{Graph, is_float_helper};
use anyhow::{Context, Result, bail, ensure};

const CHANNELS: f64 = 256.0;

pub fn kernels(board: Board) -> Result<Vec<Kernel>> {
    let image = Image::build(board, "firmware", "")?;
    let graph = Graph::new(&image.elf)?;
    let (log, divisions) = divisions::run_counting(&image, &graph)?;
    let lines: Vec<Vec<&str>> = log.iter().map(|line| line.split(" | ").collect()).collect();
    let [_, clock, lines @ ..] = &lines[..] else { bail!("the log has no counts") };

    let [idle, few, more] = numbers(&clock.join(" "))?;
    let instructions = |ticks: u64| board.instructions(ticks) - board.instructions(idle);
    let hundred = instructions(more) - instructions(few);
    ensure!(hundred == 100, "the clock of {} counts 100 instructions as {hundred}", board.name);
    ensure!(
        divisions.len() == lines.len(),
        "QEMU's trace has {} calls, not {}",
        divisions.len(),
        lines.len()
    );

    let per_element = |ticks| (instructions(ticks) as f64 / CHANNELS * 100.0).round() / 100.0;
    let cost = |line: &[&str], divisions: u64| -> Result<(Cost, f64)> {
        let [whole, half, plain, stack, address] = numbers(&line.join(" "))?;
        let entry = graph.start_of(address).context("a layer has no symbol")?;
        let flash =
            graph.reached(&[entry], is_float_helper).iter().map(|(_, item)| item.size).sum();
        let fixed = (2 * instructions(half)).saturating_sub(instructions(whole));
        Ok((
            Cost { per_element: per_element(whole), fixed, divisions, flash, stack },
            per_element(plain),
        ))
    };
    let pairs = lines.as_chunks().0.iter().zip(divisions.as_chunks().0);
    pairs
        .map(|([precise, fast], &[first, second])| {
            let name = format!("{} {}", precise[0], precise[1]);
            let ((precise, plain), (fast, _)) = (cost(precise, first)?, cost(fast, second)?);
            Ok(Kernel { name, tiers: [precise, fast], plain })
        })
        .collect()
}
