//! Builds the library's layer for a [`Case`] and a backend that are chosen at run time.

use crate::{AnyLayer, Case, Formula, Number, Tier};
use dynorm::{Backend, Derf, DyIsru, Dyt, ElementWise, Error, Layer, LayerNorm, RmsNorm, Weight};

/// Gives a layer the case's bias and tier, and boxes it.
macro_rules! finish {
    ($case:ident, $backend:ident, $layer:expr) => {{
        let layer = $layer?;
        let layer = $case.bias.map_or(Ok(layer), |bias| layer.with_bias(bias))?;
        match $case.tier {
            Tier::Precise => Box::new(layer.on($backend)),
            Tier::Fast => Box::new(layer.fast().on($backend)),
        }
    }};
}

/// Calls the constructor `$new`, whose first argument is `$first`, of an element-wise layer.
macro_rules! element_wise {
    ($case:ident, $backend:ident, $new:ident, $first:expr) => {
        Ok(match $case.formula {
            Formula::Dyt { alpha, gain } => {
                finish!($case, $backend, Dyt::$new($first, alpha)?.with_gain(gain))
            }
            Formula::DyIsru { beta, gain } => {
                finish!($case, $backend, DyIsru::$new($first, beta)?.with_gain(gain))
            }
            Formula::Derf { alpha, shift, gain } => {
                finish!($case, $backend, Derf::$new($first, alpha, shift)?.with_gain(gain))
            }
            norm => panic!("{} is not element-wise", norm.name()),
        })
    };
}

/// The same for any layer. `$others` gives the element-wise ones.
macro_rules! any_layer {
    ($case:ident, $backend:ident, $new:ident, $first:expr, $others:expr) => {
        Ok(match $case.formula {
            Formula::RmsNorm { eps } => {
                AnyLayer::Norm(finish!($case, $backend, RmsNorm::$new($first, eps)))
            }
            Formula::LayerNorm { eps } => {
                AnyLayer::Norm(finish!($case, $backend, LayerNorm::$new($first, eps)))
            }
            _ => AnyLayer::ElementWise($others?),
        })
    };
}

impl<'a, W: Number> Case<'a, W> {
    /// The layer of a case that has weights, or the library's reason to refuse it.
    pub fn build<T: Number>(&self, backend: Backend) -> Result<AnyLayer<'a, T>, Error>
    where
        W: Weight<T>,
    {
        any_layer!(self, backend, new, self.weights(), self.build_element_wise(backend))
    }

    /// The layer of a valid case that has weights.
    pub fn layer<T: Number>(&self, backend: Backend) -> Box<dyn Layer<T> + 'a>
    where
        W: Weight<T>,
    {
        self.build(backend).unwrap().into_layer()
    }

    /// The layer of a valid case that has weights and is not a norm.
    pub fn element_wise<T: Number>(&self, backend: Backend) -> Box<dyn ElementWise<T> + 'a>
    where
        W: Weight<T>,
    {
        self.build_element_wise(backend).unwrap()
    }

    fn build_element_wise<T: Number>(
        &self,
        backend: Backend,
    ) -> Result<Box<dyn ElementWise<T> + 'a>, Error>
    where
        W: Weight<T>,
    {
        element_wise!(self, backend, new, self.weights())
    }

    fn weights(&self) -> &'a [W] {
        self.weight.expect("the case has no weights")
    }
}

impl<'a> Case<'a, f32> {
    /// As [`build`](Self::build), with or without weights. Only `f32` parameters can do without.
    pub fn build_any<T: Number>(&self, backend: Backend) -> Result<AnyLayer<'a, T>, Error>
    where
        f32: Weight<T>,
    {
        let others = || -> Result<Box<dyn ElementWise<T> + 'a>, Error> {
            element_wise!(self, backend, unweighted, self.channels)
        };
        match self.weight {
            Some(_) => self.build(backend),
            None => any_layer!(self, backend, unweighted, self.channels, others()),
        }
    }
}

/// The backends to test: all of this CPU, or the one that `DYNORM_BACKEND` names.
pub fn backends() -> impl Iterator<Item = Backend> {
    let chosen = std::env::var("DYNORM_BACKEND").ok().map(|name| {
        let backend = Backend::available().find(|backend| backend.name() == name);
        backend.unwrap_or_else(|| panic!("this CPU has no backend {name}"))
    });
    Backend::available().filter(move |&backend| chosen.is_none_or(|chosen| chosen == backend))
}

/// The backend whose bits the others' integer layers must give.
pub fn scalar() -> Backend {
    Backend::available().last().expect("every CPU has the scalar backend")
}
