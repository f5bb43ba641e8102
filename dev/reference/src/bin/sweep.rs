//! Sweeps the functions and layers, and prints its findings as JSON for `cargo xtask sweep`.
//!
//! It is a program of its own so that xtask does not have to compile any kernel.

use dynorm::{bf16, f16};
use dynorm_reference::sweep::{self, BANDS, Finding, Peak, band_start};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use std::process::ExitCode;

/// Between them, these reach every arithmetic in both tiers.
const NARROW: [f32; 4] = [127.0, 400.0, 800.0, 2000.0];
const RANGES: [f32; 4] = [500.0, 16_000.0, 32_767.0, 524_288.0];

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let Some(stride @ 1..) = arguments.next().and_then(|stride| stride.parse().ok()) else {
        eprintln!("usage: sweep STRIDE [PART]...; `cargo xtask sweep` is the way to run it");
        return ExitCode::FAILURE;
    };
    let findings: Vec<Finding> = arguments.flat_map(|part| run(&part, stride)).collect();
    println!("{}", findings.iter().map(to_json).collect::<Value>());
    ExitCode::SUCCESS
}

fn run(part: &str, stride: u32) -> Vec<Finding> {
    let style = ProgressStyle::with_template("{prefix:12} {bar:40} {percent:>3}%, {eta} left");
    let bar =
        ProgressBar::new(BANDS.into()).with_style(style.unwrap()).with_prefix(part.to_owned());
    bar.tick();
    let progress = || bar.inc(1);
    let findings = match part {
        "f16" => sweep::half_layers(f16::from_bits),
        "bf16" => sweep::half_layers(bf16::from_bits),
        "i16" => {
            let layers = [
                sweep::integer_layers::<i16, i16>(&RANGES),
                sweep::integer_layers::<i16, i8>(&NARROW),
                sweep::integer_layers::<i8, i8>(&NARROW),
            ];
            [layers.concat(), sweep::fixed_point_sigmoids()].concat()
        }
        "activations" => [
            sweep::f32_activations::<f32>(stride, &progress),
            sweep::half_activations(f16::from_bits),
            sweep::half_activations(bf16::from_bits),
            sweep::integer_activations::<i16, i16>(),
            sweep::integer_activations::<i16, i8>(),
            sweep::integer_activations::<i8, i8>(),
        ]
        .concat(),
        "u32" => sweep::fixed_point_rsqrt(stride, &progress),
        _ => {
            let mut curves = sweep::curves().into_iter();
            let curve = curves.find(|curve| curve.versions[0].subject.eq_ignore_ascii_case(part));
            curve.unwrap_or_else(|| panic!("no part is named {part}")).sweep(
                0..BANDS,
                stride,
                &progress,
            )
        }
    };
    bar.finish();
    findings
}

fn to_json(finding: &Finding) -> Value {
    let Finding { subject, tier, backend, unit, limit, error, reversal, fault, profile } = finding;
    // JSON has no infinity.
    let peak = |Peak { size, at }: &Peak| json!({ "size": size.min(f64::MAX), "at": at });
    let profile = (0..).map(band_start).zip(profile).filter(|(x, _)| x.is_finite());
    json!({
        "subject": subject,
        "tier": format!("{tier:?}"),
        "backend": backend,
        "unit": format!("{unit:?}"),
        "limit": limit,
        "error": peak(error),
        "reversal": peak(reversal),
        "fault": fault,
        "profile": profile.map(|(x, error)| (x, error.min(f64::MAX))).collect::<Vec<_>>(),
    })
}
