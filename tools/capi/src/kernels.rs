//! A function for each layer, type and tier, so that a program links only those that it calls.
//!
//! `cargo run -p generate` writes this file.
#![expect(clippy::undocumented_unsafe_blocks, reason = "each hands on its caller's promise")]

use crate::buffers::{Apart, ChannelsFirst, InPlace, Part, Residual};
use crate::float::{float, float_to_i8};
use crate::integer;
use crate::layer::{dynorm_grouped_layer, dynorm_layer};
use crate::operator::{after_layout, stored_float};
use crate::scales::dynorm_scales;
use crate::status::dynorm_status;
use core::ffi::c_void;
use dynorm::{Derf, DyIsru, Dyt, Fast, LayerNorm, RmsNorm, bf16, f16};
use dynorm::{GroupNorm, GroupedLayerNorm, GroupedRmsNorm};

/// RmsNorm on f32, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, RmsNorm<f32>, f32>(Apart, layer, input, output, len) }
}

/// RmsNorm on f32, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_in_place(layer: *const dynorm_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, RmsNorm<f32>, f32>(InPlace, layer, values, values, len) }
}

/// RmsNorm on f32, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_channels_first(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, RmsNorm<f32>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// RmsNorm on f32, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_residual(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, RmsNorm<f32>, f32>(Residual(residual), layer, input, output, len) }
}

/// RmsNorm on f32, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_to_i8(layer: *const dynorm_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, RmsNorm<f32>>(layer, input, None, output, scales, len) }
}

/// RmsNorm on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_residual_to_i8(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, RmsNorm<f32>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// RmsNorm on f16, with f16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f16>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f16>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// RmsNorm on f16, with f16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f16>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f16>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, RmsNorm<f16>>(layer, input.cast(), None, output, scales, len) }
}

/// RmsNorm on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, RmsNorm<f16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// RmsNorm on f16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f32>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f32>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// RmsNorm on f16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f32>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f32>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, RmsNorm<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// RmsNorm on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, RmsNorm<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<bf16>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<bf16>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<bf16>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<bf16>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, RmsNorm<bf16>>(layer, input.cast(), None, output, scales, len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, RmsNorm<bf16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// RmsNorm on bf16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<f32>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<f32>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// RmsNorm on bf16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<f32>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<f32>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, RmsNorm<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// RmsNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, RmsNorm<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared RmsNorm from i8 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i8(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i8 to i8, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i8_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared RmsNorm from i8 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i8_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i8 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i8_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i16, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i16, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared RmsNorm from i16 to i16, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i16, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_i8(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_i8_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_i8_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// RmsNorm on f32, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_fast(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, RmsNorm<f32, Fast>, f32>(Apart, layer, input, output, len) }
}

/// RmsNorm on f32, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_fast_in_place(layer: *const dynorm_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, RmsNorm<f32, Fast>, f32>(InPlace, layer, values, values, len) }
}

/// RmsNorm on f32, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_fast_channels_first(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, RmsNorm<f32, Fast>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// RmsNorm on f32, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_fast_residual(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, RmsNorm<f32, Fast>, f32>(Residual(residual), layer, input, output, len) }
}

/// RmsNorm on f32, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_fast_to_i8(layer: *const dynorm_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, RmsNorm<f32, Fast>>(layer, input, None, output, scales, len) }
}

/// RmsNorm on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, RmsNorm<f32, Fast>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// RmsNorm on f16, with f16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f16, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f16, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// RmsNorm on f16, with f16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f16, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f16, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, RmsNorm<f16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// RmsNorm on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, RmsNorm<f16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// RmsNorm on f16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f32, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f32, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// RmsNorm on f16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f32, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, RmsNorm<f32, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on f16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, RmsNorm<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// RmsNorm on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_f16_wf32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, RmsNorm<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<bf16, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<bf16, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<bf16, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<bf16, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, RmsNorm<bf16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// RmsNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, RmsNorm<bf16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// RmsNorm on bf16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<f32, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<f32, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// RmsNorm on bf16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<f32, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, RmsNorm<f32, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// RmsNorm on bf16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, RmsNorm<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// RmsNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_bf16_wf32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, RmsNorm<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared RmsNorm from i8 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i8_fast(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i8 to i8, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i8_fast_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared RmsNorm from i8 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i8 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i8_fast_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i16, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i16, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_fast_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared RmsNorm from i16 to i16, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i16, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_i8_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared RmsNorm from i16 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_rmsnorm_i16_i8_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// The operator's kernel for RmsNorm in `f32`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_f32(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { stored_float::<RmsNorm>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_rmsnorm_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<0, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i8`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i8_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<1, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<3, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<4, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i16`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i16(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_rmsnorm_i16(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i16`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i16_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<0, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i16`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i16_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<1, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i16`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i16_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<3, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i16_i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i16_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_rmsnorm_i16_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i16_i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i16_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<0, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i16_i8`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i16_i8_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<1, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i16_i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i16_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<3, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for RmsNorm in `i16_i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_rmsnorm_i16_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::rmsnorm_only::<4, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// LayerNorm on f32, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, LayerNorm<f32>, f32>(Apart, layer, input, output, len) }
}

