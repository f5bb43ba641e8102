//! What every array starts with: the magic number, the version, what it holds, and two quantizations.

use crate::element::Integer;
use crate::error::{Error, const_try};
use crate::layer::Kind;
use crate::quant::quantization::Quantization;

const MAGIC: u32 = u32::from_le_bytes(*b"dynm");
pub(crate) const PREAMBLE_LEN: usize = 7;
/// The format version that preparing writes for every layer. Version 1 still loads.
pub(crate) const VERSION: u32 = 2;
/// The number that a residual add has in place of a [`Kind`]'s.
pub(crate) const RESIDUAL_ADD: u8 = 6;

/// A [`Quantization`] with its type as data, as a [`Header`](super::Header) has them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encoding {
    /// The size of the integer type: 8 or 16.
    pub bits: u8,
    /// The size of one step.
    pub scale: f32,
    /// The value that stands for 0.
    pub zero_point: i32,
}

impl<T: Integer> From<Quantization<T>> for Encoding {
    fn from(values: Quantization<T>) -> Self {
        Self { bits: bits_of::<T>(), scale: values.scale(), zero_point: values.zero_point() }
    }
}

const fn bits_of<T>() -> u8 {
    8 * size_of::<T>() as u8
}

/// The first words of an array. Only the magic number and the version have been checked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preamble {
    pub(crate) version: u32,
    /// The number of a [`Kind`], or [`RESIDUAL_ADD`].
    pub(crate) number: u8,
    pub(crate) input: Encoding,
    pub(crate) output: Encoding,
    reserved: u8,
}

impl Preamble {
    pub(crate) const fn new(version: u32, number: u8, [input, output]: [Encoding; 2]) -> Self {
        Self { version, number, input, output, reserved: 0 }
    }

    pub(crate) fn encode(self) -> [u32; PREAMBLE_LEN] {
        let Self { version, number, input, output, reserved } = self;
        [
            MAGIC,
            version,
            u32::from_le_bytes([number, input.bits, output.bits, reserved]),
            input.scale.to_bits(),
            input.zero_point as u32,
            output.scale.to_bits(),
            output.zero_point as u32,
        ]
    }

    /// Checks that `words` starts with `LEN` words in a version up to `newest`, and with the number that
    /// is `expected`, if one is. Also returns those words, and the ones after them.
    #[inline(always)]
    pub(crate) const fn decode<const LEN: usize>(
        words: &[u32],
        newest: u32,
        expected: Option<u8>,
    ) -> Result<(Self, &[u32; LEN], &[u32]), Error> {
        // Another version or layer may have another length, so those errors come before `Truncated`.
        match (words, expected) {
            (&[first_word, ..], _) if first_word != MAGIC => {
                return Err(Error::NotPrepared { first_word });
            }
            (&[_, version, ..], _) if version == 0 || version > newest => {
                return Err(Error::Version(version));
            }
            (&[_, _, what, ..], Some(expected)) if what as u8 != expected => {
                return Err(wrong_layer(name_of(expected), what as u8));
            }
            _ => {}
        }
        let (Some((start, rest)), &[_, version, what, in_scale, in_zero, out_scale, out_zero, ..]) =
            (words.split_first_chunk(), words)
        else {
            return Err(Error::Truncated { needed: LEN, words: words.len() });
        };
        let [number, in_bits, out_bits, reserved] = what.to_le_bytes();
        let input =
            Encoding { bits: in_bits, scale: f32::from_bits(in_scale), zero_point: in_zero as i32 };
        let output = Encoding {
            bits: out_bits,
            scale: f32::from_bits(out_scale),
            zero_point: out_zero as i32,
        };
        Ok((Self { version, number, input, output, reserved }, start, rest))
    }

    /// The quantizations, if they are valid and of these types.
    #[inline(always)]
    pub(crate) const fn quantizations<In: Integer, Out: Integer>(
        self,
    ) -> Result<(Quantization<In>, Quantization<Out>), Error> {
        let (expected, found) =
            ((bits_of::<In>(), bits_of::<Out>()), (self.input.bits, self.output.bits));
        if found.0 != expected.0 || found.1 != expected.1 {
            return Err(Error::WrongTypes { expected, found });
        }
        const_try!(require(self.reserved == 0, 2));
        Ok((const_try!(quantization(self.input, 3)), const_try!(quantization(self.output, 5))))
    }
}

/// Checks a stored quantization. `word` is the index of its scale, for the error.
#[inline(always)]
const fn quantization<T: Integer>(stored: Encoding, word: usize) -> Result<Quantization<T>, Error> {
    match Quantization::new(stored.scale, stored.zero_point) {
        Ok(quantization) => Ok(quantization),
        Err(Error::Scale(_)) => Err(Error::Corrupt { word }),
        Err(_) => Err(Error::Corrupt { word: word + 1 }),
    }
}

pub(crate) const fn wrong_layer(expected: &'static str, found: u8) -> Error {
    Error::WrongLayer { expected, found: name_of(found) }
}

const fn name_of(number: u8) -> &'static str {
    match Kind::from_number(number as u32) {
        Some(kind) => kind.name(),
        None if number == RESIDUAL_ADD => "ResidualAdd",
        None => "something unknown",
    }
}

pub(crate) const fn require(valid: bool, word: usize) -> Result<(), Error> {
    if valid { Ok(()) } else { Err(Error::Corrupt { word }) }
}
