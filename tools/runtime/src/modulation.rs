//! Weights and biases that an operator takes as further inputs.
//!
//! The operator's words are copied, and those of the inputs are written over the stored ones. An integer
//! kernel then runs as on any layer, and so rounds its result once.

use crate::operands::{Element, Mismatch, Operand, Signature};
use crate::stored::{HEADER_LEN, Stored, split_operator};
use core::ops::Range;
use dynorm::Error;
use dynorm::quant::{Encoding, Units, arithmetic, prepared_len};
use zerocopy::{FromBytes, IntoBytes};

/// What a further input stands for. Its number is the word that starts its part of an operator's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Role {
    /// The weights.
    Weight = u32::from_le_bytes(*b"dyng"),
    /// The biases.
    Bias = u32::from_le_bytes(*b"dynb"),
}

impl Role {
    /// The words that give an operator this input. For integers they take its encoding, and the layer's units.
    pub fn encode(self, integers: Option<(Encoding, Units)>) -> [u32; 7] {
        let Some((Encoding { scale, zero_point, .. }, units)) = integers else {
            return [self as u32, 0, 0, 0, 0, 0, 0];
        };
        let (unit, at_zero) = match self {
            Self::Weight => (units.weight, 0),
            Self::Bias => (units.bias, units.zero_bias),
        };
        // With 32 fraction bits, the factor's rounding moves no result by more than 2^-17.
        let factor = (f64::from(scale) * unit * (1_u64 << 32) as f64 + 0.5) as i64;
        let offset = ((i64::from(at_zero) << 32) + (1 << 31))
            .wrapping_sub(factor.wrapping_mul(zero_point.into()));
        let [[a, b], [c, d]] = [factor, offset].map(|long| [long as u32, (long >> 32) as u32]);
        [self as u32, scale.to_bits(), zero_point as u32, a, b, c, d]
    }
}

/// An operator's words, with what they say of its further inputs. Most have none.
#[derive(Clone, Copy, Debug)]
pub struct Modulation<'a> {
    /// The words of the weights' input and of the biases', without their first.
    inputs: [Option<&'a [u32; 6]>; 2],
    words: &'a [u32],
    signature: Signature,
    /// The number of words that the weights take. As many biases follow, and end the words.
    array_len: usize,
    has_i16_weights: bool,
}

impl<'a> Modulation<'a> {
    /// Reads the start of an operator's words. Only a kernel checks the rest.
    ///
    /// # Errors
    /// Those of [`Signature::of`], and [`Error::Corrupt`] unless the layer ends in weights and biases.
    pub fn read(all: &'a [u32]) -> Result<Self, Error> {
        let mut words = all;
        let inputs = [Role::Weight, Role::Bias].map(|role| {
            let ([first, input @ ..], rest) = words.split_first_chunk::<7>()?;
            (*first == role as u32).then(|| {
                words = rest;
                input
            })
        });
        let (signature, (.., layer)) = (Signature::of(words)?, split_operator(words));
        let (header_len, has_i16_weights) = match Stored::read(layer)? {
            Stored::Float(_) => (HEADER_LEN, false),
            Stored::Prepared(header) => (
                prepared_len(0),
                matches!(header.arithmetics(), [arithmetic::I16_SHORT | arithmetic::I16_LONG, _]),
            ),
        };
        let array_len = signature.channels.div_ceil(1 + usize::from(has_i16_weights));
        if words.len() < all.len() && Some(layer.len() - header_len) != array_len.checked_mul(2) {
            return Err(Error::Corrupt { word: 0 });
        }
        Ok(Self { inputs, words, signature, array_len, has_i16_weights })
    }

