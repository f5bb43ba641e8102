//! What the constructors demand of their arguments.

use crate::error::Error;
use crate::lanes::Weights;

pub(super) const fn weighted<W: Copy>(weight: &[W]) -> Result<Weights<'_, W>, Error> {
    if weight.is_empty() { Err(Error::NoChannels) } else { Ok(Weights::new(weight)) }
}

pub(super) const fn unweighted<'a>(channels: usize) -> Result<Weights<'a, f32>, Error> {
    if channels == 0 { Err(Error::NoChannels) } else { Ok(Weights::ones(channels)) }
}

/// Checks eps by its bits, which takes a fraction of the flash of float comparisons. −0 counts as 0.
pub(super) const fn eps(eps: f32) -> Result<f32, Error> {
    let bits = eps.to_bits();
    if bits <= f32::MAX.to_bits() || bits << 1 == 0 { Ok(eps) } else { Err(Error::Eps(eps)) }
}

pub(super) const fn finite(value: f32, otherwise: Error) -> Result<f32, Error> {
    if value.is_finite() { Ok(value) } else { Err(otherwise) }
}
