//! RMSNorm and LayerNorm with several groups in a row.

use super::check;
use super::shared::float_layer;
use crate::element::Float;
use crate::error::{Error, const_try};
use crate::kernel::float::Norm;
use crate::lanes::{Grouping, Weights};
use crate::tier::Precise;
use core::marker::PhantomData;

/// The most values in a group: the longest row that the error bounds cover.
const LONGEST_GROUP: usize = 1 << 16;

macro_rules! grouped {
    ($(#[$doc:meta])* $layer:ident, $centered:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $layer<'a, W = f32, P = Precise> {
            weights: Weights<'a, W>,
            /// eps, the number of groups, and their shape.
            formula: (f32, usize, Grouping),
            tier: PhantomData<P>,
        }

        impl<'a, W: Float> $layer<'a, W> {
            /// A layer with one channel for each weight, in groups of at most 65,536.
            ///
            /// # Errors
            /// [`Error::NoChannels`], [`Error::Groups`], [`Error::GroupLength`], [`Error::Eps`].
            pub const fn new(weight: &'a [W], groups: usize, eps: f32) -> Result<Self, Error> {
                Self::build(const_try!(check::weighted(weight)), groups, eps)
            }

            #[inline(always)]
    const fn build(weights: Weights<'a, W>, groups: usize, eps: f32) -> Result<Self, Error> {
                let grouping = const_try!(Grouping::new(weights.channels(), groups, 1, LONGEST_GROUP));
                let formula = (const_try!(check::eps(eps)), groups, grouping);
                Ok(Self { weights, formula, tier: PhantomData })
            }
        }

        impl $layer<'_> {
            /// A layer whose weights are all 1.
            ///
            /// # Errors
            /// As for [`new`](Self::new).
            pub const fn unweighted(channels: usize, groups: usize, eps: f32) -> Result<Self, Error> {
                Self::build(const_try!(check::unweighted(channels)), groups, eps)
            }
        }

        float_layer!($layer::build(groups: groups, parameter: eps), |(eps, groups, grouping), tier| Norm::<$centered> {
            group_width: Some(grouping.width),
            ..Norm::new(eps, tier)
        });
    };
}

grouped! {
    /// [`RmsNorm`](crate::RmsNorm) of each group of consecutive channels, with a weight for each
    /// channel of the row: a norm for each head, or Mamba 2's. A group gets the bits that it would as
    /// a row.
    ///
    /// ```
    /// use dynorm::{GroupedRmsNorm, Layer};
    ///
    /// let norm = GroupedRmsNorm::new(&[1.0_f32, 2.0, 3.0, 4.0], 2, 0.0)?;
    /// let mut y = [0.0_f32; 4];
    /// norm.forward(&[5.0, -5.0, /* group 1: */ 0.1, 0.1], &mut y)?;
    /// assert_eq!(y.map(f32::round), [1.0, -2.0, 3.0, 4.0]);
    /// # Ok::<(), dynorm::Error>(())
    /// ```
    GroupedRmsNorm, false
}

grouped! {
    /// [`LayerNorm`](crate::LayerNorm) of each group of consecutive channels, with a weight for each
    /// channel of the row. A group gets the bits that it would as a row.
    ///
    /// ```
    /// use dynorm::{GroupedLayerNorm, Layer};
    ///
    /// let norm = GroupedLayerNorm::new(&[1.0_f32, 2.0, 3.0, 4.0], 2, 0.0)?;
    /// let mut y = [0.0_f32; 4];
    /// norm.forward(&[7.0, 3.0, /* group 1: */ 0.1, 0.2], &mut y)?;
    /// assert_eq!(y.map(f32::round), [1.0, -2.0, -3.0, 4.0]);
    /// # Ok::<(), dynorm::Error>(())
    /// ```
    GroupedLayerNorm, true
}
