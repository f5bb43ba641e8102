//! What a layer supplies to get every form. Lengths are checked before these are called.

use crate::backend::Backend;
use crate::lanes::Buffers;
use core::cell::Cell;

pub trait Run<In, Out> {
    #[doc(hidden)]
    #[inline(always)]
    fn backend(&self) -> Backend {
        Backend::detect()
    }

    /// The rows that share their statistics, and so make one sample.
    #[doc(hidden)]
    #[inline(always)]
    fn sample_rows(&self) -> usize {
        1
    }

    #[doc(hidden)]
    fn run_rows(&self, backend: Backend, buffers: Buffers<'_, In, Out>);

    #[doc(hidden)]
    fn run_channels_first(&self, backend: Backend, samples: usize, buffers: Buffers<'_, In, Out>);

    /// Adds the input to the residual.
    #[doc(hidden)]
    fn run_add(&self, backend: Backend, buffers: Buffers<'_, In>);
}

pub trait RunPart<In, Out> {
    #[doc(hidden)]
    fn run_part(&self, backend: Backend, first_channel: usize, buffers: Buffers<'_, In, Out>);
}

/// Holds only for `T` itself.
#[diagnostic::on_unimplemented(message = "a layer from `{T}` to `{Self}` cannot work in place")]
pub trait SameAs<T>: Sized {
    fn same_cells(cells: &[Cell<T>]) -> &[Cell<Self>];
}

impl<T> SameAs<T> for T {
    #[inline(always)]
    fn same_cells(cells: &[Cell<T>]) -> &[Cell<T>] {
        cells
    }
}
