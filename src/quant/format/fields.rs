//! The fields that follow the preamble in a layer's header.

use super::preamble::{PREAMBLE_LEN, require};
use crate::error::{Error, const_try};
use crate::lanes::Grouping;
use crate::layer::Kind;
use crate::math::fixed::{I16_LONG, I16_SHORT};

pub(crate) const HEADER_LEN: usize = 22;
/// The most channels for which the norms' sums are exact.
pub(crate) const MAX_CHANNELS: usize = 65_536;

/// The most values in a GroupNorm's group, for inputs of this many bits. Their sum then fits 32 bits.
pub(crate) const fn longest_group(kind: Kind, input_bits: u8) -> usize {
    if matches!((kind, input_bits), (Kind::GroupNorm, 8)) { 1 << 20 } else { MAX_CHANNELS }
}

/// The most words that a prepared layer of this many channels needs: 22, and two for each channel.
/// A layer without a bias uses one for each channel, and 16-bit lanes halve that part again.
pub const fn prepared_len(channels: usize) -> usize {
    channels.saturating_mul(2).saturating_add(HEADER_LEN)
}

/// The constants of one tier. Some arithmetics spread one set for both tiers over the two sections.
pub(crate) type Section = [u32; 6];

/// The decoded header, from the channel count on, as loading and preparing use it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fields {
    pub(crate) channels: usize,
    pub(crate) has_bias: bool,
    pub(crate) shift: u32,
    /// Each tier's arithmetic code, if it is from 4 to 7. With zeros, the sections hold their own
    /// codes, as in `v1.rs`.
    pub(crate) codes: [u8; 2],
    pub(crate) common_bias: i32,
    /// The sections of `Precise` and of `Fast`, in that order.
    pub(crate) sections: [Section; 2],
}

impl Fields {
    pub(crate) const PRECISE_AT: usize = 10;
    pub(crate) const FAST_AT: usize = 16;
    pub(crate) const FLAGS_AT: usize = 8;
    pub(crate) const POSITIONS_AT: usize = Self::FAST_AT + 5;
    pub(super) const HAS_BIAS: u32 = 1 << 8;

    /// Whether the weights and biases have 16 bits.
    #[inline(always)]
    pub(crate) const fn has_i16_weights(&self) -> bool {
        matches!(self.codes, [I16_SHORT | I16_LONG, _])
    }

    /// The number of words that the weights take. The biases take as many.
    #[inline(always)]
    pub(crate) const fn weight_words(&self) -> usize {
        if self.has_i16_weights() { self.channels.div_ceil(2) } else { self.channels }
    }

    /// The length of the whole array.
    #[inline(always)]
    pub(crate) const fn words(&self) -> usize {
        HEADER_LEN + self.weight_words() * (1 + self.has_bias as usize)
    }

    /// Stores a group's width and positions in the sections' last words, which other layers reserve.
    pub(crate) fn with_grouping(mut self, grouping: Grouping) -> Self {
        (self.sections[0][5], self.sections[1][5]) =
            (grouping.width as u32, grouping.positions as u32);
        self
    }

    /// Undoes [`with_grouping`](Self::with_grouping). A layer without groups counts as one group of
    /// one row, and an activation must have one channel and no bias.
    #[inline(always)]
    pub(crate) const fn take_grouping(
        &mut self,
        kind: Kind,
        input_bits: u8,
    ) -> Result<Grouping, Error> {
        if kind.is_activation() {
            const_try!(require(self.channels == 1, PREAMBLE_LEN));
            const_try!(require(!self.has_bias, Self::FLAGS_AT));
        }
        if !kind.has_groups() {
            return Ok(Grouping { width: self.channels, positions: 1 });
        }
        let (width, positions) = (self.sections[0][5] as usize, self.sections[1][5] as usize);
        (self.sections[0][5], self.sections[1][5]) = (0, 0);
        const_try!(require(self.channels.is_multiple_of(width), Self::PRECISE_AT + 5));
        match (
            Grouping { width, positions }.checked(self.channels, longest_group(kind, input_bits)),
            kind,
        ) {
            (Ok(grouping), Kind::GroupNorm) | (Ok(grouping @ Grouping { positions: 1, .. }), _) => {
                Ok(grouping)
            }
            _ => Err(Error::Corrupt { word: Self::POSITIONS_AT }),
        }
    }

    /// Writes the whole array to the start of `buffer`, and returns that part.
    #[inline(never)]
    pub(crate) fn write<'a>(
        &self,
        preamble: [u32; PREAMBLE_LEN],
        weight: &dyn Fn(usize) -> i32,
        bias: &dyn Fn(usize) -> i32,
        buffer: &'a mut [u32],
    ) -> Result<&'a [u32], Error> {
        let too_short = Error::BufferLength { needed: self.words(), words: buffer.len() };
        let used = buffer.get_mut(..self.words()).ok_or(too_short)?;
        let [precise, fast] = self.codes;
        let flags = u32::from_le_bytes([self.shift as u8, self.has_bias.into(), precise, fast]);
        let counts = [self.channels as u32, flags, self.common_bias as u32];
        let mut slots = used.iter_mut();
        for part in [&preamble, &counts[..], self.sections.as_flattened()] {
            part.iter().zip(&mut slots).for_each(|(&word, slot)| *slot = word);
        }
        for value in [weight, bias] {
            let narrow = |channel| if channel < self.channels { value(channel) as i16 } else { 0 };
            for (word, slot) in (0..self.weight_words()).zip(&mut slots) {
                *slot = match self.has_i16_weights() {
                    true => pack(narrow(2 * word), narrow(2 * word + 1)),
                    false => value(word) as u32,
                };
            }
        }
        Ok(used)
    }
}

/// Packs two i16 into a word, the first in the low half.
pub(crate) fn pack(first: i16, second: i16) -> u32 {
    u32::from(first as u16) | u32::from(second as u16) << 16
}
