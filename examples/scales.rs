//! Quantizes the results of SmolLM2's norms to `i8`, with one scale for the tensor, one for each row and
//! one for each block.
//!
//! ```sh
//! cargo run --release --example scales
//! ```

use dynorm::quant::{Calibrator, ForwardQuantized, Scales};
use dynorm::{Error, Layer, RmsNorm};
use dynorm_reference::activations;

fn main() -> Result<(), Error> {
    println!("Signal to noise, in dB, with a scale for each");
    println!("{:40} {:>6} {:>6} {:>6}", "", "tensor", "row", "block");
    for real in activations::smollm2() {
        let (norm, x) = (RmsNorm::new(&real.weight, 1e-5)?, real.input.as_slice());
        let (channels, mut y, mut q) = (norm.channels(), vec![0.0; x.len()], vec![0; x.len()]);
        norm.forward(x, &mut y)?;

        // The tensor's scale comes from these very rows, which is the best that it can do.
        let mut calibrator = Calibrator::new();
        calibrator.observe(&y)?;
        let given = calibrator.symmetric()?;
        norm.forward_quantized(x, &mut q, Scales::Given(given))?;
        let tensor = signal_to_noise(&y, &q, &[given.scale()]);

        let mut scales = vec![0.0; x.len() / channels];
        norm.forward_quantized(x, &mut q, Scales::PerRow(&mut scales))?;
        let row = signal_to_noise(&y, &q, &scales);

        let mut scales = vec![0.0; x.len() / Scales::BLOCK];
        norm.forward_quantized(x, &mut q, Scales::PerBlock(&mut scales))?;
        let block = signal_to_noise(&y, &q, &scales);

        println!("{:40} {tensor:6.1} {row:6.1} {block:6.1}", real.name);
    }
    Ok(())
}

/// Each scale is for an equal share of the values.
fn signal_to_noise(y: &[f32], q: &[i8], scales: &[f32]) -> f32 {
    let share = y.len() / scales.len();
    let error = |place: usize| y[place] - scales[place / share] * f32::from(q[place]);
    let signal: f32 = y.iter().map(|y| y * y).sum();
    let noise: f32 = (0..y.len()).map(|place| error(place).powi(2)).sum();
    10.0 * (signal / noise).log10()
}
