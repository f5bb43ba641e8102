//! What a function that runs a layer checks, whatever its kernel.

use crate::buffers::Buffers;
use crate::memory::{self, Region};
use crate::status::{Status, require};
use crate::types::{F32, FloatType, GroupedLayer, Tensor};
use dynorm::quant::Header;
use dynorm::{Description, Error, Kind};

/// What runs one form of one layer, from its description or its header. As a pointer, it lets all layers
/// share one copy of their checks.
#[cfg(not(target_os = "none"))]
macro_rules! kernel {
    ($source:ty, $slices:ty) => { fn(&$source, $slices) -> Result<(), Status> };
}

#[cfg(target_os = "none")]
macro_rules! kernel {
    ($source:ty, $slices:ty) => { impl FnOnce(&$source, $slices) -> Result<(), Status> };
}

/// The layer `L` of a description or a header.
#[cfg_attr(target_os = "none", inline(always))]
#[cfg_attr(not(target_os = "none"), inline(never))]
pub(crate) fn build<L: TryFrom<Source, Error = Error>, Source: Copy>(
    source: &Source,
) -> Result<L, Status> {
    Ok(L::try_from(*source)?)
}

/// # Safety
/// The header's rules.
#[cfg_attr(target_os = "none", inline(always))]
#[cfg_attr(not(target_os = "none"), inline(never))]
pub(crate) unsafe fn floats<W: FloatType, B: Buffers>(
    kind: Kind,
    layer: *const (impl Into<GroupedLayer> + Copy),
    buffers: B,
    kernel: kernel!(Description<'static, W>, B::Slices),
) -> Status {
    // SAFETY: the caller vouches for each pointer.
    Status::of(
        #[inline(always)]
        || unsafe {
            let layer: GroupedLayer = memory::read(layer)?.into();
            let (slices, written) = buffers.borrow()?;
            let channels = layer.layer.channels;
            require(layer.layer.kind == kind as u32, Status::WrongLayer)?;
            require(channels <= GroupedLayer::MOST_CHANNELS, Status::Channels)?;
            let weight = values(layer.layer.weight, channels, written.as_ref())?;
            let bias = values(layer.layer.bias, channels, written.as_ref())?;
            require(weight.is_some() || W::TYPE == F32, Status::NullPointer)?;
            kernel(&Description { formula: layer.formula(kind)?, channels, weight, bias }, slices)
        },
    )
}

/// # Safety
/// A pointer that is aligned and not null points to `len` values of the tensor's type, for one call.
#[inline(always)]
unsafe fn values<W: FloatType>(
    tensor: Tensor,
    len: usize,
    written: &[Region],
) -> Result<Option<&'static [W]>, Status> {
    if tensor.data.is_null() {
        return Ok(None);
    }
    require(tensor.r#type == W::TYPE, Status::WrongTypes)?;
    // SAFETY: passed on from the caller.
    unsafe { memory::borrow(tensor.data.cast(), len, written) }.map(Some)
}

/// # Safety
/// The header's rules.
#[cfg_attr(target_os = "none", inline(always))]
#[cfg_attr(not(target_os = "none"), inline(never))]
pub(crate) unsafe fn integers<B: Buffers>(
    words: *const u32,
    word_count: usize,
    buffers: B,
    kernel: kernel!(Header<'static>, B::Slices),
) -> Status {
    // SAFETY: the caller vouches for each pointer.
    Status::of(
        #[inline(always)]
        || unsafe {
            let (slices, written) = buffers.borrow()?;
            kernel(&Header::read(memory::borrow(words, word_count, written.as_ref())?)?, slices)
        },
    )
}
