//! The pairs of types. Nothing here is generic, so each kernel is compiled once for all targets.

use dynorm::quant::ResidualAdd;
use dynorm::{Backend, Error, Output, bf16, f16};
use dynorm_reference::{AnyLayer, Case, LayerToI8, Number, Quantized, Step, Target};

/// A layer, or the library's reason to refuse it.
pub type Loaded<'a, In, Out = In> = Result<AnyLayer<'a, In, Out>, Error>;

/// A weight type for activations of `T`.
pub trait FloatPair<T: Number>: Number {
    fn build<'a>(case: &Case<'a, Self>, backend: Backend) -> Loaded<'a, T>;
    fn build_to_i8<'a>(case: &Case<'a, Self>, backend: Backend) -> LayerToI8<'a, T>;
}

/// An output type for inputs of `In`.
pub trait IntegerPair<In: Step>: Step + Output<In> + Target<In> {
    fn load<'w>(
        layer: &Quantized<In, Self>,
        words: &'w [u32],
        add: Option<ResidualAdd<In>>,
        backend: Backend,
    ) -> Loaded<'w, In, Self>;
}

macro_rules! float_pairs {
    ($($activation:ident $weight:ident $build:ident $to_i8:ident),*) => {$(
        impl FloatPair<$activation> for $weight {
            #[inline(never)]
            fn build<'a>(case: &Case<'a, Self>, backend: Backend) -> Loaded<'a, $activation> {
                case.$build(backend)
            }

            #[inline(never)]
            fn build_to_i8<'a>(case: &Case<'a, Self>, backend: Backend) -> LayerToI8<'a, $activation> {
                case.$to_i8(backend).unwrap()
            }
        }
    )*};
}

float_pairs!(
    f32 f32 build_any build_any_to_i8,
    f16 f16 build build_to_i8,
    bf16 bf16 build build_to_i8,
    f16 f32 build_any build_any_to_i8,
    bf16 f32 build_any build_any_to_i8
);

macro_rules! integer_pairs {
    ($($input:ident $output:ident),*) => {$(
        impl IntegerPair<$input> for $output {
            #[inline(never)]
            fn load<'w>(
                layer: &Quantized<$input, Self>,
                words: &'w [u32],
                add: Option<ResidualAdd<$input>>,
                backend: Backend,
            ) -> Loaded<'w, $input, Self> {
                layer.load(words, add, backend)
            }
        }
    )*};
}

integer_pairs!(i8 i8, i16 i16, i16 i8);
