//! Why a layer was not built or not run.

use core::fmt;

/// A wrong length or a bad parameter. A call that returns one has written nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The layer would have no channels.
    NoChannels,
    /// The bias does not have one value for each channel.
    BiasLength {
        /// The layer's channels.
        channels: usize,
        /// The length of the bias.
        bias: usize,
    },
    /// The input is not a whole number of rows.
    PartialRow {
        /// The layer's channels.
        channels: usize,
        /// The length of the input.
        input: usize,
    },
    /// The output is not as long as the input.
    OutputLength {
        /// The length of the input.
        input: usize,
        /// The length of the output.
        output: usize,
    },
    /// The residual is not as long as the input.
    ResidualLength {
        /// The length of the input.
        input: usize,
        /// The length of the residual.
        residual: usize,
    },
    /// A part of a row runs past the last channel.
    PartOutsideRow {
        /// The layer's channels.
        channels: usize,
        /// The channel at which the part starts.
        first_channel: usize,
        /// The length of the part.
        input: usize,
    },
    /// This eps is negative or not finite.
    Eps(f32),
    /// This α is not finite.
    Alpha(f32),
    /// This β is not positive and finite.
    Beta(f32),
    /// This shift is not finite.
    Shift(f32),
    /// This gain is not finite.
    Gain(f32),
    /// This scale is not positive and finite.
    Scale(f32),
    /// This zero point is outside `i8`, or is not 0 for a wider type.
    ZeroPoint(i32),
    /// A sample for calibration or a fit is not finite.
    Sample {
        /// The sample's index in its slice.
        index: usize,
        /// The sample.
        value: f32,
    },
    /// Calibration has seen no sample.
    NoSamples,
    /// There is not one weight for each channel.
    WeightLength {
        /// The layer's channels.
        channels: usize,
        /// The number of weights.
        weight: usize,
    },
    /// A weight to prepare is not finite.
    Weight {
        /// The weight's channel.
        channel: usize,
        /// The weight.
        value: f32,
    },
    /// A bias to prepare is not finite.
    Bias {
        /// The bias's channel.
        channel: usize,
        /// The bias.
        value: f32,
    },
    /// An integer layer cannot have this many channels.
    TooManyChannels(usize),
    /// Results could reach this many output steps, too many to keep the error within one step.
    Range(f32),
    /// An addend's scale is this many times the sum's, too large to keep the error within one step.
    AddendScale(f32),
    /// The buffer is too short for the prepared layer.
    BufferLength {
        /// The length of the prepared layer.
        needed: usize,
        /// The length of the buffer.
        words: usize,
    },
    /// The words are not a prepared layer.
    NotPrepared {
        /// The word found in place of the magic number.
        first_word: u32,
    },
    /// The words have this format version, which this release does not know.
    Version(u32),
    /// The words are for another layer.
    WrongLayer {
        /// The layer that tried to load them.
        expected: &'static str,
        /// The layer that they are for.
        found: &'static str,
    },
    /// The words are for other types.
    WrongTypes {
        /// The input and output bits of the layer that tried to load them.
        expected: (u8, u8),
        /// The input and output bits that the words were prepared for.
        found: (u8, u8),
    },
    /// The words end too soon.
    Truncated {
        /// The fewest words that are needed.
        needed: usize,
        /// The number of words that were given.
        words: usize,
    },
    /// A word has a reserved bit set, or is out of its range.
    Corrupt {
        /// The word's index in the array.
        word: usize,
    },
    /// Prepared bytes do not start at a multiple of 4.
    Misaligned {
        /// The address of the first byte.
        address: usize,
    },
    /// A residual add's sum is not quantized as the layer's input is.
    SumQuantization {
        /// The sum's scale and zero point.
        sum: (f32, i32),
        /// The input's scale and zero point.
        input: (f32, i32),
    },
    /// No curve follows these samples: there are none, or the outputs do not rise with the inputs.
    NoFit,
    /// The channels do not divide into this many groups.
    Groups {
        /// The layer's channels.
        channels: usize,
        /// The number of groups.
        groups: usize,
    },
    /// A group would have no values, or too many for the layer's error bound to hold.
    GroupLength {
        /// The number of values in one group.
        values: usize,
        /// The most values that a group may have.
        most: usize,
    },
    /// The input is not a whole number of samples.
    PartialSample {
        /// The layer's channels times its positions.
        sample: usize,
        /// The length of the input.
        input: usize,
    },
    /// The prepared layer's arithmetic is not the one that was asked for.
    Arithmetic {
        /// The code that was asked for.
        expected: u8,
        /// The code of the layer's arithmetic.
        found: u8,
    },
    /// There is not one scale for each row, or for each block.
    ScalesLength {
        /// The number of rows or blocks in the input.
        needed: usize,
        /// The length of the scales.
        scales: usize,
    },
    /// This scale of a float layer's quantized output is below 2^-126 or above 2^126.
    OutputScale(f32),
    /// An activation was given weights or biases.
    WeightedActivation,
    /// This floor is above the mean square of some rows of integers, and only a float layer has one.
    Floor(f32),
}

