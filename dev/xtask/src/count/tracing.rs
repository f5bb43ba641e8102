//! Runs the tools whose output the cycle models read.

use crate::cargo;
use crate::image::Image;
use anyhow::{Context, Result};
use dynorm_cycles::{Code, Trace};
use std::fs::{self, File};
use std::io::BufReader;
use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const OBJDUMP: &str = "arm-none-eabi-objdump";
const FILE: &str = "trace.log";

pub fn disassemble(elf: &Path) -> Result<Code> {
    // Without the machine, Helium's instructions would be taken for a coprocessor's.
    let listing =
        cargo::stdout(Command::new(OBJDUMP).args(["-d", "-m", "armv8.1-m.main"]).arg(elf))
            .context("the cycle models need Arm's binutils (Debian: binutils-arm-none-eabi)")?;
    Ok(Code::parse(&listing))
}

/// Traces only the code in `ranges`, if there are any. Also returns the firmware's log.
pub fn record(image: &Image, code: &Code, ranges: &[Range<u64>]) -> Result<(Trace, Vec<String>)> {
    let ranges: Vec<_> =
        ranges.iter().map(|range| format!("{:#x}..{:#x}", range.start, range.end - 1)).collect();
    let ranges = ranges.join(",");
    let mut options = vec!["-d", "op,exec,nochain", "-D", FILE];
    if !ranges.is_empty() {
        options.extend(["-dfilter", &ranges]);
    }
    let run = image.run("trace", &options, Duration::from_secs(300))?;
    // The open file outlives its name, so no error leaves it behind.
    let file = File::open(image.folder.join(FILE));
    _ = fs::remove_file(image.folder.join(FILE));
    let log = run.succeeded()?;
    Ok((Trace::read(&mut BufReader::with_capacity(1 << 16, file?), code)?, log))
}
