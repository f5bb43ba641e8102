//! Preparing an integer layer on the device.

use crate::layer::*;
use crate::memory::{self, Region};
use crate::status::{Status, dynorm_status};
use dynorm::quant::{Quantization, Recipe, Tensor};
use dynorm::{Derf, DyIsru, Dyt, Error, Integer, LayerNorm, Output, RmsNorm, bf16, f16};
use dynorm::{GroupNorm, GroupedLayerNorm, GroupedRmsNorm};

/// What the integers of an activation stand for: `scale * (q - zero_point)`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dynorm_quantization {
    /// The size of one step.
    pub scale: f32,
    /// Any `int8_t` for i8, and 0 for i16.
    pub zero_point: i32,
}

/// Prepares a layer from i8 to i8, for either tier. It writes `DYNORM_PREPARED_LEN` words, the same on
/// every machine, and borrows nothing. `capacity` is the number of words at `words`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_i8(
    layer: *const dynorm_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe { version_1::<i8, i8>(layer, [input, output], words, capacity) })
}

/// As `dynorm_prepare_i8`, from i16 to i16.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_i16(
    layer: *const dynorm_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe { version_1::<i16, i16>(layer, [input, output], words, capacity) })
}

/// As `dynorm_prepare_i8`, from i16 to i8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_i16_i8(
    layer: *const dynorm_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe { version_1::<i16, i8>(layer, [input, output], words, capacity) })
}

/// As `dynorm_prepare_i8`, for a layer with groups, each of at most 65,536 values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_grouped_i8(
    layer: *const dynorm_grouped_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe { version_1::<i8, i8>(layer, [input, output], words, capacity) })
}

/// As `dynorm_prepare_i16`, for a layer with groups, each of at most 65,536 values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_grouped_i16(
    layer: *const dynorm_grouped_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe { version_1::<i16, i16>(layer, [input, output], words, capacity) })
}

/// As `dynorm_prepare_i16_i8`, for a layer with groups, each of at most 65,536 values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_grouped_i16_i8(
    layer: *const dynorm_grouped_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe { version_1::<i16, i8>(layer, [input, output], words, capacity) })
}

/// As `dynorm_prepare_i8`, in format version 2, which is faster and often smaller. It stores the number of
/// words that it wrote in `word_count`, which is at most `DYNORM_PREPARED_LEN`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_i8_v2(
    layer: *const dynorm_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
    word_count: *mut usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe {
        version_2::<i8, i8>(layer, [input, output], words, capacity, word_count)
    })
}

/// As `dynorm_prepare_i16`, in format version 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_i16_v2(
    layer: *const dynorm_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
    word_count: *mut usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe {
        version_2::<i16, i16>(layer, [input, output], words, capacity, word_count)
    })
}

/// As `dynorm_prepare_i16_i8`, in format version 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_i16_i8_v2(
    layer: *const dynorm_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
    word_count: *mut usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe {
        version_2::<i16, i8>(layer, [input, output], words, capacity, word_count)
    })
}

/// As `dynorm_prepare_grouped_i8`, in format version 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_grouped_i8_v2(
    layer: *const dynorm_grouped_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
    word_count: *mut usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe {
        version_2::<i8, i8>(layer, [input, output], words, capacity, word_count)
    })
}

/// As `dynorm_prepare_grouped_i16`, in format version 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_grouped_i16_v2(
    layer: *const dynorm_grouped_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
    word_count: *mut usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe {
        version_2::<i16, i16>(layer, [input, output], words, capacity, word_count)
    })
}

/// As `dynorm_prepare_grouped_i16_i8`, in format version 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dynorm_prepare_grouped_i16_i8_v2(
    layer: *const dynorm_grouped_layer,
    input: dynorm_quantization,
    output: dynorm_quantization,
    words: *mut u32,
    capacity: usize,
    word_count: *mut usize,
) -> dynorm_status {
    // SAFETY: the caller keeps the header's rules.
    Status::of(|| unsafe {
        version_2::<i16, i8>(layer, [input, output], words, capacity, word_count)
    })
}

unsafe fn version_1<In: Integer, Out: Output<In>>(
    layer: *const impl Description,
    sides: [dynorm_quantization; 2],
    words: *mut u32,
    capacity: usize,
) -> Result<(), Status> {
    // SAFETY: passed on from the caller.
    unsafe { prepare::<In, Out>(layer, sides, (words, capacity), |recipe| recipe) }.map(drop)
}

