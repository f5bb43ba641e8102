//! LayerNorm.

use super::check;
use super::shared::float_layer;
use crate::element::Float;
use crate::error::{Error, const_try};
use crate::kernel::float::Norm;
use crate::lanes::Weights;
use crate::tier::Precise;
use core::marker::PhantomData;

/// LayerNorm: `y[i] = w[i] · (x[i] − mean(x)) / √(var(x) + eps) + b[i]` (Ba et al., 2016).
///
/// The variance is the biased one. The layer is accurate for every finite row, also where the mean
/// dwarfs the spread; a row whose mean exceeds a third of its spread costs one more pass. A row
/// with NaN or ±∞ gives a row of NaN, and a constant row gives the bias. Both tiers run the same
/// code.
///
/// ```
/// use dynorm::{Layer, LayerNorm};
///
/// let norm = LayerNorm::new(&[1.0_f32, 2.0], 0.0)?.with_bias(&[0.5, 0.5])?;
/// let mut y = [0.0_f32; 2];
/// norm.forward(&[8193.0, 8191.0], &mut y)?;
/// assert!((y[0] - 1.5).abs() < 1e-5 && (y[1] + 1.5).abs() < 1e-5);
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct LayerNorm<'a, W = f32, P = Precise> {
    weights: Weights<'a, W>,
    /// The formula's eps.
    formula: f32,
    tier: PhantomData<P>,
}

impl<'a, W: Float> LayerNorm<'a, W> {
    /// A layer with one channel for each weight. ONNX uses an `eps` of 1e-5, BERT 1e-12.
    ///
    /// # Errors
    /// [`Error::NoChannels`], [`Error::Eps`].
    pub const fn new(weight: &'a [W], eps: f32) -> Result<Self, Error> {
        Self::build(const_try!(check::weighted(weight)), eps)
    }

    const fn build(weights: Weights<'a, W>, eps: f32) -> Result<Self, Error> {
        Ok(Self { weights, formula: const_try!(check::eps(eps)), tier: PhantomData })
    }
}

impl LayerNorm<'_> {
    /// A layer whose weights are all 1.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub const fn unweighted(channels: usize, eps: f32) -> Result<Self, Error> {
        Self::build(const_try!(check::unweighted(channels)), eps)
    }
}

float_layer!(LayerNorm::build(parameter: eps), |eps, tier| Norm::<true>::new(eps, tier));
