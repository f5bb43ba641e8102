//! A float activation of any kind.

use super::choice::{Choice, Tiers};
use crate::list::unlisted;
use core::marker::PhantomData;
use core::ops::Deref;
use dynorm::{Backend, Description, Error, Fast, Float, Kind, Layer, OnBackend, Precise, Tier};

/// An activation of any kind on values of type `T`, with the forms of [`Layer`].
#[derive(Clone, Copy, Debug)]
pub struct FloatActivation<T>(Tiers<Any<Precise>, Any<Fast>>, PhantomData<T>);

/// A type whose activations this build has. The crate's features choose.
pub trait ActivationKernels: Float {
    /// Use [`FloatActivation`]'s methods instead.
    fn forms(activation: &FloatActivation<Self>) -> &(dyn Layer<Self> + 'static);
}

impl<T: ActivationKernels> FloatActivation<T> {
    /// The activation that is described.
    ///
    /// # Errors
    /// [`Error::WrongLayer`], [`Error::WeightedActivation`].
    pub fn new(description: Description<'_>, choice: Choice) -> Result<Self, Error> {
        let on = choice.backend;
        Ok(Self(
            choice.tier(|| Any::new(description, on), || Any::new(description, on))?,
            PhantomData,
        ))
    }
}

impl<T: ActivationKernels> Deref for FloatActivation<T> {
    type Target = dyn Layer<T>;

    fn deref(&self) -> &Self::Target {
        T::forms(self)
    }
}

macro_rules! any {
    ($($kind:ident $name:literal $family:ident $parameter:ident $i8:tt $i16:tt;)*) => {
        #[derive(Clone, Copy, Debug)]
        enum Any<P> {
            $($kind(OnBackend<dynorm::$kind<P>>),)*
        }

        impl<P: Tier> Any<P> {
            fn new(description: Description<'_>, backend: Backend) -> Result<Self, Error> {
                match description.formula.kind {
                    $(Kind::$kind => Ok(Self::$kind(dynorm::$kind::try_from(description)?.on(backend))),)*
                    other => Err(unlisted(other)),
                }
            }

            fn forms<T: Float>(&self) -> &(dyn Layer<T> + 'static) {
                match self {
                    $(Self::$kind(activation) => activation,)*
                }
            }
        }
    };
}

crate::for_each_activation!(any);

macro_rules! kernels {
    ($($feature:literal: $type:ty;)*) => {$(
        #[cfg(feature = $feature)]
        impl ActivationKernels for $type {
            #[inline(never)]
            fn forms(activation: &FloatActivation<Self>) -> &(dyn Layer<Self> + 'static) {
                match &activation.0 {
                    Tiers::Precise(activation) => activation.forms(),
                    Tiers::Fast(activation) => activation.forms(),
                }
            }
        }
    )*};
}

kernels! {
    "f32": f32;
    "half": dynorm::f16;
    "half": dynorm::bf16;
}
