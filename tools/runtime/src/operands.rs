//! Whether an operator's tensors are those that its words were made for.

use crate::stored::{Stored, split_layout};
use core::fmt;
use dynorm::quant::Encoding;
use dynorm::{Error, Kind};

/// The type of a tensor's values, and what an integer stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    /// `f32`
    F32,
    /// `scale · (q − zero_point)`
    Integer {
        /// 8 or 16.
        bits: u8,
        /// The bits of an `f32`, so that comparing them needs no float helper.
        scale: u32,
        /// The integer that stands for 0.
        zero_point: i32,
    },
}

impl Element {
    /// The size of one value.
    pub fn bytes(self) -> usize {
        if let Self::Integer { bits, .. } = self { usize::from(bits / 8) } else { size_of::<f32>() }
    }
}

impl From<Encoding> for Element {
    #[inline(always)]
    fn from(Encoding { bits, scale, zero_point }: Encoding) -> Self {
        Self::Integer { bits, scale: scale.to_bits(), zero_point }
    }
}

/// What a runtime knows of a tensor before it runs.
#[derive(Clone, Copy, Debug)]
pub struct Operand<'a> {
    /// Its values' type.
    pub element: Element,
    /// The length of each axis, outermost first.
    pub shape: &'a [i32],
}

/// What some words compute, and on which types.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// Which layer it is.
    pub kind: Kind,
    /// The length of a row.
    pub channels: usize,
    /// The rows of a sample, which only a GroupNorm has more than one of.
    pub positions: usize,
    /// Whether the operator's tensors are `[samples, channels, positions]`.
    pub channels_first: bool,
    /// The input's type.
    pub input: Element,
    /// The output's type.
    pub output: Element,
}

impl Signature {
    /// Reads the start of an operator's words. Only a kernel checks the rest.
    ///
    /// # Errors
    /// Those of [`Stored::read`], and [`Error::WrongLayer`].
    #[inline(always)]
    pub fn of(words: &[u32]) -> Result<Self, Error> {
        let (channels_first, words) = split_layout(words);
        let (kind, channels, positions, [input, output]) = match Stored::read(words)? {
            Stored::Float(layer) => {
                (layer.formula.kind, layer.channels, layer.formula.positions, [Element::F32; 2])
            }
            Stored::Prepared(layer) => (
                layer.kind()?,
                layer.channels(),
                layer.positions(),
                [layer.input().into(), layer.output().into()],
            ),
        };
        Ok(Self { kind, channels, positions, channels_first, input, output })
    }

    /// Succeeds if the layer can read `input` and write `output`. Their shapes may differ, as after a
    /// reshape, since both are rows in the same order.
    ///
    /// # Errors
    /// The first [`Mismatch`].
    #[inline(always)]
    pub fn check(self, input: Operand<'_>, output: Operand<'_>) -> Result<(), Mismatch> {
        for pair in [(self.input, input.element), (self.output, output.element)] {
            match pair {
                (wanted, found) if wanted == found => {}
                (Element::Integer { bits, .. }, Element::Integer { bits: found, .. })
                    if bits == found =>
                {
                    return Err(Mismatch::Quantization);
                }
                _ => return Err(Mismatch::Type),
            }
        }
        let sample = self.channels.saturating_mul(self.positions);
        let mut ends_in_a_sample = sample == 1;
        let [len, output_len] =
            [input, output].map(|it| count(it.shape, |len| ends_in_a_sample |= len == sample));
        let fits = len.is_some() && len == output_len && ends_in_a_sample;
        fits.then_some(()).ok_or(Mismatch::Shape)
    }
}

/// How tensors differ from what a layer was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// A tensor has another type.
    Type,
    /// A tensor has another scale or zero point.
    Quantization,
    /// Neither tensor's last axes are one row or sample, or the two differ in size.
    Shape,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Type => "a tensor has another type than the layer",
            Self::Quantization => "a tensor has another scale or zero point than the layer",
            Self::Shape => "the tensors do not hold the same number of whole rows",
        })
    }
}

/// The number of values. `each` gets that of the last axis, of the last two, and so on.
#[inline(always)]
fn count(shape: &[i32], mut each: impl FnMut(usize)) -> Option<usize> {
    shape.iter().rev().try_fold(1_usize, |len, &axis| {
        len.checked_mul(axis.try_into().ok()?).inspect(|&len| each(len))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CHANNELS_FIRST;
    use dynorm::quant::{Quantization, Recipe};

    const fn integer(bits: u8, scale: f32, zero_point: i32) -> Element {
        Element::Integer { bits, scale: scale.to_bits(), zero_point }
    }

    const INPUT: Element = integer(16, 0.5, 0);
    const OUTPUT: Element = integer(8, 0.25, -3);

    fn checked(input: (Element, &[i32]), output: (Element, &[i32])) -> Result<(), Mismatch> {
        let mut words = [0; 40];
        let (from, to) = (Quantization::<i16>::new(0.5, 0), Quantization::<i8>::new(0.25, -3));
        let recipe = Recipe::from(dynorm::RmsNorm::unweighted(6, 0.0).unwrap());
        let words = recipe.prepare(from.unwrap(), to.unwrap(), &mut words).unwrap();
        let [input, output] = [input, output].map(|(element, shape)| Operand { element, shape });
        Signature::of(words).unwrap().check(input, output)
    }

    #[test]
    fn a_row_is_the_last_axes() {
        assert_eq!(checked((INPUT, &[4, 2, 3]), (OUTPUT, &[24])), Ok(()));
        for shape in [&[6, 4][..], &[], &[-1, -1, 6], &[i32::MAX, i32::MAX, i32::MAX, 6]] {
            assert_eq!(checked((INPUT, shape), (OUTPUT, shape)), Err(Mismatch::Shape));
        }
        assert_eq!(checked((INPUT, &[2, 6]), (OUTPUT, &[1, 6])), Err(Mismatch::Shape));
    }

    #[test]
    fn a_group_norm_takes_whole_samples() {
        let (mut words, scale) = ([CHANNELS_FIRST; 40], Quantization::<i16>::new(0.5, 0).unwrap());
        let recipe = Recipe::from(dynorm::GroupNorm::unweighted(6, 2, 5, 0.0).unwrap());
        recipe.prepare(scale, scale, &mut words[1..]).unwrap();
        for (words, channels_first) in [(&words[..], true), (&words[1..], false)] {
            let layer = Signature::of(words).unwrap();
            assert_eq!((layer.positions, layer.channels_first), (5, channels_first));
            let on = |shape| {
                layer.check(Operand { element: INPUT, shape }, Operand { element: INPUT, shape })
            };
            assert_eq!((on(&[2, 6, 5]), on(&[5, 2, 6])), (Ok(()), Err(Mismatch::Shape)));
        }
    }

    #[test]
    fn types_and_scales_must_be_the_layers() {
        let with = |input, output| checked((input, &[6]), (output, &[6]));
        assert_eq!(with(Element::F32, OUTPUT), Err(Mismatch::Type));
        assert_eq!(with(INPUT, INPUT), Err(Mismatch::Type));
        assert_eq!(with(integer(16, 0.51, 0), OUTPUT), Err(Mismatch::Quantization));
        assert_eq!(with(INPUT, integer(8, 0.25, 0)), Err(Mismatch::Quantization));
    }
}
