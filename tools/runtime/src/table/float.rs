//! A float layer of any kind.

use super::choice::{Choice, Tiers, parts};
use crate::list::unlisted;
use core::marker::PhantomData;
use core::ops::Deref;
use dynorm::quant::ForwardQuantized;
use dynorm::{
    Backend, Description, ElementWise, Error, Fast, Float, Kind, OnBackend, Precise, Tier, Weight,
};

/// A float layer of any kind on activations of type `T`. It is checked once, when it is made, and has the
/// forms of [`Layer`](dynorm::Layer) and [`ForwardQuantized`].
///
/// ```
/// # #[cfg(feature = "f32")] {
/// use dynorm::{Description, Formula, Kind};
/// use dynorm_runtime::{Choice, FloatLayer};
///
/// let formula = Formula::new(Kind::RmsNorm, 0.0);
/// let described = Description { formula, channels: 2, weight: Some(&[1.0, 2.0]), bias: None };
/// let mut values = [3.0, -3.0];
/// FloatLayer::<f32>::new(described, Choice::default())?.forward_in_place(&mut values)?;
/// assert_eq!(values.map(f32::round), [1.0, -2.0]);
/// # }
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FloatLayer<'a, T, W = f32>(Tiers<Any<'a, W, Precise>, Any<'a, W, Fast>>, PhantomData<T>);

/// A layer's forms, and those for a part of a row if it has them.
type Forms<'s, 'a, T> = (&'s (dyn ForwardQuantized<T> + 'a), Option<&'s (dyn ElementWise<T> + 'a)>);

/// A type of weights whose kernels for activations of type `T` this build has. The crate's features choose.
pub trait FloatKernels<T: Float>: Weight<T> {
    /// Use [`FloatLayer`]'s methods instead.
    fn forms<'s, 'a>(layer: &'s FloatLayer<'a, T, Self>) -> Forms<'s, 'a, T>;
}

impl<'a, T: Float, W: FloatKernels<T>> FloatLayer<'a, T, W> {
    /// The layer that is described.
    ///
    /// # Errors
    /// Those of its constructors.
    pub fn new(description: Description<'a, W>, choice: Choice) -> Result<Self, Error> {
        let backend = choice.backend;
        let layer =
            choice.tier(|| Any::new(description, backend), || Any::new(description, backend))?;
        Ok(Self(layer, PhantomData))
    }

    /// The forms for a part of a row, if the layer has them.
    pub fn element_wise(&self) -> Option<&(dyn ElementWise<T> + 'a)> {
        W::forms(self).1
    }
}

impl<'a, T: Float, W: FloatKernels<T>> Deref for FloatLayer<'a, T, W> {
    type Target = dyn ForwardQuantized<T> + 'a;

    fn deref(&self) -> &Self::Target {
        W::forms(self).0
    }
}

macro_rules! any {
    ($($layer:ident $name:literal $family:ident $parameter:ident $i8:tt $i16:tt;)*) => {
        #[derive(Clone, Copy, Debug)]
        enum Any<'a, W, P> {
            $($layer(OnBackend<dynorm::$layer<'a, W, P>>),)*
        }

        impl<'a, W: Float, P: Tier> Any<'a, W, P> {
            fn new(description: Description<'a, W>, backend: Backend) -> Result<Self, Error> {
                match description.formula.kind {
                    $(Kind::$layer => Ok(Self::$layer(dynorm::$layer::try_from(description)?.on(backend))),)*
                    other => Err(unlisted(other)),
                }
            }

            fn forms<T: Float>(&self) -> Forms<'_, 'a, T>
            where
                W: Weight<T>,
            {
                match self {
                    $(Self::$layer(layer) => (layer, parts!($family layer)),)*
                }
            }
        }
    };
}

crate::for_each_layer!(any);

macro_rules! kernels {
    ($($feature:literal: $activation:ty, $weight:ty;)*) => {$(
        #[cfg(feature = $feature)]
        impl FloatKernels<$activation> for $weight {
            #[inline(never)]
            fn forms<'s, 'a>(layer: &'s FloatLayer<'a, $activation, Self>) -> Forms<'s, 'a, $activation> {
                match &layer.0 {
                    Tiers::Precise(layer) => layer.forms(),
                    Tiers::Fast(layer) => layer.forms(),
                }
            }
        }
    )*};
}

kernels! {
    "f32": f32, f32;
    "half": dynorm::f16, f32;
    "half": dynorm::bf16, f32;
    "half-weights": dynorm::f16, dynorm::f16;
    "half-weights": dynorm::bf16, dynorm::bf16;
}
