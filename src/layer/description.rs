//! A layer as data, for programs that learn its kind as they run.

use super::kind::Kind;
use crate::element::Float;
use crate::error::Error;
use crate::lanes::Weights;

/// What a layer computes before its weight and bias. A kind ignores the fields that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Formula {
    /// Which layer it is.
    pub kind: Kind,
    /// The eps of a norm, the α of DyT and Derf, or the β of DyISRU.
    pub parameter: f32,
    /// Whether an RMSNorm's eps is a floor, as after [`floored`](crate::RmsNorm::floored).
    pub is_floor: bool,
    /// Derf's shift.
    pub shift: f32,
    /// The gain of an element-wise layer, or `None` for its default.
    pub gain: Option<f32>,
    /// The number of groups, in a layer that has them.
    pub groups: usize,
    /// The number of rows in a GroupNorm's sample.
    pub positions: usize,
}

impl Formula {
    /// A formula with no floor, no shift, the default gain, one group and one position.
    pub const fn new(kind: Kind, parameter: f32) -> Self {
        Self { kind, parameter, is_floor: false, shift: 0.0, gain: None, groups: 1, positions: 1 }
    }
}

/// A float layer as data. Each layer is built from one by `try_from`, with the checks of its
/// constructors, and gives its own by `description`.
///
/// ```
/// use dynorm::{Description, Dyt, Error, Formula, Kind, RmsNorm};
///
/// let formula = Formula { gain: Some(2.0), ..Formula::new(Kind::Dyt, 0.5) };
/// let described = Description { formula, channels: 2, weight: Some(&[1.0_f32, 3.0]), bias: None };
///
/// let layer: Dyt = described.try_into()?;
/// assert_eq!(layer.description(), described);
/// assert!(matches!(<RmsNorm>::try_from(described), Err(Error::WrongLayer { .. })));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Description<'a, W = f32> {
    /// The kind of layer, and its scalars.
    pub formula: Formula,
    /// The length of a row.
    pub channels: usize,
    /// A weight for each channel, or `None` for weights of 1.
    pub weight: Option<&'a [W]>,
    /// A bias for each channel, or `None`.
    pub bias: Option<&'a [W]>,
}

impl<W> Description<'_, W> {
    #[inline(always)]
    pub(super) fn require_kind(&self, kind: Kind) -> Result<(), Error> {
        match self.formula.kind {
            found if found == kind => Ok(()),
            found => Err(Error::WrongLayer { expected: kind.name(), found: found.name() }),
        }
    }
}

impl<'a, W: Float> Description<'a, W> {
    /// The weights and biases, if the description is of this kind and has one for each channel.
    #[inline(always)]
    pub(super) fn weights_of(self, kind: Kind) -> Result<Weights<'a, W>, Error> {
        self.require_kind(kind)?;
        let Self { channels, weight, bias, .. } = self;
        let weights = match weight {
            _ if channels == 0 => return Err(Error::NoChannels),
            Some(weight) if weight.len() != channels => {
                return Err(Error::WeightLength { channels, weight: weight.len() });
            }
            Some(weight) => Weights::new(weight),
            None => Weights::ones(channels),
        };
        let Some(bias) = bias else { return Ok(weights) };
        weights.with_bias(bias).ok_or(Error::BiasLength { channels, bias: bias.len() })
    }
}
