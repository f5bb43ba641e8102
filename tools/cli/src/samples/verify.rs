//! Checking the reading of a layer against the outputs that the real module gave.

use super::rows::{Chunk, Rows};
use crate::checkpoint::Loaded;
use crate::norm::Norm;
use anyhow::{Result, ensure};
use dynorm::{bf16, f16};
use std::collections::BTreeSet;

/// A type that the module may have computed in.
struct Precision {
    name: &'static str,
    round: fn(f32) -> f32,
    /// The error that rounding may leave in a row, as a share of its size.
    tolerance: f64,
    /// How much to disturb the inputs. A row far from zero amplifies that as it does the module's roundings.
    nudge: f32,
    /// The smallest step.
    floor: f64,
}

/// The coarsest first. The halves allow three roundings, and f32 also a long sum.
const PRECISIONS: [Precision; 3] = [
    Precision {
        name: "bf16",
        round: |x| bf16::from_f32(x).into(),
        tolerance: 3.0 / 256.0,
        nudge: 1.0 / 256.0,
        floor: 1e-38,
    },
    Precision {
        name: "f16",
        round: |x| f16::from_f32(x).into(),
        tolerance: 3.0 / 2048.0,
        nudge: 1.0 / 2048.0,
        floor: 6e-8,
    },
    Precision {
        name: "f32",
        round: |x| x,
        tolerance: 1e-5,
        nudge: 4.0 * f32::EPSILON,
        floor: 1e-38,
    },
];

/// Whether the layer gives the samples' outputs, as nearly as rounding allows.
pub fn gives_outputs(norm: &Norm, rows: &Rows) -> Result<bool> {
    Ok(mismatch(norm, rows, precision(norm, rows)?)?.is_none())
}

/// Refuses a layer that does not give the outputs of its samples, unless flags made it so.
pub fn verify(loaded: &Loaded, rows: Option<&Rows>, notes: &mut BTreeSet<String>) -> Result<()> {
    let Some(rows) = rows.filter(|rows| rows.has_outputs()) else { return Ok(()) };
    let (norm, path) = (&loaded.norm, rows.first().path.display());
    let precision = precision(norm, rows)?;
    let Some(error) = mismatch(norm, rows, precision)? else { return Ok(()) };
    let scalars: String =
        norm.scalars().map(|(name, value)| format!(", {name} {value:?}")).collect();
    let groups = if norm.groups > 1 { format!(", {} groups", norm.groups) } else { String::new() };
    let finding = format!(
        "{path}: `{}` as {}{groups}{scalars} does not match the recorded outputs: it is off by up to {error:.2e}",
        norm.name, norm.op
    );
    ensure!(
        loaded.overridden,
        "{finding}, more than {} explains; export the file of `dynorm.torch.record` itself, or correct the layer with flags",
        precision.name
    );
    notes.insert(format!("{finding}; flags override its reading"));
    Ok(())
}

/// A recording is f32 whatever the model was, so the values have to tell. LLaMA's norm rounds to its
/// input's type before it multiplies by weights that may be wider.
fn precision(norm: &Norm, rows: &Rows) -> Result<&'static Precision> {
    let mut fits = [[true, norm.bias.is_none() && norm.weight.is_some()]; PRECISIONS.len()];
    rows.for_each_chunk(norm, |chunk| {
        let outputs = chunk.output.unwrap_or_default();
        for (Precision { round, .. }, [after, before]) in PRECISIONS.iter().zip(&mut fits) {
            let mut weighted =
                outputs.iter().zip(norm.weight.as_deref().unwrap_or_default().iter().cycle());
            *after = *after && outputs.iter().all(|&y| round(y) == y);
            *before = *before && weighted.all(|(&y, &w)| w == 0.0 || round(y / w) * w == y);
        }
        Ok(())
    })?;
    Ok(&PRECISIONS
        [fits.iter().position(|fits| fits.contains(&true)).unwrap_or(PRECISIONS.len() - 1)])
}

/// The largest error, if some row or sample is further off than rounding explains.
fn mismatch(norm: &Norm, rows: &Rows, precision: &Precision) -> Result<Option<f32>> {
    fn rms(values: impl ExactSizeIterator<Item = f64>) -> f64 {
        let count = values.len().max(1) as f64;
        (values.map(|value| value * value).sum::<f64>() / count).sqrt()
    }
    let size = |values: &[f32]| rms(values.iter().copied().map(f64::from));
    let distance =
        |a: &[f32], b: &[f32]| rms(a.iter().zip(b).map(|(&a, &b)| f64::from(a) - f64::from(b)));
    let bias = size(norm.bias.as_deref().unwrap_or_default());

    let (mut matches, mut largest) = (true, 0.0_f32);
    rows.for_each_chunk(norm, |Chunk { norm, input, output }| {
        let Some(output) = output else { return Ok(()) };
        // The signs follow no stride, so that every group gets both.
        let sign = |index: usize| if index.count_ones().is_multiple_of(2) { 1.0 } else { -1.0 };
        let nudged =
            input.iter().enumerate().map(|(index, x)| x * (1.0 + sign(index) * precision.nudge));
        let (results, nudged) = (norm.forward(input)?, norm.forward(&nudged.collect::<Vec<_>>())?);
        let [results, nudged, outputs] =
            [&results, &nudged, output].map(|it| it.chunks(norm.sample_len()));
        for ((result, nudged), output) in results.zip(nudged).zip(outputs) {
            let allowed = precision.tolerance * (size(result) + bias)
                + distance(result, nudged)
                + precision.floor;
            matches &= distance(result, output) <= allowed;
            let errors = result.iter().zip(output).map(|(a, b)| (a - b).abs());
            largest = errors.chain([largest]).max_by(f32::total_cmp).unwrap_or(largest);
        }
        Ok(())
    })?;
    Ok((!matches).then_some(largest))
}
