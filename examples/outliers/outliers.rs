//! Repeats the outlier experiment of arXiv 2503.21708 with this crate's kernels, fits the same
//! curves to real layers, and checks RMSNorm's Jacobian. `docs/reference/paper.md` explains the results.
//!
//! ```sh
//! cargo run --release --example outliers [FOLDER]    # for the plots; by default target/plots
//! ```

mod curves;
mod jacobian;
mod plot;
mod simulation;
#[cfg(test)]
mod tests;

use curves::Fits;
use dynorm_reference::activations::{self, RealLayer};
use simulation::{LAYER_NORM, RMS_NORM};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    run(&env::args_os().skip(1).collect::<Vec<_>>())
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(arguments: &[OsString]) -> Result<()> {
    let folder = match arguments {
        [] => {
            let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
            root.expect("this is examples/outliers").join("target/plots")
        }
        [folder] if !folder.as_encoded_bytes().starts_with(b"-") => PathBuf::from(folder),
        _ => return Err("the only argument is a folder for the plots".into()),
    };
    let plots = [("paper-outliers.svg", outliers()?), ("paper-real-layers.svg", real_layers()?)];
    jacobians()?;

    println!();
    for (name, svg) in plots {
        let path = folder.join(name);
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, svg));
        written.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

/// Prints the table, and returns the plot.
fn outliers() -> Result<String> {
    let (layer_norm, rms_norm) = (simulation::run(LAYER_NORM)?, simulation::run(RMS_NORM)?);
    print_row("One growing outlier", HEADINGS);
    print_row("  LayerNorm, in the paper", ["0.049", "0.33", "301.1", "< 0.01"]);
    print_fits("  LayerNorm", &layer_norm);
    print_fits("  RMSNorm", &rms_norm);
    let exact = format!("{:.2}", simulation::exact_beta());
    print_row("  RMSNorm, by the paper's formula", ["", "", &exact, "0"]);
    plot::draw([("LayerNorm of the outlier", &layer_norm), ("RMSNorm of the outlier", &rms_norm)])
}

/// Prints the table, and returns the plot.
fn real_layers() -> Result<String> {
    let fit = |real: &RealLayer| Fits::to_rows(real.formula, real.weight.len(), &real.input);
    println!();
    print_row("Real layers", HEADINGS);
    for real in activations::all() {
        print_fits(&format!("  {} {}", real.model, real.name), &fit(&real)?);
    }
    let ([_, minilm, _], [.., smollm2]) = (activations::minilm(), activations::smollm2());
    let title = |real: &RealLayer| format!("{}: {}", real.model, real.name);
    let rms_title = title(&smollm2) + " (RMSNorm)";
    plot::draw([(&title(&minilm), &fit(&minilm)?), (&rms_title, &fit(&smollm2)?)])
}

/// The rows at which the Jacobian is checked.
fn jacobian_rows() -> [(&'static str, Vec<f32>); 3] {
    let [.., mut real] = activations::smollm2();
    let last_row = real.input.split_off(real.input.len() - real.weight.len());
    [
        ("the sample", simulation::sample()),
        ("the sample with its largest outlier", simulation::rows().pop().expect("it has steps")),
        ("a row of SmolLM2 model.norm", last_row),
    ]
}

fn jacobians() -> Result<()> {
    println!(
        "\n{:52} closed form  its diagonal alone",
        "RMSNorm's Jacobian: largest error, over √C/‖x‖"
    );
    for (name, row) in jacobian_rows() {
        let jacobian::Errors { closed_form, diagonal_only } = jacobian::check(&row)?;
        println!("  {name:50} {closed_form:11.1e} {diagonal_only:19.1e}");
        if closed_form.is_nan() || closed_form > jacobian::TOLERANCE {
            return Err("the closed form is not the kernel's Jacobian".into());
        }
    }
    Ok(())
}

const HEADINGS: [&str; 4] = ["DyT α", "residual", "DyISRU β", "residual"];

fn print_row(name: &str, [alpha, dyt, beta, dy_isru]: [&str; 4]) {
    println!("{name:52} {alpha:>11} {dyt:>9} {beta:>11} {dy_isru:>9}");
}

fn print_fits(name: &str, Fits { dyt, dy_isru, .. }: &Fits) {
    let figures = [
        (dyt.parameter, 3),
        (dyt.mean_residual, 3),
        (dy_isru.parameter, 5),
        (dy_isru.mean_residual, 3),
    ];
    let cells = figures.map(|(value, digits)| significant(value, digits));
    print_row(name, cells.each_ref().map(String::as_str));
}

fn significant(value: f32, digits: usize) -> String {
    if (1e-4..1e5).contains(&value) {
        let decimals = digits as f32 - 1.0 - value.log10().floor();
        format!("{value:.*}", decimals as usize)
    } else {
        format!("{value:.*e}", digits - 1)
    }
}
