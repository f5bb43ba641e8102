//! Running cargo and rustc in the repository.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A path from the repository's root.
pub fn path(relative: &str) -> PathBuf {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(2).expect("xtask is in dev/xtask").join(relative)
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
