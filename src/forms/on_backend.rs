//! A layer on a backend of the caller's choice.

use super::layer::{ElementWise, Layer};
use super::sealed::{Run, RunPart, RunQuantized, run_methods};
use crate::backend::{Backend, Dispatch};
use crate::kernel::float::QuantizedBuffers;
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
    run_methods!(In, Out, |layer| layer.backend);

    #[inline]
    fn sample_rows(&self) -> usize {
        self.layer.sample_rows()
    }

    #[inline]
    fn is_activation(&self) -> bool {
        self.layer.is_activation()
    }

    #[inline]
    fn rows_on(&self, backend: impl Dispatch, buffers: Buffers<'_, In, Out>) {
        self.layer.rows_on(backend, buffers);
    }

    #[inline]
    fn channels_first_on(
        &self,
        backend: impl Dispatch,
        samples: usize,
        buffers: Buffers<'_, In, Out>,
    ) {
        self.layer.channels_first_on(backend, samples, buffers);
    }

    #[inline]
    fn add_on(&self, backend: impl Dispatch, buffers: Buffers<'_, In>) {
        self.layer.add_on(backend, buffers);
    }
}

impl<In, Out, L: RunPart<In, Out>> RunPart<In, Out> for OnBackend<L> {
    run_methods!(part In, Out, |layer| layer.backend);

    #[inline]
    fn part_on(&self, backend: impl Dispatch, first_channel: usize, buffers: Buffers<'_, In, Out>) {
        self.layer.part_on(backend, first_channel, buffers);
    }
}

impl<T, L: RunQuantized<T>> RunQuantized<T> for OnBackend<L> {
    #[inline]
    fn run_quantized(&self, buffers: &QuantizedBuffers<'_, T>) {
        self.quantized_on(self.backend, buffers);
    }

    #[inline]
    fn quantized_on(&self, backend: impl Dispatch, buffers: &QuantizedBuffers<'_, T>) {
        self.layer.quantized_on(backend, buffers);
    }
}
