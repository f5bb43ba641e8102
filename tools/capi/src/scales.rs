//! How C asks for the scales of a float layer's i8 output.

use crate::memory::Region;
use crate::prepare::dynorm_quantization;
use crate::status::Status;
use core::slice;
use dynorm::quant::{Quantization, Scales};

/// Where the scales of a `_to_i8` function come from.
pub type dynorm_scales_kind = u32;
/// One scale and zero point for all. Results saturate, and NaN gives the zero point.
pub const DYNORM_SCALES_GIVEN: dynorm_scales_kind = 1;
/// The call finds a scale for each row. A GroupNorm has a row for each position.
pub const DYNORM_SCALES_PER_ROW: dynorm_scales_kind = 2;
/// The call finds a scale for each block of a row, as llama.cpp's Q8_0 has.
pub const DYNORM_SCALES_PER_BLOCK: dynorm_scales_kind = 3;

/// The length of a block. A row's last one may be shorter.
pub const DYNORM_BLOCK_LEN: usize = 32;
// cbindgen needs the literal.
const _: () = assert!(DYNORM_BLOCK_LEN == Scales::BLOCK);

/// The scales of a `_to_i8` function. A kind ignores the fields of the others.
///
/// A scale that is found is symmetric, `real = scale * q`, and takes the largest magnitude of its values
/// to 127. It is 0 if all of them are, and otherwise at least 2^-126. If one of them is NaN or infinite,
/// so is the scale, and each `q` is 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dynorm_scales {
    /// Whether they are given or found.
    pub kind: dynorm_scales_kind,
    /// Its scale must be from 2^-126 to 2^126.
    pub given: dynorm_quantization,
    /// The call stores the scales that it finds here, row after row.
    pub found: *mut f32,
    /// The length of `found`: exactly the number of rows, or of blocks.
    pub count: usize,
}

impl dynorm_scales {
    /// Fails if the call would store scales in the region.
    #[inline(always)]
    pub(crate) fn spare(&self, region: Region) -> Result<(), Status> {
        match self.kind {
            DYNORM_SCALES_PER_ROW | DYNORM_SCALES_PER_BLOCK => {
                Region::of(self.found, self.count)?.apart_from(region)
            }
            _ => Ok(()),
        }
    }

    /// # Safety
    /// `spare` must have passed for all else that the call touches, and a kind that uses `found` must
    /// have `count` values there, for this call alone.
    #[inline(always)]
    pub(crate) unsafe fn borrow<'a>(&self) -> Result<Scales<'a>, Status> {
        // SAFETY: the caller's promise.
        let found = || unsafe { slice::from_raw_parts_mut(self.found, self.count) };
        match self.kind {
            DYNORM_SCALES_GIVEN => {
                Ok(Scales::Given(Quantization::new(self.given.scale, self.given.zero_point)?))
            }
            DYNORM_SCALES_PER_ROW => Ok(Scales::PerRow(found())),
            DYNORM_SCALES_PER_BLOCK => Ok(Scales::PerBlock(found())),
            _ => Err(Status::Quantization),
        }
    }
}
