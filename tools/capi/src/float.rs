//! Running a float layer.

use crate::buffers::Form;
use crate::layer::{Build, Description, Element, dynorm_tensor};
use crate::memory::{self, Region};
use crate::status::{Status, require};

/// # Safety
/// The header's rules.
#[inline(always)]
pub(crate) unsafe fn float<T, L: Build>(
    form: impl Form<T, T, L>,
    layer: *const impl Description,
    input: *const T,
    output: *mut T,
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
