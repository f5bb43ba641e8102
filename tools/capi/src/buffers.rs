//! A call's buffers, from pointers to slices.

use crate::memory::{self, Region};
use crate::status::Status;
use crate::types::{self, SCALES_GIVEN, SCALES_PER_BLOCK, SCALES_PER_ROW};
use core::slice;
use dynorm::quant::{Quantization, Scales};

/// The pointers of one form, and their length.
pub(crate) trait Buffers {
    /// The same as slices, which must not outlive the call.
    type Slices;
    /// The regions that the call writes.
    type Written: AsRef<[Region]>;

    /// Checks the pointers, and that nothing which is written overlaps another buffer.
    ///
    /// # Safety
    /// A pointer that is aligned and not null points to as many values as it should, for this call alone.
    unsafe fn borrow(self) -> Result<(Self::Slices, Self::Written), Status>;
}

/// An input and an output.
pub(crate) struct Apart<In, Out>(pub(crate) *const In, pub(crate) *mut Out, pub(crate) usize);

impl<In: 'static, Out: 'static> Buffers for Apart<In, Out> {
    type Slices = (&'static [In], &'static mut [Out]);
    type Written = [Region; 1];

    #[inline(always)]
    unsafe fn borrow(self) -> Result<(Self::Slices, [Region; 1]), Status> {
        let Self(input, output, len) = self;
        let written = [Region::of(output, len)?];
        // SAFETY: the output is checked, and `borrow` checks the input and that the two are apart.
        unsafe {
            Ok((
                (memory::borrow(input, len, &written)?, slice::from_raw_parts_mut(output, len)),
                written,
            ))
        }
    }
}

pub(crate) struct InPlace<T>(pub(crate) *mut T, pub(crate) usize);

impl<T: 'static> Buffers for InPlace<T> {
    type Slices = &'static mut [T];
    type Written = [Region; 1];

    #[inline(always)]
    unsafe fn borrow(self) -> Result<(Self::Slices, [Region; 1]), Status> {
        let written = [Region::of(self.0, self.1)?];
        // SAFETY: the buffer is checked.
        Ok((unsafe { slice::from_raw_parts_mut(self.0, self.1) }, written))
    }
}

/// A residual beside the input and the output.
pub(crate) struct Residual<In, Out>(pub(crate) *mut In, pub(crate) Apart<In, Out>);

impl<In: 'static, Out: 'static> Buffers for Residual<In, Out> {
    type Slices = (&'static [In], &'static mut [In], &'static mut [Out]);
    type Written = [Region; 2];

    #[inline(always)]
    unsafe fn borrow(self) -> Result<(Self::Slices, [Region; 2]), Status> {
        // SAFETY: the caller's promise.
        let ((input, output), [written]) = unsafe { self.1.borrow() }?;
        // SAFETY: the caller's promise.
        let sum =
            unsafe { memory::borrow_mut(self.0, input.len(), &[written, Region::holding(input)]) }?;
        let written = [written, Region::holding(sum)];
        Ok(((input, sum, output), written))
    }
}

/// The first channel of a part of a row, and its buffers.
pub(crate) struct Part<B>(pub(crate) usize, pub(crate) B);

impl<B: Buffers> Buffers for Part<B> {
    type Slices = (usize, B::Slices);
    type Written = B::Written;

    #[inline(always)]
    unsafe fn borrow(self) -> Result<(Self::Slices, B::Written), Status> {
        // SAFETY: the caller's promise.
        unsafe { self.1.borrow() }.map(|(slices, written)| ((self.0, slices), written))
    }
}

/// From floats to i8, perhaps with a residual.
pub(crate) struct ToI8<T>(
    pub(crate) Option<*mut T>,
    pub(crate) Apart<T, i8>,
    pub(crate) *const types::Scales,
);

impl<T: 'static> Buffers for ToI8<T> {
    type Slices = (&'static [T], Option<&'static mut [T]>, &'static mut [i8], Scales<'static>);
    type Written = [Region; 3];

    // All layers share these checks, which keeps the build short.
    #[inline(never)]
    unsafe fn borrow(self) -> Result<(Self::Slices, [Region; 3]), Status> {
        let Self(residual, apart, scales) = self;
        // SAFETY: the caller's promise. Each buffer is checked, and apart from those before it.
        unsafe {
            let types::Scales { kind, given, found, count } = memory::read(scales)?;
            let ((input, output), [written]) = apart.borrow()?;
            let mut others = [written, Region::NONE, Region::holding(input)];
            let sum = match residual {
                Some(sum) => Some(memory::borrow_mut(sum, input.len(), &others)?),
                None => None,
            };
            others[1] = sum.as_deref().map_or(Region::NONE, Region::holding);
            let (scales, of_scales) = match kind {
                SCALES_GIVEN => {
                    (Scales::Given(Quantization::new(given.scale, given.zero_point)?), Region::NONE)
                }
                SCALES_PER_ROW | SCALES_PER_BLOCK => {
                    let found = memory::borrow_mut(found, count, &others)?;
                    let region = Region::holding(found);
                    (
                        if kind == SCALES_PER_ROW {
                            Scales::PerRow(found)
                        } else {
                            Scales::PerBlock(found)
                        },
                        region,
                    )
                }
                _ => return Err(Status::Quantization),
            };
            Ok(((input, sum, output, scales), [written, others[1], of_scales]))
        }
    }
}