/// LayerNorm on f32, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_in_place(layer: *const dynorm_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, LayerNorm<f32>, f32>(InPlace, layer, values, values, len) }
}

/// LayerNorm on f32, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_channels_first(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, LayerNorm<f32>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// LayerNorm on f32, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_residual(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, LayerNorm<f32>, f32>(Residual(residual), layer, input, output, len) }
}

/// LayerNorm on f32, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_to_i8(layer: *const dynorm_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, LayerNorm<f32>>(layer, input, None, output, scales, len) }
}

/// LayerNorm on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_residual_to_i8(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, LayerNorm<f32>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// LayerNorm on f16, with f16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f16>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f16>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// LayerNorm on f16, with f16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f16>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f16>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, LayerNorm<f16>>(layer, input.cast(), None, output, scales, len) }
}

/// LayerNorm on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, LayerNorm<f16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// LayerNorm on f16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f32>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f32>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// LayerNorm on f16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f32>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f32>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, LayerNorm<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// LayerNorm on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, LayerNorm<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<bf16>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<bf16>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<bf16>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<bf16>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, LayerNorm<bf16>>(layer, input.cast(), None, output, scales, len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, LayerNorm<bf16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// LayerNorm on bf16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<f32>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<f32>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// LayerNorm on bf16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<f32>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<f32>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, LayerNorm<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// LayerNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, LayerNorm<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared LayerNorm from i8 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i8(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i8 to i8, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i8_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared LayerNorm from i8 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i8_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i8 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i8_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i16, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i16, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared LayerNorm from i16 to i16, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i16, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_i8(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_i8_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_i8_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// LayerNorm on f32, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_fast(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, LayerNorm<f32, Fast>, f32>(Apart, layer, input, output, len) }
}

/// LayerNorm on f32, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_fast_in_place(layer: *const dynorm_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, LayerNorm<f32, Fast>, f32>(InPlace, layer, values, values, len) }
}

/// LayerNorm on f32, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_fast_channels_first(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, LayerNorm<f32, Fast>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// LayerNorm on f32, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_fast_residual(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, LayerNorm<f32, Fast>, f32>(Residual(residual), layer, input, output, len) }
}

/// LayerNorm on f32, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_fast_to_i8(layer: *const dynorm_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, LayerNorm<f32, Fast>>(layer, input, None, output, scales, len) }
}

/// LayerNorm on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, LayerNorm<f32, Fast>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// LayerNorm on f16, with f16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f16, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f16, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// LayerNorm on f16, with f16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f16, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f16, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, LayerNorm<f16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// LayerNorm on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, LayerNorm<f16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// LayerNorm on f16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f32, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f32, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// LayerNorm on f16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f32, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, LayerNorm<f32, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on f16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, LayerNorm<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// LayerNorm on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_f16_wf32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, LayerNorm<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<bf16, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<bf16, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<bf16, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<bf16, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, LayerNorm<bf16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// LayerNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, LayerNorm<bf16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// LayerNorm on bf16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<f32, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<f32, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// LayerNorm on bf16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<f32, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, LayerNorm<f32, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// LayerNorm on bf16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, LayerNorm<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// LayerNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_bf16_wf32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, LayerNorm<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared LayerNorm from i8 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i8_fast(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i8 to i8, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i8_fast_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared LayerNorm from i8 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i8 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i8_fast_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i16, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i16, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_fast_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared LayerNorm from i16 to i16, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i16, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_i8_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared LayerNorm from i16 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_layernorm_i16_i8_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::layernorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// The operator's kernel for LayerNorm in `f32`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_f32(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { stored_float::<LayerNorm>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_layernorm_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<0, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i8`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i8_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<1, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<3, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<4, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i16`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i16(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_layernorm_i16(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i16`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i16_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<0, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i16`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i16_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<1, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i16`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i16_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<3, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i16_i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i16_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_layernorm_i16_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i16_i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i16_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<0, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i16_i8`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i16_i8_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<1, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i16_i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i16_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<3, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for LayerNorm in `i16_i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_layernorm_i16_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::layernorm_only::<4, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// Dyt on f32, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32>, f32>(Apart, layer, input, output, len) }
}

/// Dyt on f32, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_in_place(layer: *const dynorm_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32>, f32>(InPlace, layer, values, values, len) }
}

/// Dyt on f32, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_channels_first(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// Dyt on f32, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_residual(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32>, f32>(Residual(residual), layer, input, output, len) }
}

