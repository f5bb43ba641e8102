//! Links only if building, preparing and the functions cannot panic: its panic handler calls a symbol
//! that does not exist. It is never run. `cargo xtask links` sees to the forms of every layer.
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

fn with_parts<In: Copy, Out: Copy>(layer: impl ElementWise<In, Out>) -> Result<(), Error> {
    black_box(&layer).forward_part(any(), any(), any())
}

fn floats<T: Float, W: Weight<T>>() -> Result<(), Error> {
    let weight: &[W] = any();
    black_box((RmsNorm::new(weight, any())?, LayerNorm::new(weight, any())?));
    black_box((DyIsru::new(weight, any())?, Derf::new(weight, any(), any())?));
    black_box((
        GroupedRmsNorm::new(weight, any(), any())?,
        GroupedLayerNorm::new(weight, any(), any())?,
    ));
    black_box(GroupNorm::new(weight, any(), any(), any())?.with_positions(any())?);
    let dyt = Dyt::new(weight, any())?.with_bias(any())?.with_gain(any())?;
    ElementWise::<T>::forward_part_in_place(&dyt.on(black_box(Backend::detect())), any(), any())?;
    with_parts::<T, T>(dyt)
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
    black_box(black_box(recipe).prepare_without_fit(input, output, any())?);
    black_box(quant::Dyt::<In, Out>::try_from(quant::Header::read(any())?)?);
    with_parts(quant::DyIsru::<In, Out>::load(any())?.only::<4>()?)?;
    black_box(ResidualAdd::prepare(black_box(input), black_box(input), input)?);

    black_box(quant::RmsNorm::<In, Out>::load(any())?.with_residual(ResidualAdd::load(any())?)?);
    black_box(quant::LayerNorm::<In, Out>::load_bytes(any())?);
    black_box((quant::DyIsru::<In, Out>::load(any())?, quant::Derf::<In, Out>::load(any())?));
    black_box(quant::GroupedRmsNorm::<In, Out>::load(any())?);
    black_box(quant::GroupNorm::<In, Out>::load(any())?);
    black_box(Recipe::from(Gelu::new()));
    quant::Silu::<In, Out>::load(any())?.forward(any(), any())?;
    with_parts(quant::Dyt::<In, Out>::load(any())?.fast())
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
