//! Runs the benchmarks, and writes their figures into the manual.

mod report;
mod results;

use crate::cargo;
use anyhow::Result;
use results::Results;
use std::fs;

#[derive(clap::Args)]
pub struct Options {
    /// How often to run every benchmark; 0 reports the last run again
    #[arg(long, default_value_t = 3)]
    passes: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let home = cargo::path("target/bench-passes");
    if options.passes > 0 && home.exists() {
        fs::remove_dir_all(&home)?;
    }
    for pass in 0..options.passes {
        for package in [".", "benches/tract"] {
            let mut bench = cargo::cargo(package);
            cargo::run(bench.arg("bench").env("CRITERION_HOME", home.join(pass.to_string())))?;
        }
    }
    report::write(&Results::read(&home)?)
}
