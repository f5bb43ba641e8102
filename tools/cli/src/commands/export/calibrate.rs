//! Choosing an integer layer's scales from its samples, and refusing those that would lose it.

use crate::files::Element;
use crate::norm::{Norm, Scale};
use crate::samples::{Chunk, Rows};
use crate::scales::{Request, Requests};
use anyhow::{Context, Result, bail, ensure};
use dynorm::quant::Calibrator;

/// How much larger than its samples an i16 input may be. That costs one bit, which i8 cannot spare.
const HEADROOM: f32 = 2.0;
/// Below this, the noise has a third of the signal's amplitude or more.
const LEAST_DECIBELS: f64 = 10.0;

/// The input's scale and the output's.
pub fn scales(requests: Requests, norm: &Norm, rows: Option<&Rows>) -> Result<(Scale, Scale)> {
    let (inputs, outputs) = rows.map(|rows| ranges(requests, norm, rows)).transpose()?.unzip();
    let input = requests.input.resolve(inputs.as_ref())?;
    let output = requests.output.resolve(outputs.as_ref())?;
    rows.map(|rows| refuse_noise(requests, [input, output], norm, rows)).transpose()?;
    Ok((input, output))
}

/// The ranges that the layer's inputs and outputs have to hold.
fn ranges(requests: Requests, norm: &Norm, rows: &Rows) -> Result<(Calibrator, Calibrator)> {
    let has_headroom = matches!(requests.input, Request::Calibrated(Element::I16));
    let factor = if has_headroom { HEADROOM } else { 1.0 };
    let path = rows.first().path.display();
    let (mut inputs, mut outputs, mut are_zero) = (Calibrator::new(), Calibrator::new(), true);
    rows.for_each_chunk(norm, |Chunk { norm, input, .. }| {
        let overflow = || format!("it overflows f32 on {path}");
        let largest: Vec<_> = input.iter().map(|x| x * factor).collect();
        are_zero &= input.iter().all(|&x| x == 0.0);
        inputs.observe(&largest).ok().with_context(overflow)?;
        // A norm's results do not grow with its input, but a curve's do.
        if has_headroom && norm.op.is_element_wise() {
            outputs.observe(&norm.forward(&largest)?).ok().with_context(overflow)?;
        }
        outputs.observe(&norm.forward(input)?).ok().with_context(overflow)
    })?;
    let is_calibrated = |request| matches!(request, Request::Calibrated(_));
    ensure!(
        !are_zero || !is_calibrated(requests.input) && !is_calibrated(requests.output),
        "its samples in {path} are all 0, which tells no scale"
    );
    Ok((inputs, outputs))
}

/// Rounds the samples and the float layer's results, which shows which of the two scales is at fault.
fn refuse_noise(requests: Requests, scales: [Scale; 2], norm: &Norm, rows: &Rows) -> Result<()> {
    let [input, output] = scales;
    let round = |scale: Scale, reals: &[f32]| {
        scale.quantize(reals).map(|steps| Vec::from_iter(steps.into_iter().map(|q| scale.real(q))))
    };
    fn energy<'a>(a: &[f32], b: impl IntoIterator<Item = &'a f32>) -> f64 {
        a.iter().zip(b).map(|(&a, &b)| (f64::from(a) - f64::from(b)).powi(2)).sum()
    }
    let (mut signal, mut input_noise, mut noise) = (0.0, 0.0, 0.0);
    rows.for_each_chunk(norm, |Chunk { norm, input: x, .. }| {
        let (right, rounded) = (norm.forward(x)?, norm.forward(&round(input, x)?)?);
        // A bias gets through any input's scale, so it would hide the loss of all else.
        signal += energy(&right, norm.bias.as_deref().unwrap_or(&[0.0]).iter().cycle());
        input_noise += energy(&right, &rounded);
        noise += energy(&right, &round(output, &rounded)?);
        Ok(())
    })?;
    let decibels = 10.0 * (signal / noise).log10();
    // A layer whose weights are all 0 has no signal to lose.
    if signal == 0.0 || decibels >= LEAST_DECIBELS {
        return Ok(());
    }
    let (flag, request) = if input_noise > noise / 2.0 {
        ("--in", requests.input)
    } else {
        ("--out", requests.output)
    };
    let remedy = match request {
        Request::Given(_) => format!("check the scale of {flag}, or leave it to calibration"),
        Request::Calibrated(Element::I8) if flag == "--in" => "use --in i16".into(),
        Request::Calibrated(Element::I8) => "use --in i16 --out i16".into(),
        Request::Calibrated(_) => "even i16 is too coarse, so keep this layer in floats".into(),
    };
    bail!(
        "from {input} to {output} it would be mostly noise, with a signal-to-noise ratio of \
         {decibels:.1} dB on its samples, where {LEAST_DECIBELS} is the least; {remedy}"
    )
}
