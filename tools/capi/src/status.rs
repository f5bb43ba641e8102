//! The status codes.

use core::ffi::{CStr, c_char};
use dynorm::Error;

/// What a call returns. One that fails has written nothing. The numbers never change.
#[repr(i32)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum dynorm_status {
    /// Success.
    Ok = 0,
    /// A pointer is null.
    NullPointer = 1,
    /// A pointer is not aligned for its type.
    Misaligned = 2,
    /// What the call writes overlaps something else that it reads or writes.
    Overlap = 3,
    /// The length is not a whole number of rows or samples, or is beyond the address space. Or there
    /// is not one scale for each row or block.
    Length = 4,
    /// There are no channels, or more than memory holds, or more than 65,536 to prepare.
    Channels = 5,
    /// eps is negative, beta is not positive, or a scalar is not finite.
    Parameter = 6,
    /// A scale is not positive and finite, or a zero point does not suit its type, or either is not
    /// the one that an operator was prepared for. Or the kind of scales is unknown, or a given scale is
    /// outside 2^-126 to 2^126.
    Quantization = 7,
    /// A weight or a bias to prepare is not finite.
    NotFinite = 8,
    /// The output scale is too fine to keep the error within one step.
    Range = 9,
    /// The buffer is too short for the prepared layer.
    Capacity = 10,
    /// The kind of layer is unknown, or is not the function's.
    WrongLayer = 11,
    /// A type is unknown, or is not the function's.
    WrongTypes = 12,
    /// The words are not a prepared layer.
    NotPrepared = 13,
    /// The words have a format version that this release does not know.
    Version = 14,
    /// The words end too soon.
    Truncated = 15,
    /// A word has a reserved bit set, or is out of its range.
    Corrupt = 16,
    /// None of the kernels that were listed runs this operator.
    NoKernel = 17,
    /// The groups do not divide the channels, or a group has no values or too many.
    Groups = 18,
    /// The words were prepared for another arithmetic than the function's.
    Arithmetic = 19,
}

pub(crate) use dynorm_status as Status;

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
            Error::PartialRow { .. } => Self::Length,
            Error::TooManyChannels(_) => Self::Channels,
            Error::GroupLength { .. } => Self::Groups,
            Error::Scale(_) | Error::ZeroPoint(_) => Self::Quantization,
            Error::Weight { .. } | Error::Bias { .. } => Self::NotFinite,
            Error::Range(_) => Self::Range,
            Error::BufferLength { .. } => Self::Capacity,
            Error::WrongLayer { .. } => Self::WrongLayer,
            Error::WrongTypes { .. } => Self::WrongTypes,
            Error::NotPrepared { .. } => Self::NotPrepared,
            Error::Version(_) => Self::Version,
            Error::Truncated { .. } => Self::Truncated,
            Error::Arithmetic { .. } => Self::Arithmetic,
            // Of the others, running, loading and preparing can give only this one.
            _ => Self::Corrupt,
        }
    }
}

/// A short text for a status. It is never null.
#[unsafe(no_mangle)]
pub extern "C" fn dynorm_status_text(status: i32) -> *const c_char {
    const TEXTS: [(Status, &CStr); 20] = [
        (Status::Ok, c"success"),
        (Status::NullPointer, c"a pointer is null"),
        (Status::Misaligned, c"a pointer is misaligned"),
        (Status::Overlap, c"buffers overlap"),
        (Status::Length, c"a length does not match whole rows in memory"),
        (Status::Channels, c"there are no channels, or too many"),
        (Status::Parameter, c"eps, alpha, beta, shift or gain is out of range"),
        (Status::Quantization, c"a scale, its kind or a zero point is invalid or mismatched"),
        (Status::NotFinite, c"a weight or a bias is not finite"),
        (Status::Range, c"the output scale is too fine"),
        (Status::Capacity, c"the buffer is too short for the prepared layer"),
        (Status::WrongLayer, c"the kind of layer does not match"),
        (Status::WrongTypes, c"the types do not match"),
        (Status::NotPrepared, c"the words are not a prepared layer"),
        (Status::Version, c"the prepared layer has an unknown format version"),
        (Status::Truncated, c"the prepared layer is truncated"),
        (Status::Corrupt, c"the prepared layer is corrupt"),
        (Status::NoKernel, c"the kernel for this layer and type is not registered"),
        (Status::Groups, c"the groups do not divide the channels, or are empty or too long"),
        (Status::Arithmetic, c"the arithmetic does not match"),
    ];
    let known = TEXTS.iter().find(|(code, _)| *code as i32 == status);
    known.map_or(c"unknown status", |(_, text)| text).as_ptr()
}
