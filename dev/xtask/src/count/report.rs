//! The tables and the chart of `docs/counts.md`, which is also where the committed counts live.

use super::{Cost, Kernel};
use crate::board::{self, BOARDS, Board};
use crate::chart::{self, Panel};
use crate::{cargo, docs};
use anyhow::{Context, Result};

const PAGE: &str = "docs/counts.md";

/// A board, a kernel, whether it is `Fast`, and the instructions per element of the CMSIS calls that
/// do the same work. The page says where those come from.
const BESIDE_CMSIS: [(&str, &str, bool, f64); 13] = [
    ("mps2-an386", "RMSNorm f32", false, 11.2),
    ("mps2-an386", "RMSNorm i16", false, 15.2),
    ("mps2-an386", "DyT f32", false, 38.4),
    ("mps2-an386", "DyT f32", true, 38.4),
    ("mps2-an386", "DyT i16", false, 34.9),
    ("mps3-an547", "RMSNorm f32", false, 3.23),
    ("mps3-an547", "RMSNorm f16", true, 1.73),
    ("mps3-an547", "RMSNorm i16", false, 3.05),
    ("mps3-an547", "DyT f32", false, 12.1),
    ("mps3-an547", "DyT f16", true, 6.34),
    ("mps3-an547", "DyT i16", false, 29.1),
    ("microbit", "RMSNorm i16", true, 26.7),
    ("microbit", "DyT i16", true, 55.8),
];

pub fn write_board(board: &Board, kernels: &[Kernel]) -> Result<()> {
    docs::fill(PAGE, &[(board.name, table(kernels))])
}

pub fn committed(board: &Board) -> Result<Vec<Kernel>> {
    parse(&docs::section(PAGE, board.name)?)
        .with_context(|| format!("cannot read {} in {PAGE}", board.name))
}

fn table(kernels: &[Kernel]) -> String {
    let header = [
        "",
        "**Precise**",
        "fixed",
        "÷ √",
        "flash",
        "stack",
        "**Fast**",
        "fixed",
        "÷ √",
        "flash",
        "stack",
        "**libm**",
    ];
    let cells = |cost: &Cost| {
        let counts =
            [cost.fixed, cost.divisions, cost.flash, cost.stack].map(|count| count.to_string());
        [format!("{:.2}", cost.per_element)].into_iter().chain(counts)
    };
    let row = |kernel: &Kernel| {
        let costs = kernel.tiers.iter().flat_map(cells);
        [kernel.name.clone()]
            .into_iter()
            .chain(costs)
            .chain([format!("{:.0}", kernel.plain)])
            .collect()
    };
    docs::table(&header, kernels.iter().map(row))
}

fn parse(table: &str) -> Option<Vec<Kernel>> {
    let row = |line: &str| {
        let mut cells = line.split('|').skip(1).map(str::trim);
        let name = cells.next()?.to_owned();
        let mut number = || cells.next()?.parse::<f64>().ok();
        let mut cost = || {
            let (per_element, mut count) = (number()?, || Some(number()? as u64));
            Some(Cost {
                per_element,
                fixed: count()?,
                divisions: count()?,
                flash: count()?,
                stack: count()?,
            })
        };
        Some(Kernel { name, tiers: [cost()?, cost()?], plain: number()? })
    };
    table.lines().skip(2).map(row).collect()
}

/// Draws on the boards' tables, as they stand in the page.
pub fn write_summary() -> Result<()> {
    let find = |board: &Board, name: &str| {
        let kernel = committed(board)?.into_iter().find(|kernel| kernel.name == name);
        kernel
            .with_context(|| format!("{PAGE} has no {name} for {}; count every board", board.name))
    };
    let (mut rows, mut panels) = (Vec::new(), Vec::new());
    for (board, name, fast, cmsis) in BESIDE_CMSIS {
        let board = board::find(board).map_err(anyhow::Error::msg)?;
        let ours = find(&board, name)?.tiers[usize::from(fast)].per_element;
        let title = format!("{}, {name}{}", board.core, if fast { ", Fast" } else { "" });
        let ahead = if ours < cmsis { "dynorm" } else { "CMSIS" };
        rows.push(vec![title.clone(), format!("{ours:.2}"), cmsis.to_string(), ahead.into()]);
        panels.push(Panel { title, bars: vec![("dynorm".into(), ours), ("CMSIS".into(), cmsis)] });
    }
    let (count, toolchain) = (BOARDS.len(), cargo::rustc(&["--version"])?);
    let machine = format!("Counted on {count} boards under QEMU, with {toolchain}.\n");
    let beside = docs::table(&["", "dynorm", "CMSIS", "fewer"], rows);
    docs::fill(PAGE, &[("toolchain", machine), ("cmsis", beside)])?;
    docs::write(
        "docs/counts.svg",
        &chart::bars("Instructions per element under QEMU, 256 channels", &panels),
    )
}

#[test]
fn a_table_reads_back_as_it_was_written() {
    let cost = |per_element| Cost { per_element, fixed: 80, divisions: 3, flash: 900, stack: 48 };
    let kernels = vec![Kernel {
        name: "DyT f16, f32 weights".into(),
        tiers: [cost(7.25), cost(5.0)],
        plain: 102.0,
    }];
    assert_eq!(parse(&table(&kernels)), Some(kernels));
}
