//! Links only if nothing in the library can panic: its panic handler calls a symbol that does not
//! exist. It is never run.
#![no_std]
#![no_main]

use core::hint::black_box;
use dynorm::quant::{self, Calibrator, Quantization, Recipe, ResidualAdd, Tensor};
use dynorm::*;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_path_is_reachable() -> !;
    }
    a_panic_path_is_reachable()
}

/// A value that the compiler knows nothing about.
fn any<T: Default>() -> T {
    black_box(T::default())
}

fn every_form<In: Copy, Out: Copy>(layer: impl Layer<In, Out>) -> Result<(), Error> {
    let layer = black_box(&layer);
    layer.forward(any(), any())?;
    layer.forward_channels_first(any(), any())?;
    layer.forward_residual(any(), any(), any())
}

fn with_parts<In: Copy, Out: Copy>(layer: impl ElementWise<In, Out>) -> Result<(), Error> {
    black_box(&layer).forward_part(any(), any(), any())?;
    every_form(layer)
}

fn floats<T: Float, W: Weight<T>>() -> Result<(), Error> {
    let weight: &[W] = any();
    let dyt = Dyt::new(weight, any())?.with_bias(any())?.with_gain(any())?;
    let (dy_isru, derf) = (DyIsru::new(weight, any())?, Derf::new(weight, any(), any())?);
    every_form::<T, T>(RmsNorm::new(weight, any())?)?;
    every_form::<T, T>(LayerNorm::new(weight, any())?)?;
    with_parts::<T, T>(dyt).and(with_parts::<T, T>(dyt.fast()))?;
    with_parts::<T, T>(dy_isru).and(with_parts::<T, T>(dy_isru.fast()))?;
    with_parts::<T, T>(derf).and(with_parts::<T, T>(derf.fast()))?;
    Layer::<T>::forward_in_place(&dyt, any())
}

fn integers<In: Integer, Out: Output<In>>() -> Result<(), Error> {
    let mut calibrator = Calibrator::new();
    calibrator.observe(any())?;
    black_box(calibrator.asymmetric()?);
    let (input, output) = (calibrator.symmetric::<In>()?, Quantization::<Out>::new(any(), any())?);
    input.quantize(any(), any()).and(output.dequantize(any(), any()))?;

    let recipe = Recipe::from(Dyt::unweighted(any(), any())?).with_weight(Tensor::i8(
        any(),
        any(),
        any(),
    )?)?;
    black_box(black_box(recipe).prepare(input, output, any())?);
    black_box(ResidualAdd::prepare(black_box(input), black_box(input), input)?);

    // The tiers of an integer layer share their code.
    every_form(quant::RmsNorm::<In, Out>::load(any())?.with_residual(ResidualAdd::load(any())?)?)?;
    every_form(quant::LayerNorm::<In, Out>::load_bytes(any())?)?;
    with_parts(quant::Dyt::<In, Out>::load(any())?)?;
    with_parts(quant::DyIsru::<In, Out>::load(any())?)?;
    with_parts(quant::Derf::<In, Out>::load(any())?.fast())
}

fn functions() -> Result<(), Error> {
    black_box([tanh, rsqrt, erf, fast::tanh, fast::rsqrt, fast::erf]);
    black_box([
        tanh_slice,
        rsqrt_slice,
        erf_slice,
        fast::tanh_slice,
        fast::rsqrt_slice,
        fast::erf_slice,
    ]);
    black_box((quant::tanh(any()), quant::erf(any()), quant::rsqrt(any())));
    quant::tanh_slice(any(), any()).and(quant::erf_slice(any(), any()))
}

#[cortex_m_rt::entry]
fn main() -> ! {
    if cfg!(feature = "panic-path") {
        black_box(any::<&[u8]>()[0]);
    }
    let calls: [fn() -> Result<(), Error>; 9] = [
        floats::<f32, f32>,
        floats::<f16, f16>,
        floats::<f16, f32>,
        floats::<bf16, bf16>,
        floats::<bf16, f32>,
        integers::<i8, i8>,
        integers::<i16, i8>,
        integers::<i16, i16>,
        functions,
    ];
    loop {
        black_box(calls);
    }
}
