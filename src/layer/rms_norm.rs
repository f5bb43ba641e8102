//! RMSNorm.

use super::check;
use super::shared::float_layer;
use crate::element::Float;
use crate::error::{Error, const_try};
use crate::kernel::float::Norm;
use crate::lanes::Weights;
use crate::tier::Precise;
use core::marker::PhantomData;

/// RMSNorm: `y[i] = w[i] · x[i] / √(mean(x²) + eps) + b[i]` (Zhang and Sennrich, 2019).
///
/// It is accurate for every finite row, however large or small. A row with NaN or ±∞ gives a row
/// of NaN, and a zero denominator gives the bias. The tiers differ only for f16 on Helium.
///
/// ```
/// use dynorm::{Layer, RmsNorm};
///
/// let norm = RmsNorm::new(&[1.0_f32, 2.0], 1e-5)?;
/// let mut y = [0.0_f32; 2];
/// norm.forward(&[3.0, -4.0], &mut y)?;
/// assert!((y[0] - 0.848528).abs() < 1e-5 && (y[1] + 2.262741).abs() < 1e-5);
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RmsNorm<'a, W = f32, P = Precise> {
    weights: Weights<'a, W>,
    /// The formula's eps, with a minus sign if it is a floor.
    formula: f32,
    tier: PhantomData<P>,
}

impl<'a, W: Float> RmsNorm<'a, W> {
    /// A layer with one channel for each weight. ONNX uses an `eps` of 1e-5, LLaMA 1e-6.
    ///
    /// # Errors
    /// [`Error::NoChannels`], [`Error::Eps`].
    pub const fn new(weight: &'a [W], eps: f32) -> Result<Self, Error> {
        Self::build(const_try!(check::weighted(weight)), eps, false)
    }

    const fn build(weights: Weights<'a, W>, eps: f32, is_floor: bool) -> Result<Self, Error> {
        let eps = const_try!(check::eps(eps)).abs();
        Ok(Self { weights, formula: if is_floor { -eps } else { eps }, tier: PhantomData })
    }
}

impl<W, P> RmsNorm<'_, W, P> {
    /// The same layer with eps as a floor: it divides by `√max(mean(x²), eps)`.
    ///
    /// That is L2 normalization, `x / max(‖x‖, least)`, for weights of `1/√C` and an eps of `least² / C`.
    ///
    /// ```
    /// use dynorm::{Layer, RmsNorm};
    ///
    /// // Four channels, and a least norm of 2.
    /// let norm = RmsNorm::new(&[0.5_f32; 4], 1.0)?.floored();
    /// let mut y = [0.0_f32; 8];
    /// norm.forward(&[3.0, 0.0, 0.0, -4.0, /* row 1: */ 1.0, 0.0, 0.0, 0.0], &mut y)?;
    /// assert_eq!(y.map(|y| (10.0 * y).round()), [6.0, 0.0, 0.0, -8.0, 5.0, 0.0, 0.0, 0.0]);
    /// # Ok::<(), dynorm::Error>(())
    /// ```
    pub const fn floored(mut self) -> Self {
        self.formula = -self.formula.abs();
        self
    }
}

impl RmsNorm<'_> {
    /// A layer whose weights are all 1.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub const fn unweighted(channels: usize, eps: f32) -> Result<Self, Error> {
        Self::build(const_try!(check::unweighted(channels)), eps, false)
    }
}

float_layer!(RmsNorm::build(parameter: eps.abs(), is_floor: eps.is_sign_negative()), |eps, tier| Norm::<false>::new(eps, tier));
