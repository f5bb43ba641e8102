//! The reader of a prepared layer's header.

use super::fields::{Fields, HEADER_LEN, MAX_CHANNELS};
use super::preamble::{Encoding, PREAMBLE_LEN, Preamble, VERSION, require, wrong_layer};
use crate::error::{Error, const_try};
use crate::layer::Kind;

/// The header of a prepared layer, for a program that learns the layer's type at run time.
///
/// Reading checks only the magic number, the version and the header's length. `try_from` loads the
/// layer of its kind, and checks all else as [`load`](crate::quant::Prepared::load) does.
///
/// ```
/// use dynorm::quant::{self, Header, Quantization, Recipe};
/// use dynorm::{Kind, RmsNorm};
///
/// let (input, output) = (Quantization::<i16>::new(0.5, 0)?, Quantization::<i8>::new(0.25, -3)?);
/// let mut buffer = [0; quant::prepared_len(2)];
/// let words = Recipe::from(RmsNorm::unweighted(2, 1e-5)?).prepare(input, output, &mut buffer)?;
///
/// let header = Header::read(words)?;
/// assert_eq!((header.kind()?, header.channels()), (Kind::RmsNorm, 2));
/// assert_eq!((header.input().bits, header.output().zero_point), (16, -3));
/// let layer: quant::RmsNorm<i16, i8> = header.try_into()?;
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Header<'a> {
    pub(crate) preamble: Preamble,
    words: &'a [u32; HEADER_LEN],
    /// The weights and biases, and whatever follows them.
    pub(crate) values: &'a [u32],
}

impl<'a> Header<'a> {
    /// Borrows the words of a layer of any kind, in any version that a release has written.
    ///
    /// # Errors
    /// [`Error::NotPrepared`], [`Error::Version`], [`Error::Truncated`].
    #[inline(always)]
    pub const fn read(words: &'a [u32]) -> Result<Self, Error> {
        Self::read_as(words, None)
    }

    /// [`read`](Self::read), which also checks the kind's number against `expected`, if that is given.
    #[inline(always)]
    pub(crate) const fn read_as(words: &'a [u32], expected: Option<u8>) -> Result<Self, Error> {
        let (preamble, words, values) = const_try!(Preamble::decode(words, VERSION, expected));
        Ok(Self { preamble, words, values })
    }

    /// The version of the format.
    pub const fn version(&self) -> u32 {
        self.preamble.version
    }

    /// Which layer the words hold.
    ///
    /// # Errors
    /// [`Error::WrongLayer`], if they hold none that this release knows.
    #[inline]
    pub const fn kind(&self) -> Result<Kind, Error> {
        match Kind::from_number(self.preamble.number as u32) {
            Some(kind) => Ok(kind),
            None => Err(wrong_layer("a layer", self.preamble.number)),
        }
    }

    /// The quantization of the layer's input.
    pub const fn input(&self) -> Encoding {
        self.preamble.input
    }

    /// The quantization of the layer's output.
    pub const fn output(&self) -> Encoding {
        self.preamble.output
    }

    /// The length of a row.
    pub const fn channels(&self) -> usize {
        self.words[PREAMBLE_LEN] as usize
    }

    /// The number of rows in a sample, which is 1 except for a GroupNorm.
    pub const fn positions(&self) -> usize {
        if self.preamble.number == Kind::GroupNorm as u8 {
            self.words[Fields::POSITIONS_AT] as usize
        } else {
            1
        }
    }

    /// The codes of the [`arithmetic`](crate::quant::arithmetic) of `Precise` and of `Fast`.
    pub const fn arithmetics(&self) -> [u8; 2] {
        match self.words[Fields::FLAGS_AT].to_le_bytes() {
            [.., 0, 0] => [self.words[Fields::PRECISE_AT] as u8, self.words[Fields::FAST_AT] as u8],
            [.., precise, fast] => [precise, fast],
        }
    }

    /// Decodes the fields, and checks the channels and the flags. `v1.rs` and `v2.rs` check the
    /// sections.
    #[inline(always)]
    pub(crate) const fn fields(&self) -> Result<Fields, Error> {
        let [_, _, _, _, _, _, _, channels, flags, common_bias, sections @ ..] = *self.words;
        let [precise @ .., _, _, _, _, _, _] = sections;
        let [_, _, _, _, _, _, fast @ ..] = sections;
        const_try!(require(channels >= 1 && channels <= MAX_CHANNELS as u32, PREAMBLE_LEN));
        let codes = if self.version() == 1 { 0 } else { 0xffff << 16 };
        const_try!(require(flags & !(Fields::HAS_BIAS | codes) < 32, Fields::FLAGS_AT));
        Ok(Fields {
            channels: channels as usize,
            has_bias: flags & Fields::HAS_BIAS != 0,
            shift: flags & 31,
            codes: [(flags >> 16) as u8, (flags >> 24) as u8],
            common_bias: common_bias as i32,
            sections: [precise, fast],
        })
    }
}
