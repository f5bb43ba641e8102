//! The residual add of the integer layers.

use super::format::{PREAMBLE_LEN, Preamble, RESIDUAL_ADD, require};
use super::quantization::Quantization;
use crate::element::Integer;
use crate::error::{Error, const_try};
use crate::kernel::integer::Rescaling;
use crate::lanes::as_words;

const LEN: usize = PREAMBLE_LEN + 4;
const VERSION: u32 = 1;

/// Adds two tensors of different quantizations, within one step of the sum, and saturates.
///
/// ```
/// use dynorm::quant::{self, Quantization, Recipe, ResidualAdd};
/// use dynorm::{Layer, RmsNorm};
///
/// let [input, residual, sum] = [0.25, 1.0, 0.5].map(|scale| Quantization::<i16>::new(scale, 0));
/// let add = ResidualAdd::load(&ResidualAdd::prepare(input?, residual?, sum?)?)?;
///
/// let mut words = [0; quant::prepared_len(2)];
/// let output = Quantization::<i16>::new(0.01, 0)?;
/// Recipe::from(RmsNorm::unweighted(2, 0.0)?).prepare(sum?, output, &mut words)?;
/// let norm = quant::RmsNorm::<i16>::load(&words)?.with_residual(add)?;
///
/// let (mut stream, mut y) = ([2, 2], [0; 2]);
/// norm.forward_residual(&[4, 8], &mut stream, &mut y)?;
/// assert_eq!((stream, y), ([6, 8], [85, 113]));
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ResidualAdd<T> {
    sum: Quantization<T>,
    pub(super) rescaling: Rescaling,
}

impl<T: Integer> ResidualAdd<T> {
    /// Gives the words for adding `input` to `residual`. The sum is written over the residual, so
    /// `sum` is the quantization of the layer's input, and of that buffer after the call.
    ///
    /// # Errors
    /// [`Error::AddendScale`], if an addend's step is 4,096 of the sum's or more.
    pub fn prepare(
        input: Quantization<T>,
        residual: Quantization<T>,
        sum: Quantization<T>,
    ) -> Result<[u32; LEN], Error> {
        let ratio = |addend: Quantization<T>| f64::from(addend.scale()) / f64::from(sum.scale());
        let largest = ratio(input).max(ratio(residual));
        // Four roundings cost 3 LSBs, so two fraction bits keep the bound.
        let fits = |shift: &i32| libm::scalbn(largest, *shift) < 16384.0;
        let shift = (2..=14).rev().find(fits).ok_or(Error::AddendScale(largest as f32))?;

        let fixed = |value: f64, bits: i32| libm::round(libm::scalbn(value, bits)) as i32 as u32;
        let at_zero = |addend: Quantization<T>| ratio(addend) * f64::from(addend.zero_point());
        let offset = f64::from(sum.zero_point()) + 0.5 - at_zero(input) - at_zero(residual);
        let factor = |addend| fixed(ratio(addend), shift + 16);
        let preamble = Preamble::new(VERSION, RESIDUAL_ADD, [input.into(), sum.into()]).encode();
        let rescaling = [factor(input), factor(residual), fixed(offset, shift), shift as u32];
        let mut words = [0; LEN];
        words
            .iter_mut()
            .zip(preamble.into_iter().chain(rescaling))
            .for_each(|(slot, word)| *slot = word);
        Ok(words)
    }

    /// Reads what [`prepare`](Self::prepare) gave.
    ///
    /// # Errors
    /// As for [`Prepared::load`](super::Prepared::load).
    pub const fn load(words: &[u32]) -> Result<Self, Error> {
        let (preamble, &[.., input_factor, residual_factor, offset, shift], _) =
            const_try!(Preamble::decode::<LEN>(words, VERSION, Some(RESIDUAL_ADD)));
        let (_, sum) = const_try!(preamble.quantizations::<T, T>());
        // Within these limits no sum overflows, so it does not matter which instructions saturate.
        const_try!(require(input_factor <= 1 << 30, LEN - 4));
        const_try!(require(residual_factor <= 1 << 30, LEN - 3));
        const_try!(require((offset as i32).unsigned_abs() <= 1 << 29, LEN - 2));
        const_try!(require(shift < 32, LEN - 1));
        let rescaling = Rescaling {
            input_factor: input_factor as i32,
            residual_factor: residual_factor as i32,
            offset: offset as i32,
            shift,
        };
        Ok(Self { sum, rescaling })
    }

    /// As [`load`](Self::load), from the words' little-endian bytes at a multiple of 4.
    ///
    /// # Errors
    /// [`Error::Misaligned`], and those of `load`.
    #[cfg(target_endian = "little")]
    pub fn load_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::load(as_words(bytes)?)
    }

    pub(super) const fn sum(self) -> Quantization<T> {
        self.sum
    }
}
