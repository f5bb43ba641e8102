//! Dynamic tanh.

use super::check;
use super::shared::element_wise_layer;
use crate::element::Float;
use crate::error::{Error, const_try};
use crate::kernel::float::Tanh;
use crate::lanes::Weights;
use crate::tier::Precise;
use core::marker::PhantomData;

/// DyT: `y[i] = w[i] · g · tanh(α·x[i]) + b[i]` (Zhu et al., CVPR 2025).
///
/// The gain `g` is 1 by default. The layer saturates at ±∞, and NaN stays in its element.
///
/// ```
/// use dynorm::{Dyt, Layer};
///
/// let norm = Dyt::new(&[1.0_f32, 2.0], 0.5)?;
/// let mut y = [0.0_f32; 2];
/// norm.forward(&[1.0, -100.0], &mut y)?;
/// assert!((y[0] - 0.462117).abs() < 1e-5 && (y[1] + 2.0).abs() < 1e-5);
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Dyt<'a, W = f32, P = Precise> {
    weights: Weights<'a, W>,
    formula: Parameters,
    tier: PhantomData<P>,
}

impl<'a, W: Float> Dyt<'a, W> {
    /// A layer with one channel for each weight. Training usually starts `alpha` at 0.5.
    ///
    /// # Errors
    /// [`Error::NoChannels`], [`Error::Alpha`].
    pub const fn new(weight: &'a [W], alpha: f32) -> Result<Self, Error> {
        Self::build(const_try!(check::weighted(weight)), alpha)
    }

    const fn build(weights: Weights<'a, W>, alpha: f32) -> Result<Self, Error> {
        let alpha = const_try!(check::finite(alpha, Error::Alpha(alpha)));
        Ok(Self { weights, formula: Parameters { alpha, gain: 1.0 }, tier: PhantomData })
    }
}

impl Dyt<'_> {
    /// A layer whose weights are all 1.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub const fn unweighted(channels: usize, alpha: f32) -> Result<Self, Error> {
        Self::build(const_try!(check::unweighted(channels)), alpha)
    }
}

element_wise_layer!(Dyt::build(parameter: alpha) with gain, |Parameters { alpha, gain }, tier| {
    Tanh { slope: alpha, gain, tier }
});

#[derive(Clone, Copy, Debug)]
struct Parameters {
    alpha: f32,
    gain: f32,
}
