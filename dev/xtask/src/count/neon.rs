//! Models NEON: `dev/edge` runs under QEMU, and llvm-mca schedules what each call ran.

use super::cost::Cost;
use crate::cargo;
use anyhow::{Context, Result, bail, ensure};
use dynorm_cycles::{Code, Trace, aarch64};
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::Command;

/// As llvm-mca names them, and in prose.
pub const CORES: [(&str, &str); 2] = [("cortex-a55", "Cortex-A55"), ("neoverse-n1", "Neoverse N1")];
/// What follows a core's name where the program is built for `aarch64-unknown-none`.
pub const BARE: &str = "-bare";
pub const ROW: &str = "1 row of 768";
/// The models change between versions, so the committed figures need this one.
const MCA: &str = "llvm-mca-19";

/// The costs on these cores, under Linux and on bare metal, of the kernels whose names hold one of `only`.
pub fn costs(cores: &[(&str, &str)], only: &[String], listing: bool) -> Result<Vec<Cost>> {
    let mut costs = Vec::new();
    for is_bare in [false, true] {
        let program = build(is_bare)?;
        let listed =
            cargo::stdout(Command::new("aarch64-linux-gnu-objdump").arg("-d").arg(&program))
                .context(
                    "the NEON models need binutils for AArch64 (Debian: gcc-aarch64-linux-gnu)",
                )?;
        let code = Code::parse(&listed);
        let (trace, log) = record(&program, is_bare, &code)?;
        ensure!(trace.calls.len() == log.lines().count(), "QEMU's trace lacks calls of:\n{log}");
        let (mut calls, mut source) = (Vec::new(), String::new());
        for (line, call) in log.lines().zip(&trace.calls) {
            let [kernel, shape, values] = line.split(" | ").collect::<Vec<_>>()[..] else {
                bail!("cannot read {line:?}")
            };
            if !only.is_empty() && !only.iter().any(|part| format!("^{kernel}$").contains(part)) {
                continue;
            }
            let ran = trace.addresses(call);
            source +=
                &format!("# LLVM-MCA-BEGIN\n{}# LLVM-MCA-END\n", aarch64::source(&code, &ran)?);
            if listing {
                let system = if is_bare { "bare metal" } else { "Linux" };
                println!("{kernel} | {shape} | {system}\n{}", aarch64::listing(&code, &ran));
            }
            let (kernel, shape, instructions) = (kernel.into(), shape.into(), ran.len() as u64);
            calls.push(Cost {
                kernel,
                shape,
                values: values.parse()?,
                instructions,
                ..Cost::default()
            });
        }
        ensure!(
            !calls.is_empty(),
            "no kernel's name holds {only:?}; docs/counts.csv has the names"
        );
        let file = program.with_extension("s");
        for (core, _) in cores {
            match *core {
                "cortex-a55" => fs::write(&file, aarch64::with_loads_as_ld1(&source))?,
                _ => fs::write(&file, &source)?,
            }
            let (board, cycles) =
                (format!("{core}{}", if is_bare { BARE } else { "" }), schedule(&file, core)?);
            ensure!(cycles.len() == calls.len(), "{MCA} left out some calls");
            let cost = |(call, cycles): (&Cost, u64)| Cost {
                board: board.clone(),
                cycles: Some(cycles),
                ..call.clone()
            };
            costs.extend(calls.iter().zip(cycles).map(cost));
        }
    }
    Ok(costs)
}

/// As a user's release build, at addresses that do not change from run to run.
fn build(is_bare: bool) -> Result<PathBuf> {
    let (target, flags): (_, &[_]) = match is_bare {
        true => ("aarch64-unknown-none", &["-Clink-arg=--image-base=0x40200000"]),
        false => (
            "aarch64-unknown-linux-gnu",
            &[
                "-Clinker=aarch64-linux-gnu-gcc",
                "-Crelocation-model=static",
                "-Ctarget-feature=+crt-static",
            ],
        ),
    };
    let folder = cargo::path("target/edge");
    let mut command = cargo::cargo(".");
    command.args(["build", "--quiet", "--release", "--package", "dynorm-edge", "--target", target]);
    command.arg("--target-dir").arg(&folder).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    cargo::run(&mut command)
        .with_context(|| format!("the NEON models need `rustup target add {target}`"))?;
    Ok(folder.join(target).join("release/dynorm-edge"))
}

/// Also returns what the program printed: a line for each call.
fn record(program: &Path, is_bare: bool, code: &Code) -> Result<(Trace, String)> {
    let ranges = aarch64::reached(code, |name| name.ends_with("::traced"));
    let ranges: Vec<_> =
        ranges.iter().map(|range| format!("{:#x}..{:#x}", range.start(), range.end())).collect();
    let file = program.with_extension("log");
    let mut qemu = Command::new(if is_bare { "qemu-system-aarch64" } else { "qemu-aarch64" });
    qemu.args(["-cpu", "cortex-a53", "-d", "op,exec,nochain", "-dfilter", &ranges.join(","), "-D"])
        .arg(&file);
    match is_bare {
        true => qemu
            .args(["-M", "virt", "-display", "none", "-nic", "none", "-semihosting", "-kernel"])
            .arg(program),
        false => qemu.arg(program).arg("--once"),
    };
    let log = cargo::stdout(&mut qemu)
        .context("a kernel failed, or QEMU is missing (Debian: qemu-user, qemu-system-arm)")?;
    Ok((Trace::read(&mut BufReader::new(File::open(file)?), code)?, log))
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
