//! What the constructors demand of their arguments.

use crate::error::Error;
use crate::kernel::Affine;

pub(super) const fn weighted<W>(weight: &[W]) -> Result<Affine<'_, W>, Error> {
    match weight.len() {
        0 => Err(Error::NoChannels),
        channels => Ok(Affine { channels, weight: Some(weight), bias: None }),
    }
}

pub(super) const fn unweighted<'a>(channels: usize) -> Result<Affine<'a, f32>, Error> {
    match channels {
        0 => Err(Error::NoChannels),
        _ => Ok(Affine { channels, weight: None, bias: None }),
    }
}

pub(super) const fn eps(eps: f32) -> Result<f32, Error> {
    if eps >= 0.0 { finite(eps, Error::Eps(eps)) } else { Err(Error::Eps(eps)) }
}

pub(super) const fn finite(value: f32, otherwise: Error) -> Result<f32, Error> {
    if value.is_finite() { Ok(value) } else { Err(otherwise) }
}
