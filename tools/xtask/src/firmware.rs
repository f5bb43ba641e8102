//! Builds `examples/firmware`, runs it under QEMU and prints its log.

use crate::board::{self, Board};
use crate::{cargo, symbols};
use anyhow::{Context, Result, bail, ensure};
use defmt_decoder::{DecodeError, Table};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{fs, thread};
use wait_timeout::ChildExt;

const QEMU: &str = "qemu-system-arm";

#[derive(clap::Args)]
pub struct Options {
    /// QEMU's name of the board
    #[arg(default_value = "mps2-an386", value_parser = board::find)]
    board: &'static Board,
    /// Stop the firmware after this many seconds
    #[arg(long, default_value_t = 60)]
    timeout: u64,
    /// Features of the firmware; `wrong-result` and `hang` show that a fault is caught
    #[arg(long, default_value = "")]
    features: String,
}

pub fn run(options: &Options) -> Result<()> {
    let board = options.board;
    check_installed(board)?;
    let elf = build(board, &options.features)?;
    if !board.fpu {
        let helpers = symbols::float_helpers(&fs::read(&elf)?)?;
        ensure!(helpers.is_empty(), "the firmware links float helpers: {}", helpers.join(", "));
        println!("the firmware links no floating-point helper");
    }
    println!("{} ({}) under QEMU", board.name, board.core);
    let (status, log) = emulate(board, &elf, Duration::from_secs(options.timeout))?;
    print_log(&elf, &log)?;
    match status {
        None => bail!("the firmware did not finish within {} s", options.timeout),
        Some(status) if !status.success() => bail!("the firmware failed ({status})"),
        Some(_) => Ok(()),
    }
}

fn check_installed(board: &Board) -> Result<()> {
    let target = board.target;
    let libraries = cargo::rustc(&["--print", "target-libdir", "--target", target])?;
    let mut missing = String::new();
    if !Path::new(&libraries).is_dir() {
        missing += &format!("\nthe target {target}:\n    rustup target add {target}");
    }
    if Command::new(QEMU).arg("--version").output().is_err() {
        missing += &format!(
            "\n{QEMU}:\n    sudo apt-get install {QEMU}    # Debian, Ubuntu\
             \n    brew install qemu                       # macOS"
        );
    }
    ensure!(missing.is_empty(), "please install{missing}");
    Ok(())
}

fn build(board: &Board, features: &str) -> Result<PathBuf> {
    let target_dir = cargo::path("target/firmware");
    cargo::run(
        cargo::cargo("examples/firmware")
            .args([
                "build",
                "--release",
                "--bin=firmware",
                "--target",
                board.target,
                "--features",
                features,
            ])
            .args(board.fpu.then_some("--features=float"))
            .env("CARGO_TARGET_DIR", &target_dir)
            .env("BOARD", board.name),
    )?;
    Ok(target_dir.join(board.target).join("release/firmware"))
}

/// Returns how the firmware ended, unless it had to be stopped, and all that it wrote.
fn emulate(board: &Board, elf: &Path, timeout: Duration) -> Result<(Option<ExitStatus>, Vec<u8>)> {
    let mut qemu = Command::new(QEMU)
        .args(["-M", board.name, "-display", "none", "-monitor", "none", "-serial", "none"])
        .args(["-semihosting-config", "enable=on,target=native", "-kernel"])
        .arg(elf)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()?;
    // A full pipe would stall the firmware, so read while it runs.
    let mut pipe = qemu.stdout.take().context("QEMU has no output")?;
    let reader = thread::spawn(move || {
        let mut log = Vec::new();
        pipe.read_to_end(&mut log).map(|_| log)
    });
    let status = qemu.wait_timeout(timeout)?;
    if status.is_none() {
        qemu.kill()?;
        qemu.wait()?;
    }
    Ok((status, reader.join().expect("reading does not panic")?))
}

fn print_log(elf: &Path, log: &[u8]) -> Result<()> {
    let table = Table::parse(&fs::read(elf)?)?.context("the firmware has no defmt table")?;
    let mut decoder = table.new_stream_decoder();
    decoder.received(log);
    loop {
        match decoder.decode() {
            Ok(frame) => println!("{}", frame.display_message()),
            Err(DecodeError::UnexpectedEof) => return Ok(()),
            Err(DecodeError::Malformed) => bail!("the firmware's log is malformed"),
        }
    }
}
