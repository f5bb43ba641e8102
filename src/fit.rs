//! Finds the α of [`Dyt`](crate::Dyt) or the β of [`DyIsru`](crate::DyIsru) that best follows a norm,
//! by least squares.
//!
//! Both functions take a norm's inputs and its outputs **before the weights and biases**. The gain is
//! the most that such an output can be: √C for RMSNorm, and √(C−1) for LayerNorm. They work in f64,
//! pass over the samples about 50 times, and allocate nothing.
//!
//! A fit is a starting point for training. Swapping all norms of a trained model for fitted layers,
//! without training, destroys it: one curve cannot follow rows of different sizes.
//!
//! ```
//! use dynorm::{DyIsru, Layer, RmsNorm, fit};
//!
//! // The first channel grows, and the squares of the others add up to 25.
//! let x = [1.0_f32, 3.0, 4.0, 5.0, 3.0, 4.0, 20.0, 3.0, 4.0];
//! let mut n = [0.0; 9];
//! RmsNorm::unweighted(3, 0.0)?.forward(&x, &mut n)?;
//!
//! let gain = 3.0_f32.sqrt();
//! let found = fit::beta(&[x[0], x[3], x[6]], &[n[0], n[3], n[6]], gain)?;
//! assert!((found.parameter - 25.0).abs() < 1e-3 && found.mean_residual < 1e-6);
//! let norm = DyIsru::unweighted(3, found.parameter)?.with_gain(gain)?;
//! # Ok::<(), dynorm::Error>(())
//! ```

use crate::error::Error;
use crate::forms::check_output;

/// A fitted parameter, and how far its curve is from the outputs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Fit {
    /// α or β.
    pub parameter: f32,
    /// The mean absolute residual.
    pub mean_residual: f32,
    /// The root of the mean squared residual, which is what the fit minimizes.
    pub rms_residual: f32,
}

/// The α for which `gain · tanh(α·x)` is nearest to the outputs.
///
/// α has the sign of `gain · Σ x·y`.
///
/// # Errors
/// [`Error::OutputLength`], [`Error::Sample`], [`Error::Gain`], and [`Error::NoFit`] if that is 0.
pub fn alpha(input: &[f32], output: &[f32], gain: f32) -> Result<Fit, Error> {
    let problem = Problem::new(input, output, gain, libm::tanh)?;
    let sign = problem.linear_slope().signum();
    let problem = Problem { gain: problem.gain * sign, ..problem };
    let alpha = problem.solve(126.0)? as f32;
    Ok(problem.report(alpha * sign as f32, alpha.into()))
}

/// The β for which `gain · x / √(β + x²)` is nearest to the outputs.
///
/// # Errors
/// [`Error::OutputLength`], [`Error::Sample`], [`Error::Gain`], and [`Error::NoFit`] unless
/// `gain · Σ x·y` is positive.
pub fn beta(input: &[f32], output: &[f32], gain: f32) -> Result<Fit, Error> {
    let problem = Problem::new(input, output, gain, |u| u / libm::sqrt(1.0 + u * u))?;
    let slope = problem.solve(63.0)?;
    let beta = (1.0 / (slope * slope)) as f32;
    Ok(problem.report(beta, 1.0 / libm::sqrt(beta.into())))
}

/// Both layers are `gain · curve(slope · x)`, for an odd curve that rises from 0 to 1 and has a
/// derivative of 1 at 0. The slope is α, or `1/√β`.
#[derive(Clone, Copy)]
struct Problem<'a> {
    input: &'a [f32],
    output: &'a [f32],
    gain: f64,
    curve: fn(f64) -> f64,
}

/// Sums of squared residuals.
#[derive(Default)]
struct Squares {
    here: f64,
    /// A lower bound on the sum for every steeper slope.
    least_above: f64,
    /// A lower bound on the sum for every flatter slope.
    least_below: f64,
}

