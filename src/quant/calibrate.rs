//! Choosing a quantization from samples.

use super::quantization::Quantization;
use crate::element::Integer;
use crate::error::Error;

/// Finds the range of sample activations, fed in chunks, and a quantization that holds it.
///
/// Nothing is clipped, since a transformer's few huge activations carry meaning.
///
/// ```
/// use dynorm::quant::Calibrator;
///
/// let mut calibrator = Calibrator::new();
/// calibrator.observe(&[0.5, -1.0])?;
/// calibrator.observe(&[4.1])?;
/// assert_eq!(calibrator.symmetric::<i16>()?.scale(), 4.1 / 32767.0);
/// assert_eq!(calibrator.asymmetric()?.zero_point(), -78);
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Calibrator {
    /// The least and the greatest of the samples and 0, which must be exact in any quantization.
    range: Option<(f32, f32)>,
}

impl Calibrator {
    /// A calibrator that has seen no samples.
    pub const fn new() -> Self {
        Self { range: None }
    }

    /// Widens the range to hold these samples.
    ///
    /// # Errors
    /// [`Error::Sample`], which leaves the range as it was.
    pub fn observe(&mut self, samples: &[f32]) -> Result<(), Error> {
        let mut range = self.range;
        for (index, &value) in samples.iter().enumerate() {
            if !value.is_finite() {
                return Err(Error::Sample { index, value });
            }
            let (least, greatest) = range.unwrap_or_default();
            range = Some((least.min(value), greatest.max(value)));
        }
        self.range = range;
        Ok(())
    }

    /// A quantization with a zero point of 0, and the largest sample at ±127 or ±32,767.
    ///
    /// # Errors
    /// [`Error::NoSamples`].
    pub fn symmetric<T: Integer>(&self) -> Result<Quantization<T>, Error> {
        let (least, greatest) = self.range.ok_or(Error::NoSamples)?;
        Quantization::new(scale(greatest.max(-least).into(), T::saturate(i32::MAX).widen()), 0)
    }

    /// A quantization with the least sample at −128 and the greatest at 127, to within half a step.
    ///
    /// # Errors
    /// [`Error::NoSamples`].
    pub fn asymmetric(&self) -> Result<Quantization<i8>, Error> {
        let (least, greatest) = self.range.ok_or(Error::NoSamples)?;
        let scale = scale(f64::from(greatest) - f64::from(least), 255);
        Quantization::new(scale, libm::roundf(-least / scale) as i32 - 128)
    }
}

/// Samples that are all 0 fit any scale, and get 1 as in LiteRT. A subnormal scale would be too
/// coarse to hold the range.
fn scale(width: f64, steps: i32) -> f32 {
    if width == 0.0 { 1.0 } else { ((width / f64::from(steps)) as f32).max(f32::MIN_POSITIVE) }
}
