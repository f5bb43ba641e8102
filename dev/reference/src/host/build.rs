//! Boxes the library's layer for a [`Case`] and a backend that are chosen at run time.

use crate::{AnyLayer, Case, Number, On, PartRows, Visitor, WholeRows};
use dynorm::{Backend, ElementWise, Error, Layer, Weight};

/// Boxes any layer, on this backend.
pub(crate) struct Boxed(pub Backend);

impl<'a, In: Copy, Out: Copy> Visitor<'a, In, Out> for Boxed {
    type Output = AnyLayer<'a, In, Out>;

    fn norm<L: Layer<In, Out> + 'a>(self, layer: L, on: On<L>) -> Self::Output {
        AnyLayer::Norm(Box::new(WholeRows(on(layer, self.0))), None)
    }

    fn group_norm<L: Layer<In, Out> + 'a>(
        self,
        layer: L,
        on: On<L>,
        positions: usize,
    ) -> Self::Output {
        AnyLayer::Norm(Box::new(WholeRows(on(layer, self.0))), Some(positions))
    }

    fn element_wise<L: ElementWise<In, Out> + 'a>(self, layer: L, on: On<L>) -> Self::Output {
        AnyLayer::ElementWise(Box::new(PartRows(on(layer, self.0))))
    }
}

/// As [`Boxed`], without compiling any norm.
pub(crate) struct BoxedElementWise(pub Backend);

impl<'a, In: Copy, Out: Copy> Visitor<'a, In, Out> for BoxedElementWise {
    type Output = Box<dyn ElementWise<In, Out> + 'a>;

    fn norm<L: Layer<In, Out> + 'a>(self, _: L, _: On<L>) -> Self::Output {
        panic!("a norm is not element-wise")
    }

    fn element_wise<L: ElementWise<In, Out> + 'a>(self, layer: L, on: On<L>) -> Self::Output {
        Box::new(on(layer, self.0))
    }
}

impl<'a, W: Number> Case<'a, W> {
    /// The layer of a case that has weights, or the library's reason to refuse it.
    pub fn build<T: Number>(&self, backend: Backend) -> Result<AnyLayer<'a, T>, Error>
    where
        W: Weight<T>,
    {
        self.visit(Boxed(backend))
    }

    /// The layer of a valid case that has weights.
    pub fn layer<T: Number>(&self, backend: Backend) -> AnyLayer<'a, T>
    where
        W: Weight<T>,
    {
        self.build(backend).unwrap()
    }

    /// The layer of a valid case that has weights and is not a norm.
    pub fn element_wise<T: Number>(&self, backend: Backend) -> Box<dyn ElementWise<T> + 'a>
    where
        W: Weight<T>,
    {
        self.visit(BoxedElementWise(backend)).unwrap()
    }
}

impl<'a> Case<'a, f32> {
    /// As [`build`](Self::build), with or without weights.
    pub fn build_any<T: Number>(&self, backend: Backend) -> Result<AnyLayer<'a, T>, Error>
    where
        f32: Weight<T>,
    {
        match self.weight {
            Some(_) => self.build(backend),
            None => self.visit_unweighted(Boxed(backend)),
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
