//! What a layer supplies to get every form. Lengths are checked before these are called.
//!
//! Each `run_` method calls its `_on` twin. The first serves a `dyn Layer`, and the second lets
//! `OnBackend` choose.

use crate::backend::Dispatch;
use crate::kernel::float::QuantizedBuffers;
use crate::lanes::Buffers;
use core::cell::Cell;

pub trait Run<In, Out> {
    /// The number of rows that share their statistics, and so make one sample.
    #[doc(hidden)]
    #[inline(always)]
    fn sample_rows(&self) -> usize {
        1
    }

    /// Whether each value is a row, so that no rows need counting.
    #[doc(hidden)]
    #[inline(always)]
    fn is_activation(&self) -> bool {
        false
    }

    #[doc(hidden)]
    fn run_rows(&self, buffers: Buffers<'_, In, Out>);

    #[doc(hidden)]
    fn run_channels_first(&self, samples: usize, buffers: Buffers<'_, In, Out>);

    /// Adds the input to the residual.
    #[doc(hidden)]
    fn run_add(&self, buffers: Buffers<'_, In>);

    #[doc(hidden)]
    fn rows_on(&self, backend: impl Dispatch, buffers: Buffers<'_, In, Out>)
    where
        Self: Sized;

    #[doc(hidden)]
    fn channels_first_on(
        &self,
        backend: impl Dispatch,
        samples: usize,
        buffers: Buffers<'_, In, Out>,
    ) where
        Self: Sized;

    #[doc(hidden)]
    fn add_on(&self, backend: impl Dispatch, buffers: Buffers<'_, In>)
    where
        Self: Sized;
}

pub trait RunPart<In, Out> {
    #[doc(hidden)]
    fn run_part(&self, first_channel: usize, buffers: Buffers<'_, In, Out>);

    #[doc(hidden)]
    fn part_on(&self, backend: impl Dispatch, first_channel: usize, buffers: Buffers<'_, In, Out>)
    where
        Self: Sized;
}

pub trait RunQuantized<T> {
    #[doc(hidden)]
    fn run_quantized(&self, buffers: &QuantizedBuffers<'_, T>);

    #[doc(hidden)]
    fn quantized_on(&self, backend: impl Dispatch, buffers: &QuantizedBuffers<'_, T>)
    where
        Self: Sized;
}

/// Defines the `run_` methods of `Run`, or with `part` that of `RunPart`, on the backend that the
/// closure finds in the layer.
macro_rules! run_methods {
    (part $in:ty, $out:ty, |$layer:pat_param| $backend:expr) => {
        #[inline(always)]
        fn run_part(&self, first_channel: usize, buffers: Buffers<'_, $in, $out>) {
            let $layer = self;
            self.part_on($backend, first_channel, buffers);
        }
    };
    ($in:ty, $out:ty, |$layer:pat_param| $backend:expr) => {
        #[inline(always)]
        fn run_rows(&self, buffers: Buffers<'_, $in, $out>) {
            let $layer = self;
            self.rows_on($backend, buffers);
        }

        #[inline(always)]
        fn run_channels_first(&self, samples: usize, buffers: Buffers<'_, $in, $out>) {
            let $layer = self;
            self.channels_first_on($backend, samples, buffers);
        }

        #[inline(always)]
        fn run_add(&self, buffers: Buffers<'_, $in>) {
            let $layer = self;
            <Self as Run<$in, $out>>::add_on(self, $backend, buffers);
        }
    };
}

pub(crate) use run_methods;

/// Implemented only for `T` itself, so that an in-place call needs `In` and `Out` to be one type.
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
