//! The dynamic inverse square root unit.

use super::check;
use super::shared::element_wise_layer;
use crate::backend;
use crate::element::Float;
use crate::error::{Error, const_try};
use crate::kernel::float::Isru;
use crate::lanes::Weights;
use crate::math::sqrt;
use crate::tier::Precise;
use core::marker::PhantomData;

/// DyISRU: `y[i] = w[i] · g · x[i] / √(β + x[i]²) + b[i]` (Stollenwerk, arXiv 2503.21708).
///
/// The gain `g` is √C by default, for `C` channels. With that gain, a channel gets what RMSNorm
/// gives it when β is the sum of squares of the other channels. The layer saturates at ±∞, and NaN
/// stays in its element.
///
/// ```
/// use dynorm::{DyIsru, Layer};
///
/// let norm = DyIsru::new(&[1.0_f32, 2.0], 16.0)?.with_gain(1.0)?;
/// let mut y = [0.0_f32; 2];
/// norm.forward(&[3.0, -3.0], &mut y)?;
/// assert!((y[0] - 0.6).abs() < 1e-5 && (y[1] + 1.2).abs() < 1e-5);
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct DyIsru<'a, W = f32, P = Precise> {
    weights: Weights<'a, W>,
    formula: Parameters,
    tier: PhantomData<P>,
}

impl<'a, W: Float> DyIsru<'a, W> {
    /// A layer with one channel for each weight. `beta` must be positive.
    ///
    /// # Errors
    /// [`Error::NoChannels`], [`Error::Beta`].
    pub const fn new(weight: &'a [W], beta: f32) -> Result<Self, Error> {
        Self::build(const_try!(check::weighted(weight)), beta)
    }

    const fn build(weights: Weights<'a, W>, beta: f32) -> Result<Self, Error> {
        // One test of the bits rejects 0, and all that is negative or not finite.
        if beta.to_bits().wrapping_sub(1) >= f32::MAX.to_bits() {
            return Err(Error::Beta(beta));
        }
        let formula = Parameters {
            beta,
            input_scale: 1.0 / sqrt(beta),
            gain: sqrt(weights.channels() as f32),
        };
        Ok(Self { weights, formula, tier: PhantomData })
    }

    /// [`build`](Self::build), with both roots taken on the FPU if there is one. The compiler then
    /// drops the software roots of the `const` constructor.
    #[inline(always)]
    fn build_at_run_time(weights: Weights<'a, W>, beta: f32) -> Result<Self, Error> {
        let (input_scale, gain) =
            (1.0 / backend::sqrt(beta), backend::sqrt(weights.channels() as f32));
        Ok(Self { formula: Parameters { beta, input_scale, gain }, ..Self::build(weights, beta)? })
    }
}

impl DyIsru<'_> {
    /// A layer whose weights are all 1.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub const fn unweighted(channels: usize, beta: f32) -> Result<Self, Error> {
        Self::build(const_try!(check::unweighted(channels)), beta)
    }
}

element_wise_layer!(DyIsru::build_at_run_time(parameter: beta) with gain, |Parameters { beta, input_scale, gain }, tier| {
    Isru { slope: input_scale, gain, tier }
});

#[derive(Clone, Copy, Debug)]
struct Parameters {
    beta: f32,
    /// `1/√β`. Scaling first keeps the square in range for every β.
    input_scale: f32,
    gain: f32,
}