impl<'a> Problem<'a> {
    fn new(
        input: &'a [f32],
        output: &'a [f32],
        gain: f32,
        curve: fn(f64) -> f64,
    ) -> Result<Self, Error> {
        check_output(input, output)?;
        if !gain.is_finite() {
            return Err(Error::Gain(gain));
        }
        let mut samples = input.iter().enumerate().chain(output.iter().enumerate());
        match samples.find(|(_, value)| !value.is_finite()) {
            Some((index, &value)) => Err(Error::Sample { index, value }),
            None => Ok(Self { input, output, gain: gain.into(), curve }),
        }
    }

    /// The samples in units of the gain, mirrored so that no input is negative.
    fn points(self) -> impl Iterator<Item = (f64, f64)> {
        let pairs = self.input.iter().zip(self.output);
        pairs.map(move |(&x, &y)| (x.abs().into(), f64::from(y * x.signum()) / self.gain))
    }

    /// The least-squares slope if the curve were a straight line.
    fn linear_slope(self) -> f64 {
        let (xy, xx) = self.points().fold((0.0, 0.0), |(xy, xx), (x, y)| (xy + x * y, xx + x * x));
        xy / xx
    }

    fn squares(self, octave: f64) -> Squares {
        let slope = libm::exp2(octave);
        let square = |value: f64| value * value;
        let mut sums = Squares::default();
        for (x, y) in self.points() {
            let value = (self.curve)(slope * x);
            sums.here += square(value - y);
            // A steeper curve is between this one and 1, and a flatter one between 0 and this one.
            sums.least_above += square(y.max(value).min(1.0) - y);
            sums.least_below += square(y.max(0.0).min(value) - y);
        }
        sums
    }

    /// The best slope within `2^±limit`, where the parameter is a normal f32.
    ///
    /// Rows of different sizes give the error several minima, so descending from one guess will not
    /// do. This tries each octave, outward from the straight line's until none further can be better.
    fn solve(self, limit: f64) -> Result<f64, Error> {
        let start = libm::log2(self.linear_slope());
        if !start.is_finite() {
            return Err(Error::NoFit);
        }
        let start = start.max(-limit).min(limit);
        let (mut best, mut least) = (start, f64::INFINITY);
        for step in [1.0, -1.0] {
            let mut octave = start;
            while octave.abs() <= limit {
                let Squares { here, least_above, least_below } = self.squares(octave);
                if here < least {
                    (best, least) = (octave, here);
                }
                if least <= if step > 0.0 { least_above } else { least_below } {
                    break;
                }
                octave += step;
            }
        }
        Ok(libm::exp2(self.refine((best - 1.0).max(-limit), (best + 1.0).min(limit), best, least)))
    }

    /// A golden-section search between two octaves, from the best point so far and its error.
    fn refine(self, mut low: f64, mut high: f64, mut best: f64, mut least: f64) -> f64 {
        const SMALLER_SECTION: f64 = 2.0 - core::f64::consts::GOLDEN_RATIO;
        // The search ends at a quarter of an ULP of β, which goes as the slope squared.
        const RESOLUTION: f64 = 1e-8;
        while high - low > RESOLUTION {
            let far = if high - best > best - low { high } else { low };
            let mut other = best + SMALLER_SECTION * (far - best);
            let here = self.squares(other).here;
            if here < least {
                (best, other, least) = (other, best, here);
            }
            *(if other > best { &mut high } else { &mut low }) = other;
        }
        best
    }

    fn report(self, parameter: f32, slope: f64) -> Fit {
        let residuals =
            self.points().map(|(x, y)| (self.gain * ((self.curve)(slope * x) - y)).abs());
        let (sum, squares) =
            residuals.fold((0.0, 0.0), |(sum, squares), r| (sum + r, squares + r * r));
        let count = self.input.len() as f64;
        Fit {
            parameter,
            mean_residual: (sum / count) as f32,
            rms_residual: libm::sqrt(squares / count) as f32,
        }
    }
}
