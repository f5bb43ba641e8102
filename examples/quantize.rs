//! Prepares a real layer of SmolLM2 for each pair of integer types, and measures what that costs.
//!
//! ```sh
//! cargo run --release --example quantize
//! ```

use dynorm::quant::{self, Calibrator, Recipe};
use dynorm::{Error, Layer, Output, RmsNorm};
use dynorm_reference::activations::{self, RealLayer};
use dynorm_reference::{Case, Quantized, Step, Version};
use std::process::ExitCode;

fn main() -> Result<ExitCode, Error> {
    let mut all_hold = true;
    for real in activations::smollm2() {
        let peak = real.input.iter().fold(0.0_f32, |peak, x| peak.max(x.abs()));
        println!(
            "\n{} {}: {} channels, inputs up to {peak:.1}",
            real.model,
            real.name,
            real.weight.len()
        );
        println!("  types       bytes  largest error  signal to noise");
        all_hold &= measure::<i8, i8>(&real)?;
        all_hold &= measure::<i16, i8>(&real)?;
        all_hold &= measure::<i16, i16>(&real)?;
    }
    println!("\nThe error is against the formula on the quantized input.");
    println!(
        "The noise is against the float layer, so it includes the quantizing of input and output."
    );
    Ok(if all_hold { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints one line, and returns whether the results are within the contract.
fn measure<In: Step, Out: Step + Output<In>>(real: &RealLayer) -> Result<bool, Error> {
    let (x, len) = (real.input.as_slice(), real.input.len());
    let float_layer = RmsNorm::new(&real.weight, 1e-5)?;
    let mut float_y = vec![0.0; len];
    float_layer.forward(x, &mut float_y)?;

    // Once, on the host: choose the scales from samples, and prepare.
    let (mut inputs, mut outputs) = (Calibrator::new(), Calibrator::new());
    inputs.observe(x)?;
    outputs.observe(&float_y)?;
    let (input, output) = (In::calibrate(&inputs), Out::calibrate(&outputs));
    let mut buffer = vec![0; quant::prepared_len(float_layer.channels())];
    let words = Recipe::from(float_layer).prepare(input, output, &mut buffer)?;

    // On the device: load and run.
    let (mut q, mut y) = (vec![In::default(); len], vec![Out::default(); len]);
    input.quantize(x, &mut q)?;
    quant::RmsNorm::<In, Out>::load(words)?.forward(&q, &mut y)?;

    let reference = Quantized {
        case: Case::new(real.formula, &real.weight),
        input,
        output,
        version: Version::Two,
    };
    let verdict = reference.check(&reference.expect(&q), &y);
    let error = verdict.map_or("OVER".to_owned(), |steps| format!("{steps} step"));
    let mut reals = vec![0.0; len];
    output.dequantize(&y, &mut reals)?;
    let signal: f32 = float_y.iter().map(|y| y * y).sum();
    let noise: f32 = float_y.iter().zip(reals).map(|(y, real)| (y - real).powi(2)).sum();
    let decibels = 10.0 * (signal / noise).log10();
    println!(
        "  {:3} to {:3} {:6} {error:>14} {decibels:13.1} dB",
        In::NAME,
        Out::NAME,
        size_of_val(words)
    );
    Ok(verdict.is_ok())
}
