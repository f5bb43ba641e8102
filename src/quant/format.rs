//! The stored form of a prepared layer, which `docs/quantization.md` describes.
//!
//! Arrays that a release wrote must load in every later one. Give a new meaning a new version.

use super::quantization::Quantization;
use crate::element::Integer;
use crate::error::{Error, const_try};
use crate::lanes::Grouping;

const MAGIC: u32 = u32::from_le_bytes(*b"dynm");
const VERSION: u32 = 1;
pub(super) const HEADER_LEN: usize = 22;
/// The sums of the norms are exact up to here.
pub(super) const MAX_CHANNELS: usize = 65_536;

/// The words that a prepared layer of this many channels needs at most: 22, and two for each
/// channel. Without a bias it uses one for each channel.
pub const fn prepared_len(channels: usize) -> usize {
    channels.saturating_mul(2).saturating_add(HEADER_LEN)
}

/// What an array holds. The numbers are stored.
#[derive(Clone, Copy)]
pub enum Content {
    RmsNorm = 1,
    LayerNorm = 2,
    Dyt = 3,
    DyIsru = 4,
    Derf = 5,
    ResidualAdd = 6,
    GroupedRmsNorm = 7,
    GroupedLayerNorm = 8,
    GroupNorm = 9,
}

impl Content {
    pub(super) const fn has_groups(self) -> bool {
        self as u8 >= Self::GroupedRmsNorm as u8
    }
}

const fn content_name(code: u32) -> &'static str {
    match code {
        1 => "RmsNorm",
        2 => "LayerNorm",
        3 => "Dyt",
        4 => "DyIsru",
        5 => "Derf",
        6 => "ResidualAdd",
        7 => "GroupedRmsNorm",
        8 => "GroupedLayerNorm",
        9 => "GroupNorm",
        _ => "something unknown",
    }
}

/// The arithmetic of one tier, and the constants that it runs with.
pub type Section = [u32; 6];

/// What every array starts with: the mark, the version, the content and two quantizations.
#[derive(Clone, Copy, Debug)]
pub(super) struct Preamble<In, Out> {
    pub(super) input: Quantization<In>,
    pub(super) output: Quantization<Out>,
}

pub(super) const PREAMBLE_LEN: usize = 7;

impl<In: Integer, Out: Integer> Preamble<In, Out> {
    const BITS: (u8, u8) = (8 * size_of::<In>() as u8, 8 * size_of::<Out>() as u8);

    pub(super) fn encode(self, content: Content) -> [u32; PREAMBLE_LEN] {
        let Self { input, output } = self;
        [
            MAGIC,
            VERSION,
            u32::from_le_bytes([content as u8, Self::BITS.0, Self::BITS.1, 0]),
            input.scale().to_bits(),
            input.zero_point() as u32,
            output.scale().to_bits(),
            output.zero_point() as u32,
        ]
    }

    /// Checks that `words` starts with `LEN` words of this content and these types. Returns them,
    /// and those after them.
    #[inline(always)]
    pub(super) const fn decode<const LEN: usize>(
        words: &[u32],
        content: Content,
    ) -> Result<(Self, &[u32; LEN], &[u32]), Error> {
        // Another version may have another length, so it is named before a truncation.
        match *words {
            [magic, ..] if magic != MAGIC => return Err(Error::NotPrepared { first_word: magic }),
            [_, version, ..] if version != VERSION => return Err(Error::Version(version)),
            [_, _, what, ..] if what & 0xff != content as u32 => {
                let (expected, found) = (content_name(content as u32), content_name(what & 0xff));
                return Err(Error::WrongLayer { expected, found });
            }
            _ => {}
        }
        let (Some((start, rest)), &[_, _, what, in_scale, in_zero, out_scale, out_zero, ..]) =
            (words.split_first_chunk(), words)
        else {
            return Err(Error::Truncated { needed: LEN, words: words.len() });
        };
        let [_, in_bits, out_bits, reserved] = what.to_le_bytes();
        if in_bits != Self::BITS.0 || out_bits != Self::BITS.1 {
            return Err(Error::WrongTypes { expected: Self::BITS, found: (in_bits, out_bits) });
        }
        const_try!(require(reserved == 0, 2));
        let input = const_try!(quantization(in_scale, in_zero, 3));
        let output = const_try!(quantization(out_scale, out_zero, 5));
        Ok((Self { input, output }, start, rest))
    }
}

