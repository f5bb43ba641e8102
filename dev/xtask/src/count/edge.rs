//! Runs `dev/edge` under QEMU, and finds the instructions that each of its calls ran.

use super::cost::Cost;
use crate::cargo;
use anyhow::{Context, Result, bail, ensure};
use dynorm_cycles::{Code, Trace};
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const ROW: &str = "1 row of 768";

#[derive(Clone, Copy)]
pub struct System {
    pub target: &'static str,
    /// What the names of its GCC and binutils start with.
    pub toolchain: &'static str,
    pub qemu: &'static str,
    pub cpu: &'static str,
}

pub struct Calls {
    pub program: PathBuf,
    pub code: Code,
    /// Each call's cost, with no board and no figures, and the addresses that it ran.
    pub calls: Vec<(Cost, Vec<u32>)>,
}

impl System {
    /// The calls of the kernels whose names hold one of `only`.
    pub fn calls(self, only: &[String], listing: bool) -> Result<Calls> {
        let (program, Self { target, toolchain, .. }) = (self.build()?, self);
        let listed =
            cargo::stdout(Command::new(format!("{toolchain}-objdump")).arg("-d").arg(&program))
                .with_context(|| {
                    format!("this needs binutils for {target} (Debian: gcc-{toolchain})")
                })?;
        let code = Code::parse(&listed);
        let (trace, log) = self.record(&program, &code)?;
        ensure!(trace.calls.len() == log.lines().count(), "QEMU's trace lacks calls of:\n{log}");
        let mut calls = Vec::new();
        for (line, call) in log.lines().zip(&trace.calls) {
            let [kernel, shape, values] = line.split(" | ").collect::<Vec<_>>()[..] else {
                bail!("cannot read {line:?}")
            };
            if !only.is_empty() && !only.iter().any(|part| format!("^{kernel}$").contains(part)) {
                continue;
            }
            let ran = trace.addresses(call);
            if listing {
                println!("{kernel} | {shape} | {target}\n{}", code.listing(&ran));
            }
            let (kernel, shape, values) = (kernel.into(), shape.into(), values.parse()?);
            calls.push((Cost { kernel, shape, values, ..Cost::default() }, ran));
        }
        ensure!(
            !calls.is_empty(),
            "no kernel's name holds {only:?}; docs/counts.csv has the names"
        );
        Ok(Calls { program, code, calls })
    }

    fn is_bare(self) -> bool {
        self.target.ends_with("none")
    }

    /// As a user's release build, at addresses that do not change from run to run.
    fn build(self) -> Result<PathBuf> {
        let Self { target, toolchain, .. } = self;
        let flags = match self.is_bare() {
            true => "-Clink-arg=--image-base=0x40200000".into(),
            false => format!(
                "-Clinker={toolchain}-gcc -Crelocation-model=static -Ctarget-feature=+crt-static"
            ),
        };
        let folder = cargo::path("target/edge");
        let mut command = cargo::cargo(".");
        command.args([
            "build",
            "--quiet",
            "--release",
            "--package",
            "dynorm-edge",
            "--target",
            target,
        ]);
        command
            .arg("--target-dir")
            .arg(&folder)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.replace(' ', "\x1f"));
        cargo::run(&mut command).with_context(|| {
            format!("this needs `rustup target add {target}` (and Debian's gcc-{toolchain})")
        })?;
        Ok(folder.join(target).join("release/dynorm-edge"))
    }

    /// Also returns what the program printed: a line for each call.
    fn record(self, program: &Path, code: &Code) -> Result<(Trace, String)> {
        // The loops in assembly may be called through a pointer.
        let ranges =
            code.reached(|name| name.ends_with("::traced") || name.contains("::backend::edge::"));
        let ranges: Vec<_> = ranges
            .iter()
            .map(|range| format!("{:#x}..{:#x}", range.start(), range.end()))
            .collect();
        let file = program.with_extension("log");
        let mut qemu = Command::new(self.qemu);
        qemu.args(["-cpu", self.cpu, "-d", "op,exec,nochain", "-dfilter", &ranges.join(","), "-D"])
            .arg(&file);
        match self.is_bare() {
            true => qemu
                .args(["-M", "virt", "-display", "none", "-nic", "none", "-semihosting", "-kernel"])
                .arg(program),
            false => qemu.arg(program).arg("--once"),
        };
        let log = cargo::stdout(&mut qemu)
            .context("a kernel failed, or QEMU is missing (Debian: qemu-user, qemu-system-arm)")?;
        Ok((Trace::read(&mut BufReader::new(File::open(file)?), code)?, log))
    }
}
