//! A boxed float layer of any type, and its calls to `i8` on buffers that the caller places.

use super::memory::Memory;
use crate::{Case, FormsToI8, Number, Scaling};
use dynorm::quant::{ForwardQuantized, Scales};
use dynorm::{Backend, Error};
use dynorm_runtime::{FloatKernels, FloatLayer};
use std::ops::Deref;

/// A float layer, with its forms to `i8`.
pub struct LayerToI8<'a, T>(Box<dyn Deref<Target = dyn ForwardQuantized<T> + 'a> + 'a>);

/// What a call to `i8` gave.
#[derive(Clone, Debug, PartialEq)]
pub struct Steps<T> {
    /// The input, or for the residual form the stored sum.
    pub input: Vec<T>,
    /// The output.
    pub q: Vec<i8>,
    /// The scales that were found.
    pub scales: Vec<f32>,
}

impl<T: Number> LayerToI8<'_, T> {
    /// One call, on the caller's buffers.
    pub fn forward(&self, x: &[T], q: &mut [i8], scales: Scales<'_>) {
        self.0.call(x, None, q, scales).unwrap();
    }

    /// One call on copies in `memory`. With a residual, it is the residual form.
    pub fn run(
        &self,
        scaling: Scaling,
        x: &[T],
        residual: Option<&[T]>,
        [for_x, for_residual, for_q, for_scales]: &mut [impl Memory; 4],
    ) -> Steps<T> {
        // Not what a skipped element could pass with.
        let q = for_q.hold(&vec![-128; x.len()]);
        let scales = for_scales.hold(&vec![-1.0; scaling.count(self.0.channels(), x.len())]);
        let mut sum = residual.map(|residual| for_residual.hold(residual));
        self.0.call(for_x.hold(x), sum.as_deref_mut(), q, scaling.with(scales)).unwrap();
        Steps {
            input: sum.as_deref().unwrap_or(x).to_vec(),
            q: q.to_vec(),
            scales: scales.to_vec(),
        }
    }
}

impl<'a, W: Number> Case<'a, W> {
    /// As [`build`](Self::build), for the forms to `i8`.
    pub fn build_to_i8<T: Number>(&self, backend: Backend) -> Result<LayerToI8<'a, T>, Error>
    where
        W: FloatKernels<T>,
    {
        Ok(LayerToI8(Box::new(FloatLayer::new(self.description(), self.tier.on(backend))?)))
    }
}