/// Dyt on f32, with f32 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_part(layer: *const dynorm_layer, first_channel: usize, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32>, f32>(Part(first_channel, Apart), layer, input, output, len) }
}

/// Dyt on f32, with f32 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32>, f32>(Part(first_channel, InPlace), layer, values, values, len) }
}

/// Dyt on f32, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_to_i8(layer: *const dynorm_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, Dyt<f32>>(layer, input, None, output, scales, len) }
}

/// Dyt on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_residual_to_i8(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, Dyt<f32>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// Dyt on f16, with f16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Dyt<f16>>(layer, input.cast(), None, output, scales, len) }
}

/// Dyt on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Dyt<f16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Dyt on f16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Dyt<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// Dyt on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Dyt<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Dyt on bf16, with bf16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Dyt<bf16>>(layer, input.cast(), None, output, scales, len) }
}

/// Dyt on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Dyt<bf16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Dyt on bf16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Dyt<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// Dyt on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Dyt<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared Dyt from i8 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Dyt from i8 to i8, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared Dyt from i8 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Dyt from i8 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Dyt from i8 to i8, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared Dyt from i8 to i8, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared Dyt from i16 to i16, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i16, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared Dyt from i16 to i16, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i16, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i16, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i16, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared Dyt from i16 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_i8(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_i8_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_i8_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i8, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_i8_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<false, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// Dyt on f32, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_fast(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32, Fast>, f32>(Apart, layer, input, output, len) }
}

/// Dyt on f32, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_fast_in_place(layer: *const dynorm_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32, Fast>, f32>(InPlace, layer, values, values, len) }
}

/// Dyt on f32, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_fast_channels_first(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32, Fast>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// Dyt on f32, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_fast_residual(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32, Fast>, f32>(Residual(residual), layer, input, output, len) }
}

/// Dyt on f32, with f32 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32, Fast>, f32>(Part(first_channel, Apart), layer, input, output, len) }
}

/// Dyt on f32, with f32 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Dyt<f32, Fast>, f32>(Part(first_channel, InPlace), layer, values, values, len) }
}

/// Dyt on f32, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_fast_to_i8(layer: *const dynorm_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, Dyt<f32, Fast>>(layer, input, None, output, scales, len) }
}

/// Dyt on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, Dyt<f32, Fast>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// Dyt on f16, with f16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16, Fast>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f16, Fast>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Dyt on f16, with f16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Dyt<f16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// Dyt on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Dyt<f16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Dyt on f16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32, Fast>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Dyt<f32, Fast>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Dyt on f16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Dyt<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// Dyt on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_f16_wf32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Dyt<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Dyt on bf16, with bf16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16, Fast>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<bf16, Fast>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Dyt on bf16, with bf16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Dyt<bf16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// Dyt on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Dyt<bf16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Dyt on bf16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32, Fast>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Dyt<f32, Fast>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Dyt on bf16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Dyt<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// Dyt on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_bf16_wf32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Dyt<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared Dyt from i8 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_fast(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Dyt from i8 to i8, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_fast_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared Dyt from i8 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Dyt from i8 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_fast_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Dyt from i8 to i8, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_fast_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared Dyt from i8 to i8, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i8_fast_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared Dyt from i16 to i16, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i16, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_fast_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared Dyt from i16 to i16, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i16, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i16, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_fast_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i16, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_fast_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared Dyt from i16 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_i8_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_i8_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Dyt from i16 to i8, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyt_i16_i8_fast_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyt::<true, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// The operator's kernel for Dyt in `f32`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_f32(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { stored_float::<Dyt>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_dyt_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<0, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i8`. It links and runs only arithmetic 2.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i8_a2(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<2, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<3, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<4, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i8`. It links and runs only arithmetic 5.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i8_a5(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<5, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i16`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i16(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_dyt_i16(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i16`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i16_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<0, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i16`. It links and runs only arithmetic 2.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i16_a2(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<2, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i16`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i16_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<3, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i16_i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i16_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_dyt_i16_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i16_i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i16_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<0, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i16_i8`. It links and runs only arithmetic 2.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i16_i8_a2(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<2, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i16_i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i16_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<3, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i16_i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i16_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<4, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Dyt in `i16_i8`. It links and runs only arithmetic 5.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyt_i16_i8_a5(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyt_only::<5, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// DyIsru on f32, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32>, f32>(Apart, layer, input, output, len) }
}

/// DyIsru on f32, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_in_place(layer: *const dynorm_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32>, f32>(InPlace, layer, values, values, len) }
}

/// DyIsru on f32, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_channels_first(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// DyIsru on f32, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_residual(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32>, f32>(Residual(residual), layer, input, output, len) }
}

/// DyIsru on f32, with f32 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_part(layer: *const dynorm_layer, first_channel: usize, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32>, f32>(Part(first_channel, Apart), layer, input, output, len) }
}

