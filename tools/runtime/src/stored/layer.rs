//! The words of any layer, and the layout of its tensors.

use super::float::{MAGIC, decode_floats};
use super::relu::Relu;
use core::ops::Range;
use dynorm::quant::Header;
use dynorm::{Description, Error, Layer};

/// The order of the values in an operator's tensors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The channels are last.
    Rows,
    /// `[samples, channels, positions]`, for a GroupNorm, which knows its positions.
    Planes,
    /// `[samples, channels, positions]` with this many positions, for an RMSNorm or a LayerNorm.
    Columns(usize),
}

impl Layout {
    /// The word in front of a layer's own that stands for [`Planes`](Self::Planes).
    pub const PLANES: u32 = u32::from_le_bytes(*b"dync");
    /// The word that stands for [`Columns`](Self::Columns). The positions follow it.
    pub const COLUMNS: u32 = u32::from_le_bytes(*b"dynp");

    /// Visits the parts of `len` values that each take one call of a layer. It visits at least one.
    ///
    /// # Errors
    /// [`Error::PartialSample`], before any visit, and those of `visit`.
    #[inline(always)]
    pub fn for_each_call<E: From<Error>>(
        self,
        channels: usize,
        len: usize,
        mut visit: impl FnMut(Range<usize>) -> Result<(), E>,
    ) -> Result<(), E> {
        let sample = match self {
            Self::Columns(positions) if len > 0 => positions.saturating_mul(channels),
            _ => len,
        };
        if sample != len && !len.is_multiple_of(sample) {
            return Err(Error::PartialSample { sample, input: len }.into());
        }
        let mut start = 0;
        loop {
            visit(start..start + sample)?;
            start += sample;
            if start == len {
                return Ok(());
            }
        }
    }

    /// Runs a layer on tensors in this layout.
    ///
    /// # Errors
    /// Those of [`Layer::forward`], and [`Error::PartialSample`].
    #[inline(always)]
    pub fn forward<In: Copy, Out: Copy>(
        self,
        layer: &(impl Layer<In, Out> + ?Sized),
        x: &[In],
        y: &mut [Out],
    ) -> Result<(), Error> {
        match self {
            Self::Rows => layer.forward(x, y),
            _ => self.forward_channels_first(layer, x, y),
        }
    }

    /// [`forward`](Self::forward), for a caller that knows that the channels are first.
    ///
    /// # Errors
    /// The same.
    #[inline(always)]
    pub fn forward_channels_first<In: Copy, Out: Copy>(
        self,
        layer: &(impl Layer<In, Out> + ?Sized),
        x: &[In],
        y: &mut [Out],
    ) -> Result<(), Error> {
        if x.len() != y.len() {
            return Err(Error::OutputLength { input: x.len(), output: y.len() });
        }
        self.for_each_call(
            layer.channels(),
            x.len(),
            #[inline(always)]
            |part| {
                layer.forward_channels_first(
                    x.get(part.clone()).unwrap_or_default(),
                    y.get_mut(part).unwrap_or_default(),
                )
            },
        )
    }
}

/// An operator's RELU and layout, and the words of the layer itself.
#[inline(always)]
pub fn split_operator(words: &[u32]) -> (Option<Relu>, Layout, &[u32]) {
    let (relu, words) = Relu::split(words);
    let (layout, words) = split_layout(words);
    (relu, layout, words)
}

/// The layout that the words are for, and the words of the layer itself.
#[inline(always)]
pub fn split_layout(words: &[u32]) -> (Layout, &[u32]) {
    match *words {
        [Layout::PLANES, ref layer @ ..] => (Layout::Planes, layer),
        [Layout::COLUMNS, positions @ 1..=u32::MAX, ref layer @ ..] => {
            (Layout::Columns(positions as usize), layer)
        }
        _ => (Layout::Rows, words),
    }
}

/// A layer's words, read but not yet checked. Building or loading the layer does that.
#[derive(Clone, Copy, Debug)]
pub enum Stored<'a> {
    /// A layer on floats.
    Float(Description<'a>),
    /// A layer on integers.
    Prepared(Header<'a>),
}

impl<'a> Stored<'a> {
    /// Reads the words that [`split_layout`] leaves.
    ///
    /// # Errors
    /// Those of [`decode_floats`] and [`Header::read`].
    #[inline(always)]
    pub fn read(words: &'a [u32]) -> Result<Self, Error> {
        match words {
            [MAGIC, ..] => decode_floats(words).map(Self::Float),
            _ => Header::read(words).map(Self::Prepared),
        }
    }
}
