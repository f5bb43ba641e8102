//! Builds the targets of `fuzz/` as cargo-fuzz would, and runs them.

use crate::cargo;
use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGETS: [&str; 6] = ["float", "integer", "backends", "loader", "arguments", "activation"];

/// What libFuzzer steers by. The inputs are structured, so comparisons need no tracing.
const COVERAGE: [&str; 5] = [
    "--cfg=fuzzing",
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
];

#[derive(clap::Args)]
pub struct Options {
    /// The targets to run, one after the other [default: all]
    #[arg(value_parser = PossibleValuesParser::new(TARGETS))]
    targets: Vec<String>,
    /// How long to run each target
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Run this many inputs instead, from a fixed seed and the committed corpus alone
    #[arg(long, conflicts_with = "seconds")]
    runs: Option<u32>,
    /// Build in a fraction of the time, and run many times slower
    #[arg(long)]
    unoptimized: bool,
    /// Do without AddressSanitizer, where the platform lacks it
    #[arg(long)]
    no_sanitizer: bool,
    /// Run this one input again, as a failure saved it
    #[arg(long, value_name = "FILE", requires = "targets", conflicts_with_all = ["seconds", "runs"])]
    replay: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    if let Some(file) = &options.replay {
        ensure!(file.is_file(), "{} is not a file", file.display());
    }
    let programs = build(options)?;
    let chosen = |target: &&str| options.targets.iter().any(|name| name == target);
    for target in TARGETS.into_iter().filter(|target| options.targets.is_empty() || chosen(target))
    {
        println!("== {target}");
        let mut program = Command::new(programs.join(target));
        match &options.replay {
            Some(file) => program.arg(file),
            None => search(&mut program, target, options)?,
        };
        let status = program.status().with_context(|| format!("cannot start {target}"))?;
        ensure!(
            status.success(),
            "the target {target} failed; `cargo xtask fuzz {target} --replay FILE` runs its input again"
        );
    }
    Ok(())
}

/// Returns the folder of the programs.
fn build(options: &Options) -> Result<PathBuf> {
    // Naming the host keeps the flags away from build scripts and macros.
    let host = cargo::rustc(&["--print", "host-tuple"])?;
    let (profile, folder) =
        if options.unoptimized { ("dev", "debug") } else { ("release", "release") };
    let (mut build, mut flags) = (cargo::cargo("fuzz"), COVERAGE.to_vec());
    if !options.no_sanitizer {
        // Stable Rust ships the sanitizer, but its flag is not yet stable.
        build.env("RUSTC_BOOTSTRAP", "1");
        flags.push("-Zsanitizer=address");
    }
    build.args([
        "build",
        "--locked",
        "--target-dir",
        "target",
        "--target",
        &host,
        "--profile",
        profile,
    ]);
    cargo::run(build.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;
    Ok(cargo::path(&format!("fuzz/target/{host}/{folder}")))
}

/// libFuzzer adds its discoveries to the first folder that it is given.
fn search<'a>(
    program: &'a mut Command,
    target: &str,
    options: &Options,
) -> Result<&'a mut Command> {
    let folder = |name: &str| cargo::path(&format!("fuzz/{name}/{target}/"));
    let (corpus, artifacts) = match options.runs {
        Some(runs) => {
            program.args([&format!("-runs={runs}"), "-seed=1", "-verbosity=0"]);
            (emptied(&folder("target/corpus"))?, folder("artifacts"))
        }
        None => {
            program.arg(format!("-max_total_time={}", options.seconds));
            program.arg("-entropic_scale_per_exec_time=1");
            (folder("corpus"), folder("artifacts"))
        }
    };
    fs::create_dir_all(&corpus)?;
    fs::create_dir_all(&artifacts)?;
    program.arg(format!("-artifact_prefix={}", artifacts.display()));
    program.args(["-max_len=320", "-len_control=0", "-timeout=120", "-print_funcs=0"]);
    Ok(program.arg("-print_final_stats=1").args([corpus, folder("seeds")]))
}

fn emptied(folder: &Path) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(folder.to_owned())
}