/// DyIsru on f32, with f32 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32>, f32>(Part(first_channel, InPlace), layer, values, values, len) }
}

/// DyIsru on f32, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_to_i8(layer: *const dynorm_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, DyIsru<f32>>(layer, input, None, output, scales, len) }
}

/// DyIsru on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_residual_to_i8(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, DyIsru<f32>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// DyIsru on f16, with f16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, DyIsru<f16>>(layer, input.cast(), None, output, scales, len) }
}

/// DyIsru on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, DyIsru<f16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// DyIsru on f16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, DyIsru<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// DyIsru on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, DyIsru<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// DyIsru on bf16, with bf16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, DyIsru<bf16>>(layer, input.cast(), None, output, scales, len) }
}

/// DyIsru on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, DyIsru<bf16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// DyIsru on bf16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, DyIsru<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// DyIsru on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, DyIsru<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared DyIsru from i8 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i8 to i8, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared DyIsru from i8 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i8 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared DyIsru from i8 to i8, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared DyIsru from i8 to i8, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared DyIsru from i16 to i16, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i16, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared DyIsru from i16 to i16, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i16, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i16, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i16, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared DyIsru from i16 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_i8(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_i8_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_i8_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i8, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_i8_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<false, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// DyIsru on f32, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_fast(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32, Fast>, f32>(Apart, layer, input, output, len) }
}

/// DyIsru on f32, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_fast_in_place(layer: *const dynorm_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32, Fast>, f32>(InPlace, layer, values, values, len) }
}

/// DyIsru on f32, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_fast_channels_first(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32, Fast>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// DyIsru on f32, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_fast_residual(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32, Fast>, f32>(Residual(residual), layer, input, output, len) }
}

/// DyIsru on f32, with f32 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32, Fast>, f32>(Part(first_channel, Apart), layer, input, output, len) }
}

/// DyIsru on f32, with f32 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, DyIsru<f32, Fast>, f32>(Part(first_channel, InPlace), layer, values, values, len) }
}

/// DyIsru on f32, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_fast_to_i8(layer: *const dynorm_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, DyIsru<f32, Fast>>(layer, input, None, output, scales, len) }
}

/// DyIsru on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, DyIsru<f32, Fast>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// DyIsru on f16, with f16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16, Fast>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f16, Fast>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// DyIsru on f16, with f16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, DyIsru<f16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// DyIsru on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, DyIsru<f16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// DyIsru on f16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32, Fast>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, DyIsru<f32, Fast>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// DyIsru on f16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, DyIsru<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// DyIsru on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_f16_wf32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, DyIsru<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// DyIsru on bf16, with bf16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16, Fast>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<bf16, Fast>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// DyIsru on bf16, with bf16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, DyIsru<bf16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// DyIsru on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, DyIsru<bf16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// DyIsru on bf16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32, Fast>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, DyIsru<f32, Fast>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// DyIsru on bf16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, DyIsru<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// DyIsru on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_bf16_wf32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, DyIsru<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared DyIsru from i8 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_fast(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i8 to i8, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_fast_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared DyIsru from i8 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i8 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_fast_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared DyIsru from i8 to i8, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_fast_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared DyIsru from i8 to i8, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i8_fast_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared DyIsru from i16 to i16, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i16, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_fast_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared DyIsru from i16 to i16, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i16, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i16, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_fast_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i16, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_fast_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared DyIsru from i16 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_i8_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_i8_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared DyIsru from i16 to i8, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_dyisru_i16_i8_fast_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::dyisru::<true, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// The operator's kernel for DyIsru in `f32`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_f32(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { stored_float::<DyIsru>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_dyisru_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<0, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<3, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<4, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i8`. It links and runs only arithmetic 5.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i8_a5(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<5, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i16`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i16(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_dyisru_i16(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i16`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i16_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<0, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i16`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i16_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<3, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i16`. It links and runs only arithmetic 6.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i16_a6(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<6, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i16_i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i16_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_dyisru_i16_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i16_i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i16_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<0, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i16_i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i16_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<3, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i16_i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i16_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<4, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for DyIsru in `i16_i8`. It links and runs only arithmetic 5.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_dyisru_i16_i8_a5(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::dyisru_only::<5, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// Derf on f32, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32>, f32>(Apart, layer, input, output, len) }
}

/// Derf on f32, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_in_place(layer: *const dynorm_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32>, f32>(InPlace, layer, values, values, len) }
}

/// Derf on f32, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_channels_first(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// Derf on f32, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_residual(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32>, f32>(Residual(residual), layer, input, output, len) }
}

/// Derf on f32, with f32 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_part(layer: *const dynorm_layer, first_channel: usize, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32>, f32>(Part(first_channel, Apart), layer, input, output, len) }
}

