//! The words of any layer, and the layout of its tensors.

use super::float::{MAGIC, decode_floats};
use dynorm::quant::Header;
use dynorm::{Description, Error};

/// The word in front of a GroupNorm's own, if its tensors have the channels first.
pub const CHANNELS_FIRST: u32 = u32::from_le_bytes(*b"dync");

/// Whether the words are for tensors with the channels first, and the words of the layer itself.
#[inline(always)]
pub fn split_layout(words: &[u32]) -> (bool, &[u32]) {
    if let [CHANNELS_FIRST, layer @ ..] = words { (true, layer) } else { (false, words) }
}

/// A layer's words, read but not yet checked. Building or loading the layer does that.
#[derive(Clone, Copy, Debug)]
pub enum Stored<'a> {
    /// A layer on floats.
    Float(Description<'a>),
    /// A layer on integers.
    Prepared(Header<'a>),
}

impl<'a> Stored<'a> {
    /// Reads the words that [`split_layout`] leaves.
    ///
    /// # Errors
    /// Those of [`decode_floats`] and [`Header::read`].
    #[inline(always)]
    pub fn read(words: &'a [u32]) -> Result<Self, Error> {
        match words {
            [MAGIC, ..] => decode_floats(words).map(Self::Float),
            _ => Header::read(words).map(Self::Prepared),
        }
    }
}
