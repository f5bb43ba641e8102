//! Runs a norm, and fits DyT and DyISRU to what it does.

use dynorm::{DyIsru, Dyt, Error, Layer, LayerNorm, RmsNorm, fit};
use dynorm_reference::Formula;

/// The layer's results before any weights and biases.
pub fn normalize(formula: Formula, channels: usize, x: &[f32]) -> Result<Vec<f32>, Error> {
    let mut y = vec![0.0; x.len()];
    match formula {
        Formula::RmsNorm { eps } => RmsNorm::unweighted(channels, eps)?.forward(x, &mut y)?,
        Formula::LayerNorm { eps } => LayerNorm::unweighted(channels, eps)?.forward(x, &mut y)?,
        Formula::Dyt { alpha, gain } => {
            Dyt::unweighted(channels, alpha)?.with_gain(gain)?.forward(x, &mut y)?;
        }
        Formula::DyIsru { beta, gain } => {
            DyIsru::unweighted(channels, beta)?.with_gain(gain)?.forward(x, &mut y)?;
        }
        _ => unimplemented!("the paper has no such layer"),
    }
    Ok(y)
}

/// Inputs of a norm, and its output for each.
#[derive(Default)]
pub struct Points {
    pub x: Vec<f32>,
    pub y: Vec<f32>,
}

/// An element-wise layer that follows a norm.
pub struct Curve {
    pub formula: Formula,
    /// α or β.
    pub parameter: f32,
    /// The mean distance of the layer's own results from the norm's.
    pub mean_residual: f32,
}

impl Curve {
    fn new(formula: Formula, parameter: f32, points: &Points) -> Result<Self, Error> {
        let results = normalize(formula, 1, &points.x)?;
        let sum: f32 = results.iter().zip(&points.y).map(|(result, y)| (y - result).abs()).sum();
        Ok(Self { formula, parameter, mean_residual: sum / results.len() as f32 })
    }
}

/// Both curves, fitted to the same points.
pub struct Fits {
    pub points: Points,
    pub dyt: Curve,
    pub dy_isru: Curve,
}

impl Fits {
    pub fn new(norm: Formula, channels: usize, points: Points) -> Result<Self, Error> {
        // The gain is the norm's largest result. Taking off the mean costs one degree of freedom.
        let centered = matches!(norm, Formula::LayerNorm { .. });
        let gain = ((channels - usize::from(centered)) as f32).sqrt();
        let alpha = fit::alpha(&points.x, &points.y, gain)?.parameter;
        let beta = fit::beta(&points.x, &points.y, gain)?.parameter;
        Ok(Self {
            dyt: Curve::new(Formula::Dyt { alpha, gain }, alpha, &points)?,
            dy_isru: Curve::new(Formula::DyIsru { beta, gain }, beta, &points)?,
            points,
        })
    }

    /// To all that a norm does to these rows.
    pub fn to_rows(norm: Formula, channels: usize, rows: &[f32]) -> Result<Self, Error> {
        Self::new(norm, channels, Points { x: rows.into(), y: normalize(norm, channels, rows)? })
    }
}