/// Derf on f32, with f32 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32>, f32>(Part(first_channel, InPlace), layer, values, values, len) }
}

/// Derf on f32, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_to_i8(layer: *const dynorm_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, Derf<f32>>(layer, input, None, output, scales, len) }
}

/// Derf on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_residual_to_i8(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, Derf<f32>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// Derf on f16, with f16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Derf<f16>>(layer, input.cast(), None, output, scales, len) }
}

/// Derf on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Derf<f16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Derf on f16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Derf<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// Derf on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Derf<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Derf on bf16, with bf16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Derf<bf16>>(layer, input.cast(), None, output, scales, len) }
}

/// Derf on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Derf<bf16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Derf on bf16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Derf<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// Derf on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Derf<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared Derf from i8 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Derf from i8 to i8, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared Derf from i8 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Derf from i8 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Derf from i8 to i8, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared Derf from i8 to i8, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared Derf from i16 to i16, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i16, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared Derf from i16 to i16, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i16, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i16, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i16, in the Precise tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared Derf from i16 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_i8(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_i8_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_i8_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i8, in the Precise tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_i8_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<false, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// Derf on f32, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_fast(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32, Fast>, f32>(Apart, layer, input, output, len) }
}

/// Derf on f32, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_fast_in_place(layer: *const dynorm_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32, Fast>, f32>(InPlace, layer, values, values, len) }
}

/// Derf on f32, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_fast_channels_first(layer: *const dynorm_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32, Fast>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// Derf on f32, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_fast_residual(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32, Fast>, f32>(Residual(residual), layer, input, output, len) }
}

/// Derf on f32, with f32 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32, Fast>, f32>(Part(first_channel, Apart), layer, input, output, len) }
}

/// Derf on f32, with f32 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, Derf<f32, Fast>, f32>(Part(first_channel, InPlace), layer, values, values, len) }
}

/// Derf on f32, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_fast_to_i8(layer: *const dynorm_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, Derf<f32, Fast>>(layer, input, None, output, scales, len) }
}

/// Derf on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, Derf<f32, Fast>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// Derf on f16, with f16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16, Fast>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f16, Fast>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Derf on f16, with f16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Derf<f16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// Derf on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Derf<f16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Derf on f16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32, Fast>, f16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, Derf<f32, Fast>, f16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Derf on f16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Derf<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// Derf on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_f16_wf32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, Derf<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Derf on bf16, with bf16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16, Fast>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<bf16, Fast>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Derf on bf16, with bf16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Derf<bf16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// Derf on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Derf<bf16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// Derf on bf16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_fast(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_fast_in_place(layer: *const dynorm_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_fast_channels_first(layer: *const dynorm_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_fast_residual(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_fast_part(layer: *const dynorm_layer, first_channel: usize, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32, Fast>, bf16>(Part(first_channel, Apart), layer, input.cast(), output.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_fast_part_in_place(layer: *const dynorm_layer, first_channel: usize, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, Derf<f32, Fast>, bf16>(Part(first_channel, InPlace), layer, values.cast(), values.cast(), len) }
}

/// Derf on bf16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_fast_to_i8(layer: *const dynorm_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Derf<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// Derf on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_bf16_wf32_fast_residual_to_i8(layer: *const dynorm_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, Derf<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared Derf from i8 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_fast(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Derf from i8 to i8, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_fast_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared Derf from i8 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Derf from i8 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_fast_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Derf from i8 to i8, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_fast_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared Derf from i8 to i8, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i8_fast_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared Derf from i16 to i16, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i16, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_fast_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared Derf from i16 to i16, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i16, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i16, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_fast_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i16, in the Fast tier, on a part of a row, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_fast_part_in_place(words: *const u32, word_count: usize, first_channel: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Part(first_channel, InPlace), words, word_count, values, values, len) }
}

/// A prepared Derf from i16 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_i8_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_i8_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared Derf from i16 to i8, in the Fast tier, on a part of a row.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_derf_i16_i8_fast_part(words: *const u32, word_count: usize, first_channel: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::derf::<true, _, _, _>(Part(first_channel, Apart), words, word_count, input, output, len) }
}

