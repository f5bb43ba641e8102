//! Runs the layers on real activations of SmolLM2 and MiniLM, and measures them against f64.
//!
//! ```sh
//! cargo run --release --example layers
//! ```

use dynorm::{Backend, Derf, DyIsru, Dyt, Error, Layer, LayerNorm, RmsNorm};
use dynorm_reference::activations::{self, RealLayer};
use dynorm_reference::{Case, Formula};
use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

fn main() -> Result<ExitCode, Error> {
    let mut all_hold = true;
    for real in activations::all() {
        let weight = real.weight.as_slice();
        let (rows, channels) = (real.input.len() / weight.len(), weight.len());
        println!("\n{} {}: {rows} rows of {channels} channels", real.model, real.name);
        println!("  layer      backend  largest error  of its bound  million elements/s");

        macro_rules! measure {
            ($formula:expr, $layer:expr) => {
                match &real.bias {
                    Some(bias) => measure(&real, $formula, $layer.with_bias(bias)?)?,
                    None => measure(&real, $formula, $layer)?,
                }
            };
        }
        for formula in real.formulas() {
            all_hold &= match formula {
                Formula::RmsNorm { eps } => measure!(formula, RmsNorm::new(weight, eps)?),
                Formula::LayerNorm { eps } => measure!(formula, LayerNorm::new(weight, eps)?),
                Formula::Dyt { alpha, .. } => measure!(formula, Dyt::new(weight, alpha)?),
                Formula::DyIsru { beta, .. } => measure!(formula, DyIsru::new(weight, beta)?),
                Formula::Derf { alpha, shift, .. } => {
                    measure!(formula, Derf::new(weight, alpha, shift)?)
                }
                _ => unreachable!("these models have no groups"),
            };
        }
    }
    println!("\n* the layer that the model was trained with");
    Ok(if all_hold { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints one line, and returns whether the results are within the contract.
fn measure(real: &RealLayer, formula: Formula, layer: impl Layer<f32>) -> Result<bool, Error> {
    let x = real.input.as_slice();
    let mut y = vec![0.0; x.len()];
    let mut fastest = Duration::MAX;
    for _ in 0..100 {
        let start = Instant::now();
        for _ in 0..50 {
            layer.forward(black_box(x), black_box(&mut y))?;
        }
        fastest = fastest.min(start.elapsed());
    }
    let throughput = (50 * x.len()) as f64 / fastest.as_secs_f64() / 1e6;

    let case = Case { bias: real.bias.as_deref(), ..Case::new(formula, &real.weight) };
    let errors = case.expect(x).zip(&y).map(|((exact, _), &y)| (f64::from(y) - exact).abs());
    let error = errors.fold(0.0, f64::max);
    let verdict = case.check(x, &y);
    let share = verdict.map_or("OVER".to_owned(), |share| format!("{:.0}%", 100.0 * share));
    let name = formula.name().to_owned() + if formula == real.formula { "*" } else { "" };
    println!("  {name:10} {:7} {error:14.1e} {share:>13} {throughput:19.0}", Backend::detect());
    Ok(verdict.is_ok())
}
