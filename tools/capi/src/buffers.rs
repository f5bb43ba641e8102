//! A call's input and output. Each form has its own functions, so a program links only those it uses.

use crate::memory::{self, Region};
use crate::status::Status;
use core::slice;
use dynorm::Layer;

/// How a function runs a layer.
pub(crate) trait Form<In: Copy, Out: Copy> {
    /// # Safety
    /// A pointer that is aligned and not null must point to `len` values, for this call alone, and
    /// `output` must have passed `Region::of`.
    unsafe fn run(
        layer: &impl Layer<In, Out>,
        input: *const In,
        output: *mut Out,
        len: usize,
        written: Region,
    ) -> Result<(), Status>;
}

pub(crate) struct OutOfPlace<const CHANNELS_FIRST: bool>;
pub(crate) type Apart = OutOfPlace<false>;
pub(crate) type ChannelsFirst = OutOfPlace<true>;
/// It ignores `input`.
pub(crate) struct InPlace;

impl<In: Copy, Out: Copy, const CHANNELS_FIRST: bool> Form<In, Out> for OutOfPlace<CHANNELS_FIRST> {
    #[inline(always)]
    unsafe fn run(
        layer: &impl Layer<In, Out>,
        input: *const In,
        output: *mut Out,
        len: usize,
        written: Region,
    ) -> Result<(), Status> {
        // SAFETY: the output is checked, and `borrow` checks the input and that the two are apart.
        let (input, output) = unsafe {
            (memory::borrow(input, len, written)?, slice::from_raw_parts_mut(output, len))
        };
        match CHANNELS_FIRST {
            true => layer.forward_channels_first(input, output),
            false => layer.forward(input, output),
        }
        .map_err(|_| Status::Length)
    }
}

impl<T: Copy> Form<T, T> for InPlace {
    #[inline(always)]
    unsafe fn run(
        layer: &impl Layer<T>,
        _: *const T,
        values: *mut T,
        len: usize,
        _: Region,
    ) -> Result<(), Status> {
        // SAFETY: the buffer is checked.
        layer
            .forward_in_place(unsafe { slice::from_raw_parts_mut(values, len) })
            .map_err(|_| Status::Length)
    }
}