/// The operator's kernel for Derf in `f32`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_f32(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { stored_float::<Derf>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_derf_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<0, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i8`. It links and runs only arithmetic 2.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i8_a2(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<2, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<3, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<4, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i8`. It links and runs only arithmetic 5.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i8_a5(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<5, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i16`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i16(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_derf_i16(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i16`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i16_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<0, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i16`. It links and runs only arithmetic 2.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i16_a2(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<2, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i16`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i16_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<3, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i16_i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i16_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_derf_i16_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i16_i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i16_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<0, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i16_i8`. It links and runs only arithmetic 2.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i16_i8_a2(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<2, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i16_i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i16_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<3, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i16_i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i16_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<4, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for Derf in `i16_i8`. It links and runs only arithmetic 5.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_derf_i16_i8_a5(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::derf_only::<5, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedRmsNorm<f32>, f32>(Apart, layer, input, output, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_in_place(layer: *const dynorm_grouped_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedRmsNorm<f32>, f32>(InPlace, layer, values, values, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_channels_first(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedRmsNorm<f32>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_residual(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedRmsNorm<f32>, f32>(Residual(residual), layer, input, output, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupedRmsNorm<f32>>(layer, input, None, output, scales, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupedRmsNorm<f32>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f16>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f16>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f16>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f16>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedRmsNorm<f16>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedRmsNorm<f16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f32>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f32>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f32>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f32>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedRmsNorm<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedRmsNorm<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<bf16>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<bf16>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<bf16>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<bf16>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedRmsNorm<bf16>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedRmsNorm<bf16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<f32>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<f32>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<f32>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<f32>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedRmsNorm<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedRmsNorm<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared GroupedRmsNorm from i8 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i8(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i8 to i8, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i8_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupedRmsNorm from i8 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i8_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i8 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i8_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i16, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i16, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupedRmsNorm from i16 to i16, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i16, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_i8(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_i8_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_i8_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_fast(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedRmsNorm<f32, Fast>, f32>(Apart, layer, input, output, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedRmsNorm<f32, Fast>, f32>(InPlace, layer, values, values, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedRmsNorm<f32, Fast>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_fast_residual(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedRmsNorm<f32, Fast>, f32>(Residual(residual), layer, input, output, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupedRmsNorm<f32, Fast>>(layer, input, None, output, scales, len) }
}

/// GroupedRmsNorm on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f32_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupedRmsNorm<f32, Fast>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f16, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f16, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f16, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f16, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedRmsNorm<f16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedRmsNorm on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedRmsNorm<f16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f32, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f32, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f32, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedRmsNorm<f32, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedRmsNorm<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedRmsNorm on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_f16_wf32_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedRmsNorm<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<bf16, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<bf16, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<bf16, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<bf16, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedRmsNorm<bf16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedRmsNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedRmsNorm<bf16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<f32, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<f32, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<f32, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedRmsNorm<f32, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedRmsNorm<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedRmsNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_bf16_wf32_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedRmsNorm<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared GroupedRmsNorm from i8 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i8_fast(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i8 to i8, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i8_fast_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupedRmsNorm from i8 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i8 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i8_fast_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i16, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i16, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_fast_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupedRmsNorm from i16 to i16, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i16, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_i8_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedRmsNorm from i16 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_rmsnorm_i16_i8_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// The operator's kernel for GroupedRmsNorm in `f32`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_f32(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { stored_float::<GroupedRmsNorm>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_grouped_rmsnorm_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<0, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i8`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i8_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<1, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<3, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<4, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i16`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i16(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_grouped_rmsnorm_i16(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i16`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i16_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<0, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i16`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i16_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<1, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i16`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i16_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<3, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i16_i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i16_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_grouped_rmsnorm_i16_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i16_i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i16_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<0, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i16_i8`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i16_i8_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<1, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i16_i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i16_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<3, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedRmsNorm in `i16_i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_rmsnorm_i16_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_rmsnorm_only::<4, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedLayerNorm<f32>, f32>(Apart, layer, input, output, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_in_place(layer: *const dynorm_grouped_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedLayerNorm<f32>, f32>(InPlace, layer, values, values, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_channels_first(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedLayerNorm<f32>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_residual(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedLayerNorm<f32>, f32>(Residual(residual), layer, input, output, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupedLayerNorm<f32>>(layer, input, None, output, scales, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupedLayerNorm<f32>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f16>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f16>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f16>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f16>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedLayerNorm<f16>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedLayerNorm<f16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f32>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f32>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f32>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f32>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedLayerNorm<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedLayerNorm<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<bf16>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<bf16>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<bf16>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<bf16>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedLayerNorm<bf16>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedLayerNorm<bf16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<f32>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<f32>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<f32>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<f32>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedLayerNorm<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedLayerNorm<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared GroupedLayerNorm from i8 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i8(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i8 to i8, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i8_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupedLayerNorm from i8 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i8_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i8 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i8_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i16, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i16, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupedLayerNorm from i16 to i16, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i16, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_i8(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_i8_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_i8_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_fast(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedLayerNorm<f32, Fast>, f32>(Apart, layer, input, output, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedLayerNorm<f32, Fast>, f32>(InPlace, layer, values, values, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedLayerNorm<f32, Fast>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_fast_residual(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupedLayerNorm<f32, Fast>, f32>(Residual(residual), layer, input, output, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupedLayerNorm<f32, Fast>>(layer, input, None, output, scales, len) }
}

