//! A call's input and output. Each form has its own functions, so a program links only those it uses.

use crate::memory::{self, Region};
use crate::scales::dynorm_scales;
use crate::status::Status;
use core::slice;
use dynorm::quant::{ForwardQuantized, Scales};
use dynorm::{ElementWise, Error, Float, Layer};

/// A call's input and output, their length, and the output's region.
pub(crate) type Buffers<In, Out> = (*const In, *mut Out, usize, Region);

/// How a function runs the layer `L`, with the arguments that only this form has.
pub(crate) trait Form<In, Out, L>: Copy {
    /// Fails if the form writes, apart from its output, to the region that is `read`.
    #[inline(always)]
    fn spares(self, _len: usize, _read: Region) -> Result<(), Status> {
        Ok(())
    }

    /// # Safety
    /// A pointer that is aligned and not null must point to `len` values, for this call alone, and
    /// the output must have passed `Region::of`.
    unsafe fn run(self, layer: &L, buffers: Buffers<In, Out>) -> Result<(), Status>;
}

#[derive(Clone, Copy)]
pub(crate) struct Apart;
#[derive(Clone, Copy)]
pub(crate) struct ChannelsFirst;
/// It ignores the input.
#[derive(Clone, Copy)]
pub(crate) struct InPlace;
#[derive(Clone, Copy)]
pub(crate) struct Residual<T>(pub(crate) *mut T);
/// The first channel, and [`Apart`] or [`InPlace`].
#[derive(Clone, Copy)]
pub(crate) struct Part<F>(pub(crate) usize, pub(crate) F);
/// From floats to i8, with or without a residual.
#[derive(Clone, Copy)]
pub(crate) struct ToI8<'a, T>(pub(crate) Option<Residual<T>>, pub(crate) &'a dynorm_scales);

/// # Safety
/// As for [`Form::run`].
#[inline(always)]
unsafe fn apart<'a, In, Out>(
    (input, output, len, written): Buffers<In, Out>,
) -> Result<(&'a [In], &'a mut [Out]), Status> {
    // SAFETY: the output is checked, and `borrow` checks the input and that the two are apart.
    unsafe { Ok((memory::borrow(input, len, written)?, slice::from_raw_parts_mut(output, len))) }
}

impl<In: Copy, Out: Copy, L: Layer<In, Out>> Form<In, Out, L> for Apart {
    #[inline(always)]
    unsafe fn run(self, layer: &L, buffers: Buffers<In, Out>) -> Result<(), Status> {
        // SAFETY: the caller's promise.
        let (input, output) = unsafe { apart(buffers)? };
        layer.forward(input, output).map_err(|_| Status::Length)
    }
}

impl<In: Copy, Out: Copy, L: Layer<In, Out>> Form<In, Out, L> for ChannelsFirst {
    #[inline(always)]
    unsafe fn run(self, layer: &L, buffers: Buffers<In, Out>) -> Result<(), Status> {
        // SAFETY: the caller's promise.
        let (input, output) = unsafe { apart(buffers)? };
        layer.forward_channels_first(input, output).map_err(|_| Status::Length)
    }
}

impl<T: Copy, L: Layer<T>> Form<T, T, L> for InPlace {
    #[inline(always)]
    unsafe fn run(self, layer: &L, (_, values, len, _): Buffers<T, T>) -> Result<(), Status> {
        // SAFETY: the buffer is checked.
        let values = unsafe { slice::from_raw_parts_mut(values, len) };
        layer.forward_in_place(values).map_err(|_| Status::Length)
    }
}

impl<In: Copy, Out: Copy, L: Layer<In, Out>> Form<In, Out, L> for Residual<In> {
    #[inline(always)]
    fn spares(self, len: usize, read: Region) -> Result<(), Status> {
        Region::of(self.0, len)?.apart_from(read)
    }

    #[inline(always)]
    unsafe fn run(self, layer: &L, buffers: Buffers<In, Out>) -> Result<(), Status> {
        let (input, _, len, written) = buffers;
        let sum = Region::of(self.0, len)?;
        sum.apart_from(written)?;
        sum.apart_from(Region::of(input, len)?)?;
        // SAFETY: the caller's promise, and all three are checked and apart.
        let ((input, output), sum) =
            unsafe { (apart(buffers)?, slice::from_raw_parts_mut(self.0, len)) };
        layer.forward_residual(input, sum, output).map_err(|_| Status::Length)
    }
}

impl<In: Copy, Out: Copy, L: ElementWise<In, Out>> Form<In, Out, L> for Part<Apart> {
    #[inline(always)]
    unsafe fn run(self, layer: &L, buffers: Buffers<In, Out>) -> Result<(), Status> {
        // SAFETY: the caller's promise.
        let (input, output) = unsafe { apart(buffers)? };
        layer.forward_part(self.0, input, output).map_err(|_| Status::Length)
    }
}

impl<T: Copy, L: ElementWise<T>> Form<T, T, L> for Part<InPlace> {
    #[inline(always)]
    unsafe fn run(self, layer: &L, (_, values, len, _): Buffers<T, T>) -> Result<(), Status> {
        // SAFETY: the buffer is checked.
        let values = unsafe { slice::from_raw_parts_mut(values, len) };
        layer.forward_part_in_place(self.0, values).map_err(|_| Status::Length)
    }
}

/// The input, the residual, the output and the scales.
type Borrowed<'a, T> = (&'a [T], Option<&'a mut [T]>, &'a mut [i8], Scales<'a>);

impl<T: Float> ToI8<'_, T> {
    /// All layers share these checks, which keeps the build short.
    ///
    /// # Safety
    /// As for [`Form::run`].
    #[inline(never)]
    unsafe fn borrow<'a>(self, buffers: Buffers<T, i8>) -> Result<Borrowed<'a, T>, Status> {
        let (Self(residual, scales), (input, _, len, written)) = (self, buffers);
        let read = Region::of(input, len)?;
        scales.spare(written)?;
        scales.spare(read)?;
        if let Some(Residual(sum)) = residual {
            let sum = Region::of(sum, len)?;
            sum.apart_from(written)?;
            sum.apart_from(read)?;
            scales.spare(sum)?;
        }
        // SAFETY: the caller's promise, and all four are checked and apart.
        unsafe {
            let (input, output) = apart(buffers)?;
            let sum = residual.map(|sum| slice::from_raw_parts_mut(sum.0, len));
            Ok((input, sum, output, scales.borrow()?))
        }
    }
}

impl<T: Float, L: ForwardQuantized<T>> Form<T, i8, L> for ToI8<'_, T> {
    #[inline(always)]
    fn spares(self, len: usize, read: Region) -> Result<(), Status> {
        self.0.map_or(Ok(()), |sum| Form::<T, T, L>::spares(sum, len, read))?;
        self.1.spare(read)
    }

    #[inline(always)]
    unsafe fn run(self, layer: &L, buffers: Buffers<T, i8>) -> Result<(), Status> {
        // SAFETY: the caller's promise.
        let (input, sum, output, scales) = unsafe { self.borrow(buffers)? };
        let result = match sum {
            Some(sum) => layer.forward_residual_quantized(input, sum, output, scales),
            None => layer.forward_quantized(input, output, scales),
        };
        result.map_err(|error| match error {
            Error::OutputScale(_) => Status::Quantization,
            _ => Status::Length,
        })
    }
}
