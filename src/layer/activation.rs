//! The activations: GELU in both its forms, and SiLU.

use super::description::{Description, Formula};
use super::kind::Kind;
use crate::backend::{Backend, Dispatch, Fastest};
use crate::element::Float;
use crate::error::Error;
use crate::forms::sealed::{Run, run_methods};
use crate::forms::{Layer, OnBackend};
use crate::kernel::float::{Map, Operands, gate};
use crate::kernel::job::{FloatAdd, FloatRows};
use crate::lanes::{Buffers, Spans, Weights};
use crate::tier::{Fast, Precise, Tier};
use core::marker::PhantomData;

macro_rules! activation {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        ///
        /// It has no weights, and its [`Layer`] forms take any number of values. In f32 it is within
        /// `5e-7 · |x|`, or `2.5e-4 · |x|` in the [`Fast`] tier, where an `x` below −16 counts as −16.
        /// −∞ gives 0, and NaN stays in its element.
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $name<P = Precise>(PhantomData<P>);

        impl $name {
            /// The activation in the [`Precise`] tier.
            pub const fn new() -> Self {
                Self(PhantomData)
            }
        }

        impl<P: Tier> $name<P> {
            /// The same activation in the [`Fast`] tier.
            pub const fn fast(self) -> $name<Fast> {
                $name(PhantomData)
            }

            /// The same activation on a chosen backend.
            pub const fn on(self, backend: Backend) -> OnBackend<Self> {
                OnBackend { layer: self, backend }
            }

            /// The activation as data, with one channel.
            pub const fn description(&self) -> Description<'static> {
                let formula = Formula::new(Kind::$name, 0.0);
                Description { formula, channels: 1, weight: None, bias: None }
            }
        }

        /// It ignores the channels, and refuses weights and biases.
        impl<W, P: Tier> TryFrom<Description<'_, W>> for $name<P> {
            type Error = Error;

            #[inline(always)]
            fn try_from(description: Description<'_, W>) -> Result<Self, Error> {
                description.require_kind(Kind::$name)?;
                match (description.weight, description.bias) {
                    (None, None) => Ok(Self(PhantomData)),
                    _ => Err(Error::WeightedActivation),
                }
            }
        }

        impl<T: Float, P: Tier> Layer<T> for $name<P> {
            #[inline]
            fn channels(&self) -> usize {
                1
            }
        }

        impl<T: Float, P: Tier> Run<T, T> for $name<P> {
            run_methods!(T, T, |_| Fastest);

            #[inline(always)]
            fn is_activation(&self) -> bool {
                true
            }

            #[inline(always)]
            fn rows_on(&self, backend: impl Dispatch, buffers: Buffers<'_, T>) {
                let operands = Operands::affine(buffers, Weights::<f32>::ones(buffers.len()));
                backend.run(FloatRows(Map(gate::$name::<P>::NEW), &operands));
            }

            #[inline(always)]
            fn channels_first_on(&self, backend: impl Dispatch, _: usize, buffers: Buffers<'_, T>) {
                self.rows_on(backend, buffers);
            }

            #[inline(always)]
            fn add_on(&self, backend: impl Dispatch, buffers: Buffers<'_, T>) {
                backend.run(FloatAdd(buffers));
            }
        }
    };
}

activation! {
    /// GELU: `y = x · (1 + erf(x/√2)) / 2` (Hendrycks and Gimpel, arXiv 1606.08415).
    ///
    /// ```
    /// use dynorm::{Gelu, Layer};
    ///
    /// let mut values = [1.0_f32, -100.0];
    /// Gelu::new().forward_in_place(&mut values)?;
    /// assert!((values[0] - 0.841345).abs() < 1e-6 && values[1] == 0.0);
    /// # Ok::<(), dynorm::Error>(())
    /// ```
    Gelu
}

activation! {
    /// GELU in its tanh form: `y = x · (1 + tanh(√(2/π) · (x + 0.044715·x³))) / 2`.
    GeluTanh
}

activation! {
    /// SiLU, or swish: `y = x / (1 + e^−x)`, which is `x · (1 + tanh(x/2)) / 2`.
    Silu
}
