//! Runs the program `sweep` of dev/reference, judges its findings, and writes them into the manual.

mod finding;
mod plot;
mod report;

use crate::{cargo, docs};
use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use finding::Finding;
use std::process::Command;

/// The f32 curves, the inputs of the other types, and the activations in all types.
const PARTS: [&str; 9] =
    ["tanh", "rsqrt", "erf", "dyisru", "f16", "bf16", "i16", "u32", "activations"];

#[derive(clap::Args)]
pub struct Options {
    /// What to sweep [default: all]
    #[arg(value_parser = PossibleValuesParser::new(PARTS))]
    parts: Vec<String>,
    /// Take only every Nth of the 32-bit inputs; a prime is best
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    stride: u32,
    /// Take the kernels that `cargo test --workspace` has built, which also check for overflow
    #[arg(long)]
    as_tested: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (profile, folder) =
        if options.as_tested { ("test", "debug") } else { ("release", "release") };
    let mut build = cargo::cargo(".");
    build.args(["build", "--workspace", "--bin", "sweep", "--features", "dynorm-reference/sweep"]);
    cargo::run(build.args(["--profile", profile, "--target-dir", "target"]))?;
    let mut sweep = Command::new(cargo::path(&format!("target/{folder}/sweep")));
    sweep.arg(options.stride.to_string()).args(&options.parts);
    if options.parts.is_empty() {
        sweep.args(PARTS);
    }
    let findings = Finding::parse_all(&cargo::stdout(&mut sweep)?)?;
    print!("{}", report::table(findings.iter()));
    judge(&findings)?;

    let is_whole = options.stride == 1 && std::env::var_os("DYNORM_BACKEND").is_none();
    let (activations, findings): (Vec<_>, Vec<_>) =
        findings.into_iter().partition(Finding::is_of_an_activation);
    if is_whole && !activations.is_empty() {
        let table =
            format!("Measured on: {}.\n\n{}", docs::machine()?, report::table(activations.iter()));
        docs::fill("docs/reference/accuracy.md", &[("activations", table)])?;
    }
    if !is_whole || !options.parts.is_empty() {
        println!(
            "All is within the contract. A table of docs/reference/accuracy.md needs a whole sweep."
        );
        return Ok(());
    }
    let (curves, others): (Vec<_>, Vec<_>) =
        findings.iter().partition(|finding| finding.is_of_f32());
    let sections = [
        ("machine", format!("Measured on: {}.\n", docs::machine()?)),
        ("f32", report::table(curves.iter().copied())),
        ("16-bit", report::table(others.into_iter())),
    ];
    docs::fill("docs/reference/accuracy.md", &sections)?;
    docs::write("docs/reference/accuracy.svg", &plot::errors(&curves))
}

fn judge(findings: &[Finding]) -> Result<()> {
    let describe = |finding: &Finding| {
        Some(format!("\n  {}, {}: {}", finding.title(), finding.backend, finding.fault.as_ref()?))
    };
    let faults: String = findings.iter().filter_map(describe).collect();
    ensure!(!findings.is_empty(), "nothing was swept");
    ensure!(faults.is_empty(), "outside the contract:{faults}");
    Ok(())
}

#[test]
fn a_fault_on_one_backend_fails_the_sweep() {
    let finding = |backend: &str, error: f64, fault: &str| {
        format!(
            r#"{{"subject": "tanh", "tier": "Precise", "backend": "{backend}", "unit": "Ulp",
            "limit": 3.0, "error": {{"size": {error}, "at": "0.5"}}, "reversal": {{"size": 0, "at": ""}},
            "fault": {fault}, "profile": []}}"#
        )
    };
    let json = format!("[{}, {}]", finding("avx2", 2.501, "null"), finding("sse2", 7.0, r#""no""#));
    let findings = Finding::parse_all(&json).unwrap();
    assert!(judge(&findings[..1]).is_ok() && judge(&[]).is_err());
    let message = judge(&findings).unwrap_err().to_string();
    assert_eq!(message, "outside the contract:\n  tanh, sse2: no");
    assert!(
        report::table(findings.iter()).contains("| tanh | avx2 | 3 ULP | 2.51 ULP | 0.5 | 0 |")
    );
}
