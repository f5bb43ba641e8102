//! Weights and biases, as a checkpoint or a `.tflite` file holds them.

use super::quantization::check;
use crate::element::{Float, Values};
use crate::error::Error;

/// The weights or the biases of a [`Recipe`](super::Recipe): floats, or integers with their own scale.
#[derive(Clone, Copy, Debug)]
pub struct Tensor<'a> {
    values: Values<'a>,
    scale: f32,
    zero_point: i32,
}

impl<'a> Tensor<'a> {
    /// Float values, which need no scale.
    pub fn float<T: Float>(values: &'a [T]) -> Self {
        Self { values: T::values(values), scale: 1.0, zero_point: 0 }
    }

    /// Values that stand for `scale · (q − zero_point)`.
    ///
    /// # Errors
    /// [`Error::Scale`], [`Error::ZeroPoint`].
    pub fn i8(values: &'a [i8], scale: f32, zero_point: i32) -> Result<Self, Error> {
        check(scale, zero_point, 1).map(|()| Self { values: Values::I8(values), scale, zero_point })
    }

    /// Values that stand for `scale · q`.
    ///
    /// # Errors
    /// [`Error::Scale`].
    pub fn i16(values: &'a [i16], scale: f32) -> Result<Self, Error> {
        check(scale, 0, 2).map(|()| Self { values: Values::I16(values), scale, zero_point: 0 })
    }

    /// Values that stand for `scale · q`, as LiteRT stores a bias.
    ///
    /// # Errors
    /// [`Error::Scale`].
    pub fn i32(values: &'a [i32], scale: f32) -> Result<Self, Error> {
        check(scale, 0, 4).map(|()| Self { values: Values::I32(values), scale, zero_point: 0 })
    }

    pub(super) fn len(self) -> usize {
        self.values.len()
    }

    pub(super) fn values(self) -> impl Iterator<Item = f64> {
        (0..self.len()).map(move |channel| self.get(channel))
    }

    /// The real value of a channel, or 0 past the end.
    pub(super) fn get(self, channel: usize) -> f64 {
        let stored = self.values.get(channel).unwrap_or(0.0);
        f64::from(self.scale) * (stored - f64::from(self.zero_point))
    }
}