unsafe fn version_2<In: Integer, Out: Output<In>>(
    layer: *const impl Description,
    sides: [dynorm_quantization; 2],
    words: *mut u32,
    capacity: usize,
    word_count: *mut usize,
) -> Result<(), Status> {
    Region::of(word_count, 1)?.apart_from(Region::of(words, capacity)?)?;
    // SAFETY: passed on from the caller. The count's place is checked, and apart from the words.
    unsafe {
        let written =
            prepare::<In, Out>(layer, sides, (words, capacity), |recipe| recipe.version_2())?;
        word_count.write(written);
    }
    Ok(())
}

/// Returns the number of words that it wrote.
unsafe fn prepare<In: Integer, Out: Output<In>>(
    layer: *const impl Description,
    [input, output]: [dynorm_quantization; 2],
    (words, capacity): (*mut u32, usize),
    in_version: fn(Recipe<'_>) -> Recipe<'_>,
) -> Result<usize, Status> {
    let written = Region::of(words, capacity)?;
    // SAFETY: the caller vouches for the layer and its arrays.
    let recipe = in_version(unsafe { recipe(&memory::read(layer)?.grouped(), written) }?);
    let input = Quantization::<In>::new(input.scale, input.zero_point)?;
    let output = Quantization::<Out>::new(output.scale, output.zero_point)?;
    // SAFETY: the buffer is checked, and apart from all that is read.
    let buffer = unsafe { core::slice::from_raw_parts_mut(words, capacity) };
    Ok(recipe.prepare(input, output, buffer)?.len())
}

unsafe fn recipe<'a>(whole: &dynorm_grouped_layer, written: Region) -> Result<Recipe<'a>, Status> {
    let (layer, channels, no_arrays) = (&whole.layer, whole.layer.channels, || Ok([None; 2]));
    let mut recipe: Recipe = match layer.kind {
        DYNORM_RMSNORM => RmsNorm::<f32>::build(whole, no_arrays)?.into(),
        DYNORM_LAYERNORM => LayerNorm::<f32>::build(whole, no_arrays)?.into(),
        DYNORM_DYT => Dyt::<f32>::build(whole, no_arrays)?.into(),
        DYNORM_DYISRU => DyIsru::<f32>::build(whole, no_arrays)?.into(),
        DYNORM_DERF => Derf::<f32>::build(whole, no_arrays)?.into(),
        DYNORM_GROUPED_RMSNORM => GroupedRmsNorm::<f32>::build(whole, no_arrays)?.into(),
        DYNORM_GROUPED_LAYERNORM => GroupedLayerNorm::<f32>::build(whole, no_arrays)?.into(),
        DYNORM_GROUPNORM => GroupNorm::<f32>::build(whole, no_arrays)?.into(),
        _ => return Err(Status::WrongLayer),
    };
    if !layer.weight.data.is_null() {
        // SAFETY: the caller vouches for a weight for each channel.
        recipe = recipe.with_weight(unsafe { tensor(&layer.weight, channels, written) }?)?;
    }
    if !layer.bias.data.is_null() {
        // SAFETY: the caller vouches for a bias for each channel.
        recipe = recipe.with_bias(unsafe { tensor(&layer.bias, channels, written) }?)?;
    }
    Ok(recipe)
}

unsafe fn tensor<'a>(
    tensor: &dynorm_tensor,
    len: usize,
    written: Region,
) -> Result<Tensor<'a>, Status> {
    let dynorm_tensor { data, r#type, scale, zero_point } = *tensor;
    macro_rules! values {
        ($element:ty) => {
            // SAFETY: the caller vouches for `len` values of the tensor's type.
            unsafe { memory::borrow(data.cast::<$element>(), len, written) }?
        };
    }
    Ok(match r#type {
        DYNORM_F32 => Tensor::float(values!(f32)),
        DYNORM_F16 => Tensor::float(values!(f16)),
        DYNORM_BF16 => Tensor::float(values!(bf16)),
        DYNORM_I8 => Tensor::i8(values!(i8), scale, zero_point)?,
        DYNORM_I16 | DYNORM_I32 if zero_point != 0 => {
            return Err(Error::ZeroPoint(zero_point).into());
        }
        DYNORM_I16 => Tensor::i16(values!(i16), scale)?,
        DYNORM_I32 => Tensor::i32(values!(i32), scale)?,
        _ => return Err(Status::WrongTypes),
    })
}
