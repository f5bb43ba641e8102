//! The versions of the prepared layers' format.

use dynorm::quant::arithmetic::{I32_LONG, I32_MEDIUM};
use dynorm::quant::{Header, Quantization, Recipe};
use dynorm::{Error, Integer, Output};

/// A version that must load. The library writes only the second, so the tests make their own of the first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Version {
    One,
    Two,
}

impl Version {
    /// The oldest first.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// [`Recipe::prepare`], in this version.
    pub fn prepare<'b, In: Integer, Out: Output<In>>(
        self,
        recipe: Recipe<'_>,
        (input, output): (Quantization<In>, Quantization<Out>),
        buffer: &'b mut [u32],
    ) -> Result<&'b [u32], Error> {
        if self == Self::Two {
            return recipe.prepare(input, output, buffer);
        }
        let len = recipe.prepare_without_fit(input, output, buffer)?.len();
        buffer[1] = 1;
        // Version 1 also gave DyT and Derf the medium arithmetic, whose constants are those of the long
        // one. With these final shifts the range is below 2^13 or 2^14, half of what each tier may have.
        let shift = buffer[8] & 31;
        for (code, least_shift) in [(10, 16), (16, 15)] {
            if buffer[code] == u32::from(I32_LONG) && shift >= least_shift {
                buffer[code] = I32_MEDIUM.into();
            }
        }
        Ok(&buffer[..len])
    }

    /// The codes of the arithmetics of `Precise` and of `Fast`, in the words of a layer.
    pub fn codes(words: &[u32]) -> [u8; 2] {
        Header::read(words).map_or([u8::MAX; 2], |header| header.arithmetics())
    }
}
