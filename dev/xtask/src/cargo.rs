//! Running cargo and rustc in the repository.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A path from the root of the clone that the user is in, or else of the one that built this program.
pub fn path(relative: &str) -> PathBuf {
    let here = std::env::current_dir().unwrap_or_default();
    let mut folders = here.ancestors().chain(Path::new(env!("CARGO_MANIFEST_DIR")).ancestors());
    let root = folders.find(|folder| folder.join("dev/xtask/Cargo.toml").is_file());
    root.expect("xtask runs in its repository").join(relative)
}

/// The cargo that runs this program, in a folder of the repository.
pub fn cargo(folder: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(path(folder));
    command
}

pub fn run(command: &mut Command) -> Result<()> {
    stdout(command.stdout(Stdio::inherit())).map(drop)
}

pub fn stdout(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {:?}", command.get_program()))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

pub fn rustc(arguments: &[&str]) -> Result<String> {
    stdout(Command::new("rustc").args(arguments))
}