impl Error {
    /// The cause without its numbers, for a `const` or a log that cannot format.
    ///
    /// ```
    /// assert_eq!(dynorm::Error::Alpha(f32::NAN).summary(), "alpha must be finite");
    /// ```
    pub const fn summary(&self) -> &'static str {
        match self {
            Self::NoChannels => "a layer needs at least one channel",
            Self::BiasLength { .. } => "the bias needs one value for each channel",
            Self::PartialRow { .. } => "the input must be a whole number of rows",
            Self::OutputLength { .. } => "the output must be as long as the input",
            Self::ResidualLength { .. } => "the residual must be as long as the input",
            Self::PartOutsideRow { .. } => "the part must end inside its row",
            Self::Eps(_) => "eps must be finite and not negative",
            Self::Alpha(_) => "alpha must be finite",
            Self::Beta(_) => "beta must be finite and positive",
            Self::Shift(_) => "the shift must be finite",
            Self::Gain(_) => "the gain must be finite",
            Self::Scale(_) => "a scale must be finite and positive",
            Self::ZeroPoint(_) => "a zero point must be from -128 to 127 for i8, and 0 otherwise",
            Self::Sample { .. } => "samples must be finite",
            Self::NoSamples => "calibration needs at least one sample",
            Self::WeightLength { .. } => "the weight needs one value for each channel",
            Self::Weight { .. } => "weights must be finite",
            Self::Bias { .. } => "biases must be finite",
            Self::TooManyChannels(_) => "an integer layer has at most 65536 channels",
            Self::Range(_) => "the output scale is too fine to keep the error within one step",
            Self::AddendScale(_) => "an addend's scale must be less than 4096 times the sum's",
            Self::BufferLength { .. } => "the buffer is too short for the prepared layer",
            Self::NotPrepared { .. } => "the words are not a prepared layer",
            Self::Version(_) => "the prepared layer has an unknown format version",
            Self::WrongLayer { .. } => "the words were prepared for another layer",
            Self::WrongTypes { .. } => "the words were prepared for other types",
            Self::Truncated { .. } => "the prepared layer is truncated",
            Self::Corrupt { .. } => "the prepared layer is corrupt",
            Self::Misaligned { .. } => "a prepared layer must start at a multiple of 4 bytes",
            Self::SumQuantization { .. } => "the sum must be quantized as the layer's input is",
            Self::NoFit => "a fit needs samples whose outputs rise with their inputs",
            Self::Groups { .. } => "the number of groups must divide the channels",
            Self::GroupLength { .. } => "a group has no values, or too many",
            Self::PartialSample { .. } => "the input must be a whole number of samples",
            Self::Arithmetic { .. } => "the words were prepared for another arithmetic",
            Self::ScalesLength { .. } => "each row or block needs one scale",
            Self::OutputScale(_) => "the output scale must be from 2^-126 to 2^126",
            Self::WeightedActivation => "an activation has no weights or biases",
            Self::Floor(_) => {
                "an integer layer has no floor, and this one is too high to leave out"
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.summary())?;
        match *self {
            Self::NoChannels | Self::NoSamples | Self::NoFit | Self::WeightedActivation => Ok(()),
            Self::BiasLength { channels, bias: len }
            | Self::WeightLength { channels, weight: len }
            | Self::PartialRow { channels, input: len } => {
                write!(f, ": got {len} values for {channels} channels")
            }
            Self::OutputLength { input, output: len }
            | Self::ResidualLength { input, residual: len } => {
                write!(f, ": got {len} values for an input of {input}")
            }
            Self::PartOutsideRow { channels, first_channel, input } => {
                write!(f, ": got {input} values from channel {first_channel} of {channels}")
            }
            Self::Eps(value)
            | Self::Alpha(value)
            | Self::Beta(value)
            | Self::Shift(value)
            | Self::Gain(value)
            | Self::Scale(value)
            | Self::OutputScale(value)
            | Self::Floor(value)
            | Self::AddendScale(value) => write!(f, ": got {value:?}"),
            Self::ZeroPoint(value) => write!(f, ": got {value}"),
            Self::TooManyChannels(value) => write!(f, ": got {value}"),
            Self::Version(value) => write!(f, ": got {value}"),
            Self::Sample { index, value } => write!(f, ": got {value} at index {index}"),
            Self::Weight { channel, value } | Self::Bias { channel, value } => {
                write!(f, ": got {value} in channel {channel}")
            }
            Self::Range(steps) => {
                write!(f, ": results could reach {steps:?} steps, and 524288 are always accepted")
            }
            Self::BufferLength { needed, words } | Self::Truncated { needed, words } => {
                write!(f, ": got {words} words of {needed}")
            }
            Self::NotPrepared { first_word } => write!(f, ": they start with {first_word:#010x}"),
            Self::WrongLayer { expected, found } => write!(f, ": {found}, not {expected}"),
            Self::WrongTypes { expected, found } => {
                write!(f, ": i{} to i{}, not i{} to i{}", found.0, found.1, expected.0, expected.1)
            }
            Self::Groups { channels, groups } => {
                write!(f, ": got {groups} groups for {channels} channels")
            }
            Self::GroupLength { values, most } => {
                write!(f, ": got {values}, and the limit is {most}")
            }
            Self::PartialSample { sample, input } => {
                write!(f, ": got {input} values for samples of {sample}")
            }
            Self::Arithmetic { expected, found } => write!(f, ": {found}, not {expected}"),
            Self::ScalesLength { needed, scales } => {
                write!(f, ": got {scales} scales for {needed}")
            }
            Self::Corrupt { word } => write!(f, " at word {word}"),
            Self::Misaligned { address } => write!(f, ": got address {address:#x}"),
            Self::SumQuantization { sum, input } => {
                write!(f, ": got scale and zero point {sum:?}, not {input:?}")
            }
        }
    }
}

impl core::error::Error for Error {}

/// Builds a layer at compile time, so that an [`Error`] fails the build.
///
/// `Result::unwrap` is not `const`. This takes its place, and leaves no panic in the program.
///
/// ```
/// use dynorm::{Dyt, const_ok};
///
/// static WEIGHT: [f32; 2] = [1.0, 2.0];
/// static BIAS: [f32; 2] = [0.5, -0.5];
/// static NORM: Dyt = const_ok!(const_ok!(Dyt::new(&WEIGHT, 0.5)).with_bias(&BIAS));
/// ```
///
/// ```compile_fail,E0080
/// use dynorm::{RmsNorm, const_ok};
///
/// // error: eps must be finite and not negative
/// static NORM: RmsNorm = const_ok!(RmsNorm::new(&[1.0, 2.0], -1.0));
/// ```
#[macro_export]
macro_rules! const_ok {
    ($result:expr) => {
        const {
            match $result {
                ::core::result::Result::Ok(value) => value,
                ::core::result::Result::Err(error) => {
                    ::core::panic!("{}", $crate::Error::summary(&error))
                }
            }
        }
    };
}

/// `?` for a `const fn`.
macro_rules! const_try {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

pub(crate) use const_try;