/// GroupedLayerNorm on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f32_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupedLayerNorm<f32, Fast>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f16, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f16, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f16, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f16, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedLayerNorm<f16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedLayerNorm on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedLayerNorm<f16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f32, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f32, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f32, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupedLayerNorm<f32, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedLayerNorm<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedLayerNorm on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_f16_wf32_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupedLayerNorm<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<bf16, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<bf16, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<bf16, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<bf16, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedLayerNorm<bf16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedLayerNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedLayerNorm<bf16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<f32, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<f32, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<f32, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupedLayerNorm<f32, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedLayerNorm<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupedLayerNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_bf16_wf32_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupedLayerNorm<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared GroupedLayerNorm from i8 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i8_fast(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i8 to i8, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i8_fast_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupedLayerNorm from i8 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i8 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i8_fast_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i16, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i16, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_fast_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupedLayerNorm from i16 to i16, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i16, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_i8_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupedLayerNorm from i16 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_grouped_layernorm_i16_i8_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// The operator's kernel for GroupedLayerNorm in `f32`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_f32(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { stored_float::<GroupedLayerNorm>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_grouped_layernorm_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<0, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i8`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i8_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<1, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<3, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<4, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i16`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i16(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_grouped_layernorm_i16(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i16`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i16_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<0, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i16`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i16_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<1, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i16`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i16_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<3, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i16_i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i16_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_grouped_layernorm_i16_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i16_i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i16_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<0, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i16_i8`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i16_i8_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<1, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i16_i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i16_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<3, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupedLayerNorm in `i16_i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_grouped_layernorm_i16_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::grouped_layernorm_only::<4, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// GroupNorm on f32, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupNorm<f32>, f32>(Apart, layer, input, output, len) }
}

/// GroupNorm on f32, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_in_place(layer: *const dynorm_grouped_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupNorm<f32>, f32>(InPlace, layer, values, values, len) }
}

/// GroupNorm on f32, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_channels_first(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupNorm<f32>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// GroupNorm on f32, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_residual(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupNorm<f32>, f32>(Residual(residual), layer, input, output, len) }
}

/// GroupNorm on f32, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupNorm<f32>>(layer, input, None, output, scales, len) }
}

/// GroupNorm on f32, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupNorm<f32>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// GroupNorm on f16, with f16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f16>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f16>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupNorm on f16, with f16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f16>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f16>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupNorm<f16>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupNorm on f16, with f16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupNorm<f16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupNorm on f16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f32>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f32>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupNorm on f16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f32>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f32>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupNorm<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupNorm on f16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupNorm<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<bf16>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<bf16>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<bf16>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<bf16>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupNorm<bf16>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupNorm<bf16>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupNorm on bf16, with f32 weights, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<f32>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with f32 weights, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<f32>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupNorm on bf16, with f32 weights, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<f32>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<f32>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with f32 weights, in the Precise tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupNorm<f32>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupNorm on bf16, with f32 weights, in the Precise tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupNorm<f32>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared GroupNorm from i8 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i8(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i8 to i8, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i8_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupNorm from i8 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i8_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i8 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i8_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i16, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i16, in the Precise tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupNorm from i16 to i16, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i16, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i8, in the Precise tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_i8(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i8, in the Precise tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_i8_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i8, in the Precise tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_i8_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<false, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// GroupNorm on f32, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_fast(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupNorm<f32, Fast>, f32>(Apart, layer, input, output, len) }
}

/// GroupNorm on f32, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupNorm<f32, Fast>, f32>(InPlace, layer, values, values, len) }
}

/// GroupNorm on f32, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupNorm<f32, Fast>, f32>(ChannelsFirst, layer, input, output, len) }
}

/// GroupNorm on f32, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_fast_residual(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut f32, len: usize) -> dynorm_status {
    unsafe { float::<f32, GroupNorm<f32, Fast>, f32>(Residual(residual), layer, input, output, len) }
}

/// GroupNorm on f32, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupNorm<f32, Fast>>(layer, input, None, output, scales, len) }
}

/// GroupNorm on f32, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f32_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const f32, residual: *mut f32, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f32, GroupNorm<f32, Fast>>(layer, input, Some(Residual(residual)), output, scales, len) }
}

/// GroupNorm on f16, with f16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f16, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f16, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupNorm on f16, with f16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f16, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f16, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupNorm<f16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupNorm on f16, with f16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupNorm<f16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupNorm on f16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f32, Fast>, f16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f32, Fast>, f16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupNorm on f16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f32, Fast>, f16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<f16, GroupNorm<f32, Fast>, f16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on f16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupNorm<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupNorm on f16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_f16_wf32_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<f16, GroupNorm<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<bf16, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<bf16, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<bf16, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<bf16, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupNorm<bf16, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupNorm on bf16, with bf16 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupNorm<bf16, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// GroupNorm on bf16, with f32 weights, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_fast(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<f32, Fast>, bf16>(Apart, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with f32 weights, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_fast_in_place(layer: *const dynorm_grouped_layer, values: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<f32, Fast>, bf16>(InPlace, layer, values.cast(), values.cast(), len) }
}

