//! The status codes.

use core::ffi::c_char;
use dynorm::Error;

/// Defines the codes from their numbers and texts. The header says what each means.
macro_rules! codes {
    ($($name:ident = $number:literal $text:literal,)*) => {
        /// `dynorm_status`
        #[repr(i32)]
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Status {
            $($name = $number,)*
        }

        #[unsafe(no_mangle)]
        extern "C" fn dynorm_status_text(status: i32) -> *const c_char {
            match status {
                $($number => $text.as_ptr(),)*
                _ => c"unknown status".as_ptr(),
            }
        }
    };
}

codes! {
    Ok = 0 c"success",
    NullPointer = 1 c"a pointer is null",
    Misaligned = 2 c"a pointer is misaligned",
    Overlap = 3 c"buffers overlap",
    Length = 4 c"a length does not match whole rows in memory",
    Channels = 5 c"there are no channels, or too many",
    Parameter = 6 c"eps, alpha, beta, shift or gain is out of range",
    Quantization = 7 c"a scale, its kind or a zero point is invalid or mismatched",
    NotFinite = 8 c"a weight or a bias is not finite",
    Range = 9 c"the output scale is too fine",
    Capacity = 10 c"the buffer is too short for the prepared layer",
    WrongLayer = 11 c"the kind of layer does not match",
    WrongTypes = 12 c"the types do not match",
    NotPrepared = 13 c"the words are not a prepared layer",
    Version = 14 c"the prepared layer has an unknown format version",
    Truncated = 15 c"the prepared layer is truncated",
    Corrupt = 16 c"the prepared layer is corrupt",
    NoKernel = 17 c"the kernel for this layer and type is not registered",
    Groups = 18 c"the groups do not divide the channels, or are empty or too long",
    Arithmetic = 19 c"the arithmetic does not match",
}

impl Status {
    /// The barrier keeps one way out. Without it, each check gets its own copy of the epilogue.
    #[inline(always)]
    pub(crate) fn of(work: impl FnOnce() -> Result<(), Self>) -> Self {
        core::hint::black_box(work().err().unwrap_or(Self::Ok))
    }
}

/// Without the hint, the compiler takes what follows a dozen checks for cold, and does not inline it.
#[inline(always)]
pub(crate) fn require(holds: bool, otherwise: Status) -> Result<(), Status> {
    if holds {
        return Ok(());
    }
    core::hint::cold_path();
    Err(otherwise)
}

impl From<Error> for Status {
    /// Inlined, so that each caller keeps only the codes that it can get.
    #[inline(always)]
    fn from(error: Error) -> Self {
        match error {
            Error::NoChannels | Error::TooManyChannels(_) => Self::Channels,
            Error::Eps(_) | Error::Alpha(_) | Error::Beta(_) | Error::Shift(_) | Error::Gain(_) => {
                Self::Parameter
            }
            Error::Groups { .. } | Error::GroupLength { .. } => Self::Groups,
            Error::Scale(_) | Error::ZeroPoint(_) => Self::Quantization,
            Error::Weight { .. } | Error::Bias { .. } => Self::NotFinite,
            Error::PartialSample { .. } | Error::WeightLength { .. } => Self::Length,
            Error::Range(_) => Self::Range,
            Error::BufferLength { .. } => Self::Capacity,
            Error::WrongLayer { .. } | Error::WeightedActivation => Self::WrongLayer,
            Error::WrongTypes { .. } => Self::WrongTypes,
            Error::NotPrepared { .. } => Self::NotPrepared,
            Error::Version(_) => Self::Version,
            Error::Truncated { .. } => Self::Truncated,
            Error::Arithmetic { .. } => Self::Arithmetic,
            // Of the others, building, loading and preparing can give only this one.
            _ => Self::Corrupt,
        }
    }
}
