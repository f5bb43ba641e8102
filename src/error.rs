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
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.summary())?;
        match *self {
            Self::NoChannels => Ok(()),
            Self::BiasLength { channels, bias: len }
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
            | Self::Gain(value) => write!(f, ": got {value:?}"),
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
