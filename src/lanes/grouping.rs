//! How the values of a sample fall into groups, each with statistics of its own.

use super::walk::{Spans, Walk};
use crate::error::Error;

/// The shape of a group: the same `width` channels in each of a sample's `positions` rows. Neither
/// is 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grouping {
    pub(crate) width: usize,
    pub(crate) positions: usize,
}

impl Grouping {
    /// Splits the channels into `groups` equal groups, each of at most `most` values.
    #[inline(always)]
    pub(crate) const fn new(
        channels: usize,
        groups: usize,
        positions: usize,
        most: usize,
    ) -> Result<Self, Error> {
        match channels.checked_div(groups) {
            Some(width) if width * groups == channels => {
                Self { width, positions }.checked(channels, most)
            }
            _ => Err(Error::Groups { channels, groups }),
        }
    }

    /// Checks that a group has 1 to `most` values, and that a sample's length fits a `usize`.
    #[inline(always)]
    pub(crate) const fn checked(self, channels: usize, most: usize) -> Result<Self, Error> {
        let values = self.width.saturating_mul(self.positions);
        match channels.checked_mul(self.positions) {
            Some(_) if values >= 1 && values <= most => Ok(self),
            _ => Err(Error::GroupLength { values, most }),
        }
    }

    /// The number of values in a group.
    pub(crate) const fn len(self) -> usize {
        self.width * self.positions
    }

    /// Splits spans whose groups are contiguous. Yields each group with its first channel.
    #[inline(always)]
    pub(crate) fn walk<S: Spans>(self, channels: usize, spans: S) -> Groups<S> {
        Groups { walk: Walk::new(spans), grouping: self, channels, first: 0 }
    }
}

pub(crate) struct Groups<S> {
    walk: Walk<S>,
    grouping: Grouping,
    channels: usize,
    first: usize,
}

impl<S: Spans> Iterator for Groups<S> {
    type Item = (S, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (first, next) = (self.first, self.first + self.grouping.width);
        self.first = if next < self.channels { next } else { 0 };
        Some((self.walk.up_to(self.grouping.len())?, first))
    }
}
