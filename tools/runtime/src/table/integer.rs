//! A prepared layer of any kind.

use super::choice::{Choice, Tiers, parts};
use crate::list::unlisted;
use core::ops::Deref;
use dynorm::quant::{self, Header, ResidualAdd};
use dynorm::{
    Backend, ElementWise, Error, Fast, Integer, Kind, Layer, OnBackend, Output, Precise, Tier,
};

/// A prepared layer or activation of any kind from `In` to `Out`. It is checked once, when it is loaded, and has the
/// forms of [`Layer`].
#[derive(Clone, Copy, Debug)]
pub struct IntegerLayer<'a, In, Out = In>(Tiers<Any<'a, In, Out, Precise>, Any<'a, In, Out, Fast>>);

/// A layer's forms, and those for a part of a row if it has them.
type Forms<'s, 'a, In, Out> =
    (&'s (dyn Layer<In, Out> + 'a), Option<&'s (dyn ElementWise<In, Out> + 'a)>);

/// An output type whose kernels for inputs of type `In` this build has, with the feature `integers`.
pub trait IntegerKernels<In: Integer>: Output<In> {
    /// Use [`IntegerLayer`]'s methods instead.
    fn forms<'s, 'a>(layer: &'s IntegerLayer<'a, In, Self>) -> Forms<'s, 'a, In, Self>;
}

impl<'a, In: Integer, Out: IntegerKernels<In>> IntegerLayer<'a, In, Out> {
    /// Loads the layer. With `add`, its residual form rescales the addends.
    ///
    /// # Errors
    /// Those of [`load`](quant::Prepared::load) and [`with_residual`](quant::Prepared::with_residual).
    pub fn new(
        header: Header<'a>,
        add: Option<ResidualAdd<In>>,
        choice: Choice,
    ) -> Result<Self, Error> {
        let backend = choice.backend;
        choice.tier(|| Any::new(header, add, backend), || Any::new(header, add, backend)).map(Self)
    }

    /// The forms for a part of a row, if the layer has them.
    pub fn element_wise(&self) -> Option<&(dyn ElementWise<In, Out> + 'a)> {
        Out::forms(self).1
    }
}

impl<'a, In: Integer, Out: IntegerKernels<In>> Deref for IntegerLayer<'a, In, Out> {
    type Target = dyn Layer<In, Out> + 'a;

    fn deref(&self) -> &Self::Target {
        Out::forms(self).0
    }
}

macro_rules! any {
    ($($layer:ident $name:literal $family:ident $parameter:ident $i8:tt $i16:tt;)*) => {
        #[derive(Clone, Copy, Debug)]
        enum Any<'a, In, Out, P> {
            $($layer(OnBackend<quant::$layer<'a, In, Out, P>>),)*
        }

        impl<'a, In: Integer, Out: Output<In>, P: Tier> Any<'a, In, Out, P> {
            fn new(header: Header<'a>, add: Option<ResidualAdd<In>>, backend: Backend) -> Result<Self, Error> {
                match header.kind()? {
                    $(Kind::$layer => {
                        let layer = quant::$layer::try_from(header)?;
                        Ok(Self::$layer(add.map_or(Ok(layer), |add| layer.with_residual(add))?.on(backend)))
                    })*
                    other => Err(unlisted(other)),
                }
            }

            fn forms(&self) -> Forms<'_, 'a, In, Out> {
                match self {
                    $(Self::$layer(layer) => (layer, parts!($family layer)),)*
                }
            }
        }
    };
}

crate::for_each_kind!(any);

macro_rules! kernels {
    ($($input:ty, $output:ty;)*) => {$(
        #[cfg(feature = "integers")]
        impl IntegerKernels<$input> for $output {
            #[inline(never)]
            fn forms<'s, 'a>(layer: &'s IntegerLayer<'a, $input, Self>) -> Forms<'s, 'a, $input, Self> {
                match &layer.0 {
                    Tiers::Precise(layer) => layer.forms(),
                    Tiers::Fast(layer) => layer.forms(),
                }
            }
        }
    )*};
}

kernels! {
    i8, i8;
    i16, i16;
    i16, i8;
}