    /// The words of an operator with no further inputs, which has the stored weights and biases.
    pub fn words(&self) -> &'a [u32] {
        self.words
    }

    /// What its input and its output must be.
    pub fn signature(&self) -> Signature {
        self.signature
    }

    /// The number of further inputs. Each has the type of the first input.
    pub fn count(&self) -> usize {
        self.inputs.iter().flatten().count()
    }

    /// The number of words that [`run`](Self::run) needs as scratch.
    pub fn scratch_len(&self) -> usize {
        if self.count() == 0 { 0 } else { self.words.len() }
    }

    /// Succeeds if each further input has a value for each channel: once, or for each entry of the first axis
    /// of `input`.
    ///
    /// # Errors
    /// The first [`Mismatch`].
    pub fn check(&self, input: Operand<'_>, further: &[Operand<'_>]) -> Result<(), Mismatch> {
        if further.len() != self.count() {
            return Err(Mismatch::Inputs);
        }
        let Signature { channels, positions, .. } = self.signature;
        let batch = input.shape.first().map_or(1, |&len| len as usize);
        let has_samples = input.len().is_some_and(|len| {
            len.is_multiple_of(batch.saturating_mul(channels).saturating_mul(positions))
        });
        for (&[scale, zero_point, ..], operand) in self.inputs.into_iter().flatten().zip(further) {
            let wanted = match self.signature.input {
                Element::Integer { bits, .. } => {
                    Element::Integer { bits, scale, zero_point: zero_point as i32 }
                }
                Element::F32 => Element::F32,
            };
            wanted.check(operand.element)?;
            let len = operand.len().ok_or(Mismatch::Weights)?;
            if len != channels && !(has_samples && Some(len) == batch.checked_mul(channels)) {
                return Err(Mismatch::Weights);
            }
        }
        Ok(())
    }

    /// Calls `kernel` for each set of weights and biases, with the words that hold it, and with its part of
    /// the input's `len` values. `further` has the bytes of those inputs.
    ///
    /// # Errors
    /// [`Error::BufferLength`], [`Error::WeightLength`], and those of `kernel`.
    pub fn run<E: From<Error>>(
        &self,
        further: &[&[u8]],
        scratch: &mut [u32],
        len: usize,
        mut kernel: impl FnMut(&[u32], Range<usize>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (channels, size) = (self.signature.channels, self.signature.input.bytes());
        let (set_bytes, most) = (
            channels.saturating_mul(size).max(1),
            further.iter().map(|it| it.len()).max().unwrap_or(0),
        );
        let sets = (most / set_bytes).max(1);
        let fits = |bytes: &&[u8]| [set_bytes, sets * set_bytes].contains(&bytes.len());
        if further.len() != self.count() || !further.iter().all(fits) || !len.is_multiple_of(sets) {
            return Err(Error::WeightLength { channels, weight: most / size.max(1) }.into());
        }
        if further.is_empty() {
            return kernel(self.words, 0..len);
        }
        let too_short = Error::BufferLength { needed: self.words.len(), words: scratch.len() };
        let scratch = scratch.get_mut(..self.words.len()).ok_or(too_short)?;
        scratch.iter_mut().zip(self.words).for_each(|(copy, word)| *copy = *word);
        for set in 0..sets {
            let mut further = further.iter();
            for (input, from_end) in self.inputs.into_iter().zip([2, 1]) {
                let Some((input, bytes)) = input.and_then(|input| Some((input, further.next()?)))
                else {
                    continue;
                };
                let values = bytes
                    .get(set * set_bytes..)
                    .and_then(|rest| rest.get(..set_bytes))
                    .unwrap_or(bytes);
                let start = scratch.len() - from_end * self.array_len;
                self.write(input, values, scratch.get_mut(start..).unwrap_or_default());
            }
            kernel(scratch, set * (len / sets)..(set + 1) * (len / sets))?;
        }
        Ok(())
    }

    /// Stores one value for each channel at the start of `array`.
    fn write(&self, &[_, _, a, b, c, d]: &[u32; 6], bytes: &[u8], array: &mut [u32]) {
        let [factor, offset] =
            [(a, b), (c, d)].map(|(low, high)| i64::from(high) << 32 | i64::from(low));
        let stored =
            |step: i16| (factor.wrapping_mul(step.into()).wrapping_add(offset) >> 32) as u32;
        for (channel, value) in bytes.chunks_exact(self.signature.input.bytes().max(1)).enumerate()
        {
            let word = match *value {
                [byte] => stored((byte as i8).into()),
                [first, second] => stored(i16::from_ne_bytes([first, second])),
                _ => u32::read_from_bytes(value).unwrap_or(0),
            };
            if self.has_i16_weights {
                let halves = <[u16]>::mut_from_bytes(array.as_mut_bytes()).unwrap_or_default();
                halves.get_mut(channel).into_iter().for_each(|half| *half = word as u16);
            } else if let Some(place) = array.get_mut(channel) {
                *place = word;
            }
        }
    }
}
