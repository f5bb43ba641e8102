//! Dynamic erf.

use super::check;
use super::shared::element_wise_layer;
use crate::element::Float;
use crate::error::{Error, const_try};
use crate::kernel::float::Erf;
use crate::lanes::Weights;
use crate::tier::Precise;
use core::marker::PhantomData;

/// Derf: `y[i] = w[i] · g · erf(α·x[i] + s) + b[i]` (arXiv 2512.10938).
///
/// The gain `g` is 1 by default. The layer saturates at ±∞, and NaN stays in its element.
///
/// ```
/// use dynorm::{Derf, Layer};
///
/// let norm = Derf::new(&[1.0_f32, 2.0], 0.5, 0.25)?;
/// let mut y = [0.0_f32; 2];
/// norm.forward(&[1.5, -100.0], &mut y)?;
/// assert!((y[0] - 0.842701).abs() < 1e-5 && (y[1] + 2.0).abs() < 1e-5);
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Derf<'a, W = f32, P = Precise> {
    weights: Weights<'a, W>,
    formula: Parameters,
    tier: PhantomData<P>,
}

impl<'a, W: Float> Derf<'a, W> {
    /// A layer with one channel for each weight. `shift` is the formula's `s`.
    ///
    /// # Errors
    /// [`Error::NoChannels`], [`Error::Alpha`], [`Error::Shift`].
    pub const fn new(weight: &'a [W], alpha: f32, shift: f32) -> Result<Self, Error> {
        Self::build(const_try!(check::weighted(weight)), alpha, shift)
    }

    const fn build(weights: Weights<'a, W>, alpha: f32, shift: f32) -> Result<Self, Error> {
        let alpha = const_try!(check::finite(alpha, Error::Alpha(alpha)));
        let shift = const_try!(check::finite(shift, Error::Shift(shift)));
        Ok(Self { weights, formula: Parameters { alpha, shift, gain: 1.0 }, tier: PhantomData })
    }
}

impl Derf<'_> {
    /// A layer whose weights are all 1.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub const fn unweighted(channels: usize, alpha: f32, shift: f32) -> Result<Self, Error> {
        Self::build(const_try!(check::unweighted(channels)), alpha, shift)
    }
}

element_wise_layer!(Derf::build(parameter: alpha, shift: shift) with gain, |Parameters { alpha, shift, gain }, tier| {
    Erf { slope: alpha, gain, shift, tier }
});

#[derive(Clone, Copy, Debug)]
struct Parameters {
    alpha: f32,
    shift: f32,
    gain: f32,
}
