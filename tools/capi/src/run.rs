//! What a function that runs a layer checks, whatever its kernel.

use crate::buffers::Buffers;
use crate::memory::{self, Region};
use crate::status::{Status, require};
use crate::types::{F32, FloatType, GroupedLayer, Layer, Tensor};
use core::hint::black_box;
use core::slice;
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
    pointer: *const (impl Into<GroupedLayer> + Copy),
    buffers: B,
    kernel: kernel!(Description<'static, W>, B::Slices),
) -> Status {
    // SAFETY: the caller vouches for each pointer, and both kinds of struct start with a `Layer`.
    Status::of(
        #[inline(always)]
        || unsafe {
            let layer: GroupedLayer = memory::read(pointer)?.into();
            let (slices, written) = buffers.borrow()?;
            let channels = layer.layer.channels;
            require(layer.layer.kind == kind as u32, Status::WrongLayer)?;
            require(channels <= GroupedLayer::MOST_CHANNELS, Status::Channels)?;
            // A loop that the compiler cannot unroll halves the flash of these checks.
            let tensors = (*pointer.cast::<Layer>()).tensors.as_ptr_range();
            let mut next = black_box(tensors.start);
            loop {
                let Tensor { data, r#type, .. } = *next;
                if !data.is_null() {
                    require(r#type == W::TYPE, Status::WrongTypes)?;
                    Region::of(data.cast::<W>(), channels)?.apart_from(written.as_ref())?;
                }
                next = next.add(1);
                if next == tensors.end {
                    break;
                }
            }
            let [weight, bias] = layer.layer.tensors.map(|Tensor { data, .. }| {
                (!data.is_null()).then(|| slice::from_raw_parts(data.cast(), channels))
            });
            require(weight.is_some() || W::TYPE == F32, Status::NullPointer)?;
            kernel(&Description { formula: layer.formula(kind)?, channels, weight, bias }, slices)
        },
    )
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

/// For a call that has nothing but its buffers.
///
/// # Safety
/// The header's rules.
#[inline(always)]
pub(crate) unsafe fn buffers<B: Buffers>(
    buffers: B,
    kernel: impl FnOnce(B::Slices) -> Result<(), Error>,
) -> Status {
    // SAFETY: the caller vouches for each pointer.
    Status::of(|| kernel(unsafe { buffers.borrow() }?.0).map_err(|_| Status::Length))
}
