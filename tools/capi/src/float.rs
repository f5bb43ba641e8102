//! Running a float layer.

use crate::buffers::{Form, Residual, ToI8};
use crate::layer::{Build, Description, Element, dynorm_tensor};
use crate::memory::{self, Region};
use crate::scales::dynorm_scales;
use crate::status::{Status, require};
use dynorm::Float;
use dynorm::quant::ForwardQuantized;

/// # Safety
/// The header's rules.
#[inline(always)]
pub(crate) unsafe fn float<T, L: Build, Out>(
    form: impl Form<T, Out, L>,
    layer: *const impl Description,
    input: *const T,
    output: *mut Out,
    len: usize,
) -> Status {
    // SAFETY: the caller vouches for each pointer.
    Status::of(|| unsafe {
        let (whole, written) = (memory::read(layer)?.grouped(), Region::of(output, len)?);
        let layer = &whole.layer;
        require(layer.kind == L::KIND, Status::WrongLayer)?;
        let channels = layer.channels;
        let built = L::build(&whole, || {
            let arrays =
                [values(layer.weight, channels, written)?, values(layer.bias, channels, written)?];
            for array in arrays.into_iter().flatten() {
                form.spares(len, Region::holding(array))?;
            }
            Ok(arrays)
        })?;
        form.run(&built, (input, output, len, written))
    })
}

/// One copy serves the functions with and without a residual, as the library's kernel does.
///
/// # Safety
/// The header's rules.
#[inline(never)]
pub(crate) unsafe fn float_to_i8<T: Float, L: Build + ForwardQuantized<T>>(
    layer: *const impl Description,
    input: *const T,
    residual: Option<Residual<T>>,
    output: *mut i8,
    scales: *const dynorm_scales,
    len: usize,
) -> Status {
    // SAFETY: the caller vouches for each pointer.
    unsafe {
        match memory::read(scales) {
            Ok(scales) => float::<T, L, i8>(ToI8(residual, &scales), layer, input, output, len),
            Err(status) => status,
        }
    }
}

#[inline(always)]
unsafe fn values<W: Element>(
    tensor: dynorm_tensor,
    len: usize,
    written: Region,
) -> Result<Option<&'static [W]>, Status> {
    if tensor.data.is_null() {
        return Ok(None);
    }
    require(tensor.r#type == W::TYPE, Status::WrongTypes)?;
    // SAFETY: the caller vouches for `len` values of the tensor's type, and keeps them for one call.
    unsafe { memory::borrow(tensor.data.cast(), len, written) }.map(Some)
}
