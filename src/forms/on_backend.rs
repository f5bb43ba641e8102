//! A layer on a backend of the caller's choice.

use super::layer::{ElementWise, Layer};
use super::sealed::{Run, RunPart};
use crate::backend::Backend;
use crate::lanes::Buffers;

/// A layer that runs on one chosen [`Backend`]. Each layer's `on` method makes it.
///
/// It is a type of its own so that programs which never choose link only the backends that
/// [`Backend::detect`] can return.
#[derive(Clone, Copy, Debug)]
pub struct OnBackend<L> {
    pub(crate) layer: L,
    pub(crate) backend: Backend,
}

impl<In: Copy, Out: Copy, L: Layer<In, Out>> Layer<In, Out> for OnBackend<L> {
    #[inline]
    fn channels(&self) -> usize {
        self.layer.channels()
    }
}

impl<In: Copy, Out: Copy, L: ElementWise<In, Out>> ElementWise<In, Out> for OnBackend<L> {}

impl<In, Out, L: Run<In, Out>> Run<In, Out> for OnBackend<L> {
    #[inline]
    fn backend(&self) -> Backend {
        self.backend
    }

    #[inline]
    fn sample_rows(&self) -> usize {
        self.layer.sample_rows()
    }

    #[inline]
    fn run_rows(&self, backend: Backend, buffers: Buffers<'_, In, Out>) {
        self.layer.run_rows(backend, buffers);
    }

    #[inline]
    fn run_channels_first(&self, backend: Backend, samples: usize, buffers: Buffers<'_, In, Out>) {
        self.layer.run_channels_first(backend, samples, buffers);
    }

    #[inline]
    fn run_add(&self, backend: Backend, buffers: Buffers<'_, In>) {
        self.layer.run_add(backend, buffers);
    }
}

impl<In, Out, L: RunPart<In, Out>> RunPart<In, Out> for OnBackend<L> {
    #[inline]
    fn run_part(&self, backend: Backend, first_channel: usize, buffers: Buffers<'_, In, Out>) {
        self.layer.run_part(backend, first_channel, buffers);
    }
}
