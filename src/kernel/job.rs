//! The work that a layer hands to a backend. A closure cannot be generic over the backend, so each
//! kind of work is a struct.

use super::float::{self, FloatLoops, Stage};
use super::integer::{self, IntegerLoops, Rescaling};
use crate::element::{Float, StoredInteger as Int};
use crate::lanes::{Buffers, Weights};
use crate::math::fixed::Shape;

/// Work that can run on any backend.
pub(crate) trait Job {
    fn run<F: FloatLoops, I: IntegerLoops>(self);
}

/// Defines jobs from their fields, and from what each does with the loops `F` and `I`.
macro_rules! jobs {
    ($($(#[$doc:meta])* $name:ident<$($generic:ident: $bound:path),*>($($field:ident: $type:ty),*)
        => $work:expr;)*) => {$(
        $(#[$doc])*
        pub(crate) struct $name<'a, $($generic: $bound),*>($(pub(crate) $type),*);

        impl<$($generic: $bound),*> Job for $name<'_, $($generic),*> {
            #[inline(always)]
            fn run<F: FloatLoops, I: IntegerLoops>(self) {
                let Self($($field),*) = self;
                $work;
            }
        }
    )*};
}

jobs! {
    /// A float layer over `[N, C]`. The operands are borrowed: by value they would be copied with
    /// the kernel's padding and read back across two stores, which stalls store forwarding on x86.
    FloatRows<K: float::Kernel, S: Stage>(kernel: K, operands: &'a float::Operands<'a, S>)
        => kernel.rows::<F, S>(*operands);

    /// A float layer over `[C, positions]`.
    FloatChannelsFirst<K: float::Kernel, S: Stage>(
        kernel: K, positions: usize, operands: float::Operands<'a, S>
    ) => kernel.channels_first::<F, S>(positions, operands);

    /// A float layer over `[N, C]`, to i8.
    FloatToSteps<K: float::Quantizable, T: Float, W: Float>(
        kernel: K, weights: &'a Weights<'a, W>, buffers: &'a float::QuantizedBuffers<'a, T>
    ) => kernel.quantize::<F, T, W>(weights, buffers);

    /// Adds floats to a residual.
    FloatAdd<T: Float>(buffers: Buffers<'a, T>) => F::add(buffers);

    /// An integer layer over `[N, C]`.
    IntegerRows<K: integer::Kernel, In: Int, Out: Int>(
        kernel: &'a K, operands: integer::Operands<'a, In, Out, K::Weight>
    ) => kernel.rows::<I, In, Out>(operands);

    /// An integer layer over `[C, positions]`.
    IntegerChannelsFirst<K: integer::Kernel, In: Int, Out: Int>(
        kernel: &'a K, positions: usize, operands: integer::Operands<'a, In, Out, K::Weight>
    ) => kernel.channels_first::<I, In, Out>(positions, operands);

    /// Adds integers to a residual.
    IntegerAdd<T: Int>(rescaling: Rescaling, buffers: Buffers<'a, T>)
        => I::add(&rescaling, buffers);

    /// `tanh` or `erf` of each integer.
    IntegerMap<S: Shape>(shape: S, buffers: Buffers<'a, i16>) => I::function(shape, buffers);

    /// Quantizes floats.
    Quantize<T: Int>(scale: f32, zero_point: i32, buffers: Buffers<'a, f32, T>)
        => F::quantize(scale, zero_point, buffers);

    /// Dequantizes to floats.
    Dequantize<T: Int>(scale: f32, zero_point: i32, buffers: Buffers<'a, T, f32>)
        => F::dequantize(scale, zero_point, buffers);
}
