//! GroupNorm and InstanceNorm.

use super::check;
use super::shared::float_layer;
use crate::element::Float;
use crate::error::{Error, const_try};
use crate::kernel::float as kernel;
use crate::lanes::{Grouping, Weights};
use crate::tier::Precise;
use core::marker::PhantomData;

/// The most values in a group. An f32 holds every count up to here exactly.
const LONGEST_GROUP: usize = 1 << 24;

/// GroupNorm: [`LayerNorm`](crate::LayerNorm) of each group of channels, over all the positions of a
/// sample (Wu and He, 2018). With a group for each channel it is InstanceNorm.
///
/// A sample has `positions` rows: its time steps or pixels. [`forward`](crate::Layer::forward) takes
/// `[samples, positions, C]`, as LiteRT stores them, and
/// [`forward_channels_first`](crate::Layer::forward_channels_first) takes `[samples, C, positions]`,
/// as PyTorch does. The second is faster, since each group's values lie together.
///
/// ```
/// use dynorm::{GroupNorm, Layer};
///
/// // Two channels, each a group of its own, at two positions.
/// let norm = GroupNorm::new(&[1.0_f32, 2.0], 2, 2, 0.0)?;
/// let mut y = [0.0_f32; 4];
/// norm.forward(&[1.0, 90.0, /* position 1: */ 3.0, 70.0], &mut y)?;
/// assert_eq!(y.map(f32::round), [-1.0, 2.0, 1.0, -2.0]);
/// norm.forward_channels_first(&[1.0, 3.0, /* channel 1: */ 90.0, 70.0], &mut y)?;
/// assert_eq!(y.map(f32::round), [-1.0, 1.0, 2.0, -2.0]);
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct GroupNorm<'a, W = f32, P = Precise> {
    weights: Weights<'a, W>,
    /// eps, the number of groups, and their shape.
    formula: (f32, usize, Grouping),
    tier: PhantomData<P>,
}

impl<'a, W: Float> GroupNorm<'a, W> {
    /// A layer with one channel for each weight. A group holds `C / groups · positions` values, and
    /// at most 2^24.
    ///
    /// # Errors
    /// [`Error::NoChannels`], [`Error::Groups`], [`Error::GroupLength`], [`Error::Eps`].
    pub const fn new(
        weight: &'a [W],
        groups: usize,
        positions: usize,
        eps: f32,
    ) -> Result<Self, Error> {
        Self::build(const_try!(check::weighted(weight)), groups, positions, eps)
    }

    #[inline(always)]
    const fn build(
        weights: Weights<'a, W>,
        groups: usize,
        positions: usize,
        eps: f32,
    ) -> Result<Self, Error> {
        let grouping =
            const_try!(Grouping::new(weights.channels(), groups, positions, LONGEST_GROUP));
        Ok(Self {
            weights,
            formula: (const_try!(check::eps(eps)), groups, grouping),
            tier: PhantomData,
        })
    }
}

impl GroupNorm<'_> {
    /// A layer whose weights are all 1.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub const fn unweighted(
        channels: usize,
        groups: usize,
        positions: usize,
        eps: f32,
    ) -> Result<Self, Error> {
        Self::build(const_try!(check::unweighted(channels)), groups, positions, eps)
    }
}

impl<W: Float, P: crate::tier::Tier> GroupNorm<'_, W, P> {
    /// The same layer for samples of another length, such as a longer recording.
    ///
    /// # Errors
    /// [`Error::GroupLength`].
    pub const fn with_positions(mut self, positions: usize) -> Result<Self, Error> {
        let grouping = Grouping { positions, ..self.formula.2 };
        self.formula.2 = const_try!(grouping.checked(self.channels(), LONGEST_GROUP));
        Ok(self)
    }

    /// The number of rows in a sample.
    pub const fn positions(&self) -> usize {
        self.formula.2.positions
    }
}

float_layer!(
    GroupNorm::build(groups: groups, positions: grouping.positions, parameter: eps),
    |(eps, groups, grouping), tier| kernel::GroupNorm { eps_bits: eps.to_bits(), grouping },
    grouping.positions
);
