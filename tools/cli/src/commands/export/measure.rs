//! The error of an exported layer on its samples.

use crate::norm::Norm;
use crate::samples::{Chunk, Rows};
use crate::source::{Exported, Form};
use anyhow::Result;

/// How far an exported layer's results are from the original's.
#[derive(Default)]
pub struct Deviation {
    largest: f64,
    signal: f64,
    noise: f64,
}

impl Deviation {
    pub fn cells(&self) -> [String; 2] {
        if self.noise == 0.0 {
            return ["0".into(), "exact".into()];
        }
        [
            format!("{:.2e}", self.largest),
            format!("{:.1} dB", 10.0 * (self.signal / self.noise).log10()),
        ]
    }
}

/// For an integer layer this includes quantizing the input, which is often the larger part.
/// An integer GroupNorm takes samples of one length only, and may have none.
pub fn deviation(original: &Norm, layer: &Exported, rows: &Rows) -> Result<Option<Deviation>> {
    let mut deviation = None::<Deviation>;
    rows.for_each_chunk(original, |Chunk { norm: original, input: x, .. }| {
        let positions = original.positions;
        let results = match &layer.form {
            Form::Float(_) => Norm { positions, ..layer.norm.clone() }.forward(x)?,
            Form::Integer(_) if positions != layer.norm.positions => return Ok(()),
            Form::Integer(prepared) => {
                let steps = prepared.forward(&prepared.input.quantize(x)?)?;
                steps.into_iter().map(|q| prepared.output.real(q)).collect()
            }
        };
        let deviation = deviation.get_or_insert_default();
        for (right, result) in original.forward(x)?.into_iter().map(f64::from).zip(results) {
            let error = (f64::from(result) - right).abs();
            deviation.largest = deviation.largest.max(error);
            deviation.signal += right * right;
            deviation.noise += error * error;
        }
        Ok(())
    })?;
    Ok(deviation)
}
