//! Builds the library's layer for a [`Case`] and a backend that are chosen at run time.

use crate::{Case, Formula, Number, Tier};
use dynorm::{Backend, Derf, DyIsru, Dyt, ElementWise, Layer, LayerNorm, RmsNorm, Weight};

/// Gives a layer the case's bias and tier, and boxes it.
macro_rules! finish {
    ($case:ident, $backend:ident, $layer:expr) => {{
        let layer = $layer.unwrap();
        let layer = $case.bias.map_or(layer, |bias| layer.with_bias(bias).unwrap());
        match $case.tier {
            Tier::Precise => Box::new(layer.on($backend)),
            Tier::Fast => Box::new(layer.fast().on($backend)),
        }
    }};
}

impl<'a, W: Number> Case<'a, W> {
    /// The layer of a case that has weights.
    pub fn layer<T: Number>(&self, backend: Backend) -> Box<dyn Layer<T> + 'a>
    where
        W: Weight<T>,
    {
        let weight = self.weight.expect("the case has no weights");
        match self.formula {
            Formula::RmsNorm { eps } => finish!(self, backend, RmsNorm::new(weight, eps)),
            Formula::LayerNorm { eps } => finish!(self, backend, LayerNorm::new(weight, eps)),
            _ => self.element_wise(backend),
        }
    }

    /// The layer of a case that has weights and is not a norm.
    pub fn element_wise<T: Number>(&self, backend: Backend) -> Box<dyn ElementWise<T> + 'a>
    where
        W: Weight<T>,
    {
        let weight = self.weight.expect("the case has no weights");
        match self.formula {
            Formula::Dyt { alpha, gain } => {
                finish!(self, backend, Dyt::new(weight, alpha).unwrap().with_gain(gain))
            }
            Formula::DyIsru { beta, gain } => {
                finish!(self, backend, DyIsru::new(weight, beta).unwrap().with_gain(gain))
            }
            Formula::Derf { alpha, shift, gain } => {
                finish!(self, backend, Derf::new(weight, alpha, shift).unwrap().with_gain(gain))
            }
            norm => panic!("{} is not element-wise", norm.name()),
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
