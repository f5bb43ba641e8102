//! Whether an operator's tensors are those that its words were made for.

use crate::stored::{Layout, Stored, split_operator};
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

    #[inline(always)]
    pub(crate) fn check(self, found: Self) -> Result<(), Mismatch> {
        match (self, found) {
            _ if self == found => Ok(()),
            (Self::Integer { bits, .. }, Self::Integer { bits: found, .. }) if bits == found => {
                Err(Mismatch::Quantization)
            }
            _ => Err(Mismatch::Type),
        }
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

impl Operand<'_> {
    pub(crate) fn len(self) -> Option<usize> {
        count(self.shape, |_| {})
    }
}

/// What some words compute, and on which types.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// Which layer it is.
    pub kind: Kind,
    /// The length of a row.
    pub channels: usize,
    /// The positions of a sample: those of a GroupNorm, or of [`Layout::Columns`], and else 1.
    pub positions: usize,
    /// The order of its tensors' values.
    pub layout: Layout,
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
        let (_, layout, words) = split_operator(words);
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
        let positions = match (layout, kind) {
            (Layout::Rows, _) | (Layout::Planes, Kind::GroupNorm) => positions,
            (Layout::Columns(positions), Kind::RmsNorm | Kind::LayerNorm) => positions,
            _ => {
                return Err(Error::WrongLayer {
                    expected: "one with this layout",
                    found: kind.name(),
                });
            }
        };
        Ok(Self { kind, channels, positions, layout, input, output })
    }

    /// Succeeds if the layer can read `input` and write `output`. Their shapes may differ, as after a
    /// reshape, since both are rows in the same order.
    ///
    /// # Errors
    /// The first [`Mismatch`].
    #[inline(always)]
    pub fn check(self, input: Operand<'_>, output: Operand<'_>) -> Result<(), Mismatch> {
        for (wanted, found) in [(self.input, input.element), (self.output, output.element)] {
            wanted.check(found)?;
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
    /// The operator has more further inputs than its words name, or fewer.
    Inputs,
    /// A further input has neither a value for each channel, nor those for each sample.
    Weights,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Type => "a tensor has another type than the layer",
            Self::Quantization => "a tensor has another scale or zero point than the layer",
            Self::Shape => "the tensors do not hold the same number of whole rows",
            Self::Inputs => "it has another number of inputs than its words name",
            Self::Weights => {
                "its weights or biases are not one for each channel, or that for each sample"
            }
        })
    }
}

impl core::error::Error for Mismatch {}

/// The number of values. `each` gets that of the last axis, of the last two, and so on.
#[inline(always)]
fn count(shape: &[i32], mut each: impl FnMut(usize)) -> Option<usize> {
    shape.iter().rev().try_fold(1_usize, |len, &axis| {
        len.checked_mul(axis.try_into().ok()?).inspect(|&len| each(len))
    })
}
