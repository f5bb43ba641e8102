//! `docs/counts.csv`, which holds the committed cost of every call on every board.

use super::cost::Cost;
use crate::board::BOARDS;
use crate::{cargo, docs};
use anyhow::{Context, Result};
use std::fs;

const FILE: &str = "docs/counts.csv";
const HEADER: &str = "board,kernel,shape,values,instructions,modelled_cycles,\
                      modelled_cycles_if_vfma_is_pipelined,flash,stack,libm_instructions\n";

pub fn read() -> Result<Vec<Cost>> {
    let text =
        fs::read_to_string(cargo::path(FILE)).with_context(|| format!("cannot read {FILE}"))?;
    let row = |line| parse(line).with_context(|| format!("{FILE} has the malformed line {line:?}"));
    text.lines().skip(1).map(row).collect()
}

/// Replaces one board's lines.
pub fn write(board: &str, costs: &[Cost]) -> Result<()> {
    let mut all = if cargo::path(FILE).exists() { read()? } else { Vec::new() };
    all.retain(|cost| cost.board != board);
    all.extend_from_slice(costs);
    let place = |cost: &Cost| BOARDS.iter().position(|board| board.name == cost.board);
    all.sort_by_cached_key(|cost| (place(cost).unwrap_or(BOARDS.len()), cost.board.clone()));
    docs::write(FILE, &(HEADER.to_owned() + &all.iter().map(line).collect::<String>()))
}

fn line(cost: &Cost) -> String {
    let Cost { board, kernel, shape, values, instructions, .. } = cost;
    let [flash, stack] = [cost.flash, cost.stack].map(|bytes| (cost.flash > 0).then_some(bytes));
    let [cycles, at_best, flash, stack, libm] =
        [cost.cycles, cost.cycles_at_best, flash, stack, cost.libm]
            .map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default());
    format!(
        "{board},\"{kernel}\",\"{shape}\",{values},{instructions},{cycles},{at_best},{flash},{stack},{libm}\n"
    )
}

fn parse(line: &str) -> Option<Cost> {
    let [board, kernel, ",", shape, figures] = line.split('"').collect::<Vec<_>>()[..] else {
        return None;
    };
    let figure =
        |cell: &str| if cell.is_empty() { Some(None) } else { cell.parse().ok().map(Some) };
    let figures: Vec<Option<u64>> =
        figures.split(',').skip(1).map(figure).collect::<Option<_>>()?;
    let [values, instructions, cycles, cycles_at_best, flash, stack, libm] = figures[..] else {
        return None;
    };
    Some(Cost {
        board: board.strip_suffix(',')?.into(),
        kernel: kernel.into(),
        shape: shape.into(),
        values: values?,
        instructions: instructions?,
        cycles,
        cycles_at_best,
        flash: flash.unwrap_or(0),
        stack: stack.unwrap_or(0),
        libm,
    })
}

#[test]
fn a_line_reads_back_as_it_was_written() {
    let text = "virt,\"DyT f16, f32 weights\",\"[64, 16]\",1024,7000,9000,,900,48,102\n";
    assert_eq!(line(&parse(text.trim()).unwrap()), text);
    assert_eq!(parse(&text.trim().replace("9000", "many")), None);
}
