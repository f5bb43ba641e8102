//! What every version has: the preamble, and the header of a layer.

use crate::element::Integer;
use crate::error::{Error, const_try};
use crate::lanes::Grouping;
use crate::math::fixed::{I16_LONG, I16_SHORT};
use crate::quant::quantization::Quantization;

const MAGIC: u32 = u32::from_le_bytes(*b"dynm");
pub(crate) const HEADER_LEN: usize = 22;
/// The sums of the norms are exact up to here.
pub(crate) const MAX_CHANNELS: usize = 65_536;

/// The words that a prepared layer of this many channels needs at most, in either version: 22, and two
/// for each channel. It uses half of those two without a bias, and half again on 16-bit lanes.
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
    pub(crate) const fn has_groups(self) -> bool {
        self as u8 >= Self::GroupedRmsNorm as u8
    }

    pub(crate) const fn is_element_wise(self) -> bool {
        matches!(self, Self::Dyt | Self::DyIsru | Self::Derf)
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

/// The constants of one tier. Some arithmetics have one set for both, in two sections.
pub(crate) type Section = [u32; 6];

/// What every array starts with: the mark, the version, the content and two quantizations.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preamble<In, Out> {
    pub(crate) input: Quantization<In>,
    pub(crate) output: Quantization<Out>,
}

pub(crate) const PREAMBLE_LEN: usize = 7;

/// An input's or an output's quantization, with the bits of its type.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub(crate) bits: u8,
    pub(crate) scale: f32,
    pub(crate) zero_point: i32,
}

impl Side {
    pub(crate) fn of<T: Integer>(values: Quantization<T>) -> Self {
        Self {
            bits: 8 * size_of::<T>() as u8,
            scale: values.scale(),
            zero_point: values.zero_point(),
        }
    }
}

pub(crate) fn encode_preamble(
    version: u32,
    content: Content,
    [input, output]: [Side; 2],
) -> [u32; PREAMBLE_LEN] {
    [
        MAGIC,
        version,
        u32::from_le_bytes([content as u8, input.bits, output.bits, 0]),
        input.scale.to_bits(),
        input.zero_point as u32,
        output.scale.to_bits(),
        output.zero_point as u32,
    ]
}

impl<In: Integer, Out: Integer> Preamble<In, Out> {
    const BITS: (u8, u8) = (8 * size_of::<In>() as u8, 8 * size_of::<Out>() as u8);

    /// Checks that `words` starts with `LEN` words of this content and these types, in a version that
    /// the content has. Returns them, and those after them.
    #[inline(always)]
    pub(crate) const fn decode<const LEN: usize>(
        words: &[u32],
        content: Content,
    ) -> Result<(Self, &[u32; LEN], &[u32]), Error> {
        let newest = if let Content::ResidualAdd = content { 1 } else { 2 };
        // Another version may have another length, so it is named before a truncation.
        match *words {
            [magic, ..] if magic != MAGIC => return Err(Error::NotPrepared { first_word: magic }),
            [_, version, ..] if version == 0 || version > newest => {
                return Err(Error::Version(version));
            }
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

pub(crate) const fn require(valid: bool, word: usize) -> Result<(), Error> {
    if valid { Ok(()) } else { Err(Error::Corrupt { word }) }
}

/// What follows the preamble in a layer's header.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Header {
    pub(crate) channels: usize,
    pub(crate) has_bias: bool,
    pub(crate) shift: u32,
    /// For each tier, a code that version 2 added. With zeros, the sections are those of version 1.
    pub(crate) codes: [u8; 2],
    pub(crate) common_bias: i32,
    /// For `Precise`, and for `Fast`.
    pub(crate) sections: [Section; 2],
}

impl Header {
    pub(crate) const PRECISE_AT: usize = 10;
    pub(crate) const FAST_AT: usize = 16;
    pub(crate) const FLAGS_AT: usize = 8;
    const HAS_BIAS: u32 = 1 << 8;

    /// Whether the weights and biases have 16 bits.
    #[inline(always)]
    pub(crate) const fn has_i16_weights(&self) -> bool {
        matches!(self.codes, [I16_SHORT | I16_LONG, _])
    }

    /// The words of the weights. The biases take as many.
    #[inline(always)]
    pub(crate) const fn weight_words(&self) -> usize {
        if self.has_i16_weights() { self.channels.div_ceil(2) } else { self.channels }
    }

    /// The length of the whole array.
    #[inline(always)]
    pub(crate) const fn words(&self) -> usize {
        HEADER_LEN + self.weight_words() * (1 + self.has_bias as usize)
    }

    /// A layer with groups has their shape in the last words of its sections, which others reserve.
    pub(crate) fn with_grouping(mut self, grouping: Grouping) -> Self {
        (self.sections[0][5], self.sections[1][5]) =
            (grouping.width as u32, grouping.positions as u32);
        self
    }

    /// Undoes [`with_grouping`](Self::with_grouping). A layer without groups has one, of one row.
    #[inline(always)]
    pub(crate) const fn take_grouping(&mut self, content: Content) -> Result<Grouping, Error> {
        if !content.has_groups() {
            return Ok(Grouping { width: self.channels, positions: 1 });
        }
        let (width, positions) = (self.sections[0][5] as usize, self.sections[1][5] as usize);
        (self.sections[0][5], self.sections[1][5]) = (0, 0);
        const_try!(require(self.channels.is_multiple_of(width), Self::PRECISE_AT + 5));
        match (Grouping { width, positions }.checked(self.channels, MAX_CHANNELS), content) {
            (Ok(grouping), Content::GroupNorm)
            | (Ok(grouping @ Grouping { positions: 1, .. }), _) => Ok(grouping),
            _ => Err(Error::Corrupt { word: Self::FAST_AT + 5 }),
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
            let half = |channel| if channel < self.channels { value(channel) as i16 } else { 0 };
            for (word, slot) in (0..self.weight_words()).zip(&mut slots) {
                *slot = match self.has_i16_weights() {
                    true => pack(half(2 * word), half(2 * word + 1)),
                    false => value(word) as u32,
                };
            }
        }
        Ok(used)
    }

    #[inline(always)]
    pub(crate) const fn decode(words: &[u32; HEADER_LEN]) -> Result<Self, Error> {
        let [_, version, _, _, _, _, _, channels, flags, common_bias, sections @ ..] = *words;
        let [precise @ .., _, _, _, _, _, _] = sections;
        let [_, _, _, _, _, _, fast @ ..] = sections;
        const_try!(require(channels >= 1 && channels <= MAX_CHANNELS as u32, 7));
        let codes = if version == 1 { 0 } else { 0xffff << 16 };
        const_try!(require(flags & !(Self::HAS_BIAS | codes) < 32, Self::FLAGS_AT));
        Ok(Self {
            channels: channels as usize,
            has_bias: flags & Self::HAS_BIAS != 0,
            shift: flags & 31,
            codes: [(flags >> 16) as u8, (flags >> 24) as u8],
            common_bias: common_bias as i32,
            sections: [precise, fast],
        })
    }
}

/// Two i16 in a word.
pub(crate) fn pack(first: i16, second: i16) -> u32 {
    u32::from(first as u16) | u32::from(second as u16) << 16
}
