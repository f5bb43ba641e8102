//! Preparing an integer layer on the device.

use crate::export::export;
use crate::memory::{self, Region};
use crate::status::{Status, require};
use crate::types::{self, BF16, F16, F32, GroupedLayer, I8, I16, I32, Layer};
use dynorm::quant::{Quantization, Recipe, Tensor};
use dynorm::{Description, Error, Integer, bf16, f16};

macro_rules! functions {
    (@ $name:tt $layer:ty, $in:ty, $out:ty, $method:ident) => {
        export!($name(
            layer: *const $layer, input: types::Quantization, output: types::Quantization,
            words: *mut u32, capacity: usize, word_count: *mut usize
        ) Status::of(|| {
            let (of_count, of_words) = (Region::of(word_count, 1)?, Region::of(words, capacity)?);
            of_count.apart_from(&[of_words])?;
            let recipe = recipe(&memory::read(layer)?.into(), of_words)?;
            let (input, output) = (quantization::<$in>(input)?, quantization::<$out>(output)?);
            let buffer = core::slice::from_raw_parts_mut(words, capacity);
            word_count.write(recipe.$method(input, output, buffer)?.len());
            Ok(())
        }));
    };
    ($($types:literal $in:ty, $out:ty;)*) => {$(
        functions!(@ ["prepare_", $types] Layer, $in, $out, prepare);
        functions!(@ ["prepare_", $types, "_without_fit"] Layer, $in, $out, prepare_without_fit);
        functions!(@ ["prepare_grouped_", $types] GroupedLayer, $in, $out, prepare);
        functions!(@ ["prepare_grouped_", $types, "_without_fit"] GroupedLayer, $in, $out, prepare_without_fit);
    )*};
}

functions! {
    "i8" i8, i8;
    "i16" i16, i16;
    "i16_i8" i16, i8;
}

fn quantization<T: Integer>(values: types::Quantization) -> Result<Quantization<T>, Error> {
    Quantization::new(values.scale, values.zero_point)
}

/// # Safety
/// The layer's tensors have a value for each channel, for one call.
unsafe fn recipe<'a>(whole: &GroupedLayer, written: Region) -> Result<Recipe<'a>, Status> {
    let (kind, layer) = (whole.kind()?, &whole.layer);
    let (channels, formula, [weight, bias]) =
        (layer.channels, whole.formula(kind)?, &layer.tensors);
    require(channels <= GroupedLayer::MOST_CHANNELS, Status::Channels)?;
    let mut recipe =
        dynorm_runtime::recipe(Description { formula, channels, weight: None, bias: None })?;
    if !weight.data.is_null() {
        // SAFETY: passed on from the caller.
        recipe = recipe.with_weight(unsafe { tensor(weight, channels, written) }?)?;
    }
    if !bias.data.is_null() {
        // SAFETY: passed on from the caller.
        recipe = recipe.with_bias(unsafe { tensor(bias, channels, written) }?)?;
    }
    Ok(recipe)
}

/// # Safety
/// A pointer that is aligned and not null points to `len` values of the tensor's type, for one call.
unsafe fn tensor<'a>(
    tensor: &types::Tensor,
    len: usize,
    written: Region,
) -> Result<Tensor<'a>, Status> {
    let types::Tensor { data, r#type, scale, zero_point } = *tensor;
    macro_rules! values {
        ($element:ty) => {
            // SAFETY: passed on from the caller.
            unsafe { memory::borrow(data.cast::<$element>(), len, &[written]) }?
        };
    }
    Ok(match r#type {
        F32 => Tensor::float(values!(f32)),
        F16 => Tensor::float(values!(f16)),
        BF16 => Tensor::float(values!(bf16)),
        I8 => Tensor::i8(values!(i8), scale, zero_point)?,
        I16 | I32 if zero_point != 0 => return Err(Status::Quantization),
        I16 => Tensor::i16(values!(i16), scale)?,
        I32 => Tensor::i32(values!(i32), scale)?,
        _ => return Err(Status::WrongTypes),
    })
}
