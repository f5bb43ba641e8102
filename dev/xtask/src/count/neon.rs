//! Models NEON on AArch64: llvm-mca schedules what each call of `dev/edge` ran.

use super::cost::Cost;
use super::edge::{Calls, System};
use crate::cargo;
use anyhow::{Context, Result, ensure};
use dynorm_cycles::aarch64;
use std::fs;
use std::path::Path;
use std::process::Command;

/// As llvm-mca names them, and in prose.
pub const CORES: [(&str, &str); 2] = [("cortex-a55", "Cortex-A55"), ("neoverse-n1", "Neoverse N1")];
/// What follows a core's name where the program is built for `aarch64-unknown-none`.
pub const BARE: &str = "-bare";
/// The models change between versions, so the committed figures need this one.
const MCA: &str = "llvm-mca-19";

const LINUX: System = System {
    target: "aarch64-unknown-linux-gnu",
    toolchain: "aarch64-linux-gnu",
    qemu: "qemu-aarch64",
    cpu: "cortex-a53",
};
const BARE_METAL: System =
    System { target: "aarch64-unknown-none", qemu: "qemu-system-aarch64", ..LINUX };

/// The costs on these cores, under Linux and on bare metal, of the kernels whose names hold one of `only`.
pub fn costs(cores: &[(&str, &str)], only: &[String], listing: bool) -> Result<Vec<Cost>> {
    let mut costs = Vec::new();
    for (system, suffix) in [(LINUX, ""), (BARE_METAL, BARE)] {
        let Calls { program, code, calls } = system.calls(only, listing)?;
        let mut source = String::new();
        for (_, ran) in &calls {
            source +=
                &format!("# LLVM-MCA-BEGIN\n{}# LLVM-MCA-END\n", aarch64::source(&code, ran)?);
        }
        let file = program.with_extension("s");
        for (core, _) in cores {
            match *core {
                "cortex-a55" => fs::write(&file, aarch64::with_loads_as_ld1(&source))?,
                _ => fs::write(&file, &source)?,
            }
            let cycles = schedule(&file, core)?;
            ensure!(cycles.len() == calls.len(), "{MCA} left out some calls");
            costs.extend(calls.iter().zip(cycles).map(|((call, ran), cycles)| Cost {
                board: format!("{core}{suffix}"),
                instructions: ran.len() as u64,
                cycles: Some(cycles),
                ..call.clone()
            }));
        }
    }
    Ok(costs)
}

/// The cycles of each region of the file.
fn schedule(file: &Path, core: &str) -> Result<Vec<u64>> {
    let mut mca = Command::new(MCA);
    mca.args(["-mtriple=aarch64", "-iterations=1", "-all-views=false", "-summary-view"]);
    let report = cargo::stdout(mca.arg(format!("-mcpu={core}")).arg(file))
        .context("the NEON models need llvm-mca 19 (Debian: llvm-19)")?;
    report
        .lines()
        .filter_map(|line| line.strip_prefix("Total Cycles:"))
        .map(|cycles| Ok(cycles.trim().parse()?))
        .collect()
}
