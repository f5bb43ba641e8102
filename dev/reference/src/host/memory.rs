//! Where a buffer lies.

use std::any::Any;

/// A place for one buffer at a time.
pub trait Memory {
    /// Puts a copy of `values` there.
    fn hold<T: Copy + Default + 'static>(&mut self, values: &[T]) -> &mut [T];
}

/// The end of an allocation, so that a sanitizer sees any access past the buffer.
#[derive(Default)]
pub struct Heap {
    offset: usize,
    allocation: Option<Box<dyn Any>>,
}

impl Heap {
    /// The buffer starts this many elements into its allocation.
    pub fn at(offset: usize) -> Self {
        Self { offset, allocation: None }
    }

    /// For the buffers of a call, when their places do not matter.
    pub fn anywhere<const N: usize>() -> [Self; N] {
        std::array::from_fn(|_| Self::default())
    }
}

impl Memory for Heap {
    fn hold<T: Copy + Default + 'static>(&mut self, values: &[T]) -> &mut [T] {
        let padded = [&vec![T::default(); self.offset], values].concat().into_boxed_slice();
        let allocation = self.allocation.insert(Box::new(padded));
        &mut allocation.downcast_mut::<Box<[T]>>().expect("it was just stored")[self.offset..]
    }
}