/// GroupNorm on bf16, with f32 weights, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_fast_channels_first(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<f32, Fast>, bf16>(ChannelsFirst, layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_fast_residual(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut u16, len: usize) -> dynorm_status {
    unsafe { float::<bf16, GroupNorm<f32, Fast>, bf16>(Residual(residual.cast()), layer, input.cast(), output.cast(), len) }
}

/// GroupNorm on bf16, with f32 weights, in the Fast tier, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_fast_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupNorm<f32, Fast>>(layer, input.cast(), None, output, scales, len) }
}

/// GroupNorm on bf16, with f32 weights, in the Fast tier, after `residual += input`, to i8.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_bf16_wf32_fast_residual_to_i8(layer: *const dynorm_grouped_layer, input: *const u16, residual: *mut u16, output: *mut i8, scales: *const dynorm_scales, len: usize) -> dynorm_status {
    unsafe { float_to_i8::<bf16, GroupNorm<f32, Fast>>(layer, input.cast(), Some(Residual(residual.cast())), output, scales, len) }
}

/// A prepared GroupNorm from i8 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i8_fast(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i8 to i8, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i8_fast_in_place(words: *const u32, word_count: usize, values: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupNorm from i8 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i8 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i8_fast_residual(words: *const u32, word_count: usize, input: *const i8, residual: *mut i8, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i16, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i16, in the Fast tier, in place.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_fast_in_place(words: *const u32, word_count: usize, values: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(InPlace, words, word_count, values, values, len) }
}

/// A prepared GroupNorm from i16 to i16, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i16, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i16, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i8, in the Fast tier.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_i8_fast(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(Apart, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i8, in the Fast tier, channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_i8_fast_channels_first(words: *const u32, word_count: usize, input: *const i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(ChannelsFirst, words, word_count, input, output, len) }
}

/// A prepared GroupNorm from i16 to i8, in the Fast tier, after `residual += input`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_groupnorm_i16_i8_fast_residual(words: *const u32, word_count: usize, input: *const i16, residual: *mut i16, output: *mut i8, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm::<true, _, _, _>(Residual(residual), words, word_count, input, output, len) }
}

/// The operator's kernel for GroupNorm in `f32`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_f32(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { stored_float::<GroupNorm>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_groupnorm_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<0, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i8`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i8_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<1, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<3, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<4, i8, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i16`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_groupnorm_i16(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i16`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<0, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i16`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<1, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i16`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<3, i16, i16>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i16_i8`.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_i8(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { dynorm_groupnorm_i16_i8(words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i16_i8`. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_i8_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<0, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i16_i8`. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_i8_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<1, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i16_i8`. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_i8_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<3, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `i16_i8`. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_i8_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { integer::groupnorm_only::<4, i16, i8>(Apart, words, word_count, input.cast(), output.cast(), len) }
}

/// The operator's kernel for GroupNorm in `f32`, with the channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_f32_channels_first(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| stored_float::<GroupNorm>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i8`, with the channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i8_channels_first(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| dynorm_groupnorm_i8_channels_first(words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i8`, with the channels first. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i8_channels_first_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<0, i8, i8>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i8`, with the channels first. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i8_channels_first_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<1, i8, i8>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i8`, with the channels first. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i8_channels_first_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<3, i8, i8>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i8`, with the channels first. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i8_channels_first_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<4, i8, i8>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i16`, with the channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_channels_first(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| dynorm_groupnorm_i16_channels_first(words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i16`, with the channels first. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_channels_first_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<0, i16, i16>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i16`, with the channels first. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_channels_first_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<1, i16, i16>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i16`, with the channels first. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_channels_first_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<3, i16, i16>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i16_i8`, with the channels first.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_i8_channels_first(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| dynorm_groupnorm_i16_i8_channels_first(words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i16_i8`, with the channels first. It links and runs only arithmetic 0.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_i8_channels_first_a0(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<0, i16, i8>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i16_i8`, with the channels first. It links and runs only arithmetic 1.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_i8_channels_first_a1(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<1, i16, i8>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i16_i8`, with the channels first. It links and runs only arithmetic 3.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_i8_channels_first_a3(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<3, i16, i8>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}

/// The operator's kernel for GroupNorm in `i16_i8`, with the channels first. It links and runs only arithmetic 4.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn dynorm_operator_groupnorm_i16_i8_channels_first_a4(words: *const u32, word_count: usize, input: *const c_void, output: *mut c_void, len: usize) -> dynorm_status {
    unsafe { after_layout(words, word_count, |words, word_count| integer::groupnorm_only::<4, i16, i8>(ChannelsFirst, words, word_count, input.cast(), output.cast(), len)) }
}