#[inline(always)]
const fn quantization<T: Integer>(
    scale: u32,
    zero_point: u32,
    word: usize,
) -> Result<Quantization<T>, Error> {
    match Quantization::new(f32::from_bits(scale), zero_point as i32) {
        Ok(quantization) => Ok(quantization),
        Err(Error::Scale(_)) => Err(Error::Corrupt { word }),
        Err(_) => Err(Error::Corrupt { word: word + 1 }),
    }
}

pub(super) const fn require(valid: bool, word: usize) -> Result<(), Error> {
    if valid { Ok(()) } else { Err(Error::Corrupt { word }) }
}

/// What follows the preamble in a layer's header.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub(super) channels: usize,
    pub(super) has_bias: bool,
    pub(super) shift: u32,
    pub(super) common_bias: i32,
    pub(super) precise: Section,
    pub(super) fast: Section,
}

impl Header {
    pub(super) const PRECISE_AT: usize = 10;
    pub(super) const FAST_AT: usize = 16;
    const HAS_BIAS: u32 = 1 << 8;

    /// The length of the whole array.
    pub(super) const fn words(self) -> usize {
        HEADER_LEN + self.channels * (1 + self.has_bias as usize)
    }

    /// A layer with groups has their shape in the last words of its sections, which others reserve.
    pub(super) fn with_grouping(mut self, grouping: Grouping) -> Self {
        (self.precise[5], self.fast[5]) = (grouping.width as u32, grouping.positions as u32);
        self
    }

    /// Undoes [`with_grouping`](Self::with_grouping). A layer without groups has one, of one row.
    #[inline(always)]
    pub(super) const fn take_grouping(&mut self, content: Content) -> Result<Grouping, Error> {
        if !content.has_groups() {
            return Ok(Grouping { width: self.channels, positions: 1 });
        }
        let (width, positions) = (self.precise[5] as usize, self.fast[5] as usize);
        (self.precise[5], self.fast[5]) = (0, 0);
        const_try!(require(self.channels.is_multiple_of(width), Self::PRECISE_AT + 5));
        match (Grouping { width, positions }.checked(self.channels, MAX_CHANNELS), content) {
            (Ok(grouping), Content::GroupNorm)
            | (Ok(grouping @ Grouping { positions: 1, .. }), _) => Ok(grouping),
            _ => Err(Error::Corrupt { word: Self::FAST_AT + 5 }),
        }
    }

    pub(super) fn encode(self) -> impl Iterator<Item = u32> {
        let flags = self.shift | if self.has_bias { Self::HAS_BIAS } else { 0 };
        [self.channels as u32, flags, self.common_bias as u32]
            .into_iter()
            .chain(self.precise)
            .chain(self.fast)
    }

    #[inline(always)]
    pub(super) const fn decode(words: &[u32; HEADER_LEN]) -> Result<Self, Error> {
        let [_, _, _, _, _, _, _, channels, flags, common_bias, sections @ ..] = *words;
        let [precise @ .., _, _, _, _, _, _] = sections;
        let [_, _, _, _, _, _, fast @ ..] = sections;
        const_try!(require(channels >= 1 && channels <= MAX_CHANNELS as u32, 7));
        const_try!(require(flags & !Self::HAS_BIAS < 32, 8));
        Ok(Self {
            channels: channels as usize,
            has_bias: flags & Self::HAS_BIAS != 0,
            shift: flags & 31,
            common_bias: common_bias as i32,
            precise,
            fast,
        })
    }
}

/// Fills the start of `buffer` from `words`, which has `len` of them, and returns that part.
pub(super) fn write(
    buffer: &mut [u32],
    len: usize,
    words: impl Iterator<Item = u32>,
) -> Result<&[u32], Error> {
    let error = Error::BufferLength { needed: len, words: buffer.len() };
    let used = buffer.get_mut(..len).ok_or(error)?;
    used.iter_mut().zip(words).for_each(|(slot, word)| *slot = word);
    Ok(used)
}
