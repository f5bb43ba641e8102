//! Each measured call as a function of its own, so that its flash is what that function reaches.

use core::cell::Cell;
use dynorm::quant::ForwardQuantized;
use dynorm::{Error, Float, Layer};
use dynorm_reference::Scaling;

pub trait Call<In, Out> {
    fn call(&self, x: &[In], y: &mut [Out], residual: &mut [In]) -> Result<(), Error>;

    fn address(&self) -> usize {
        Self::call as *const () as usize
    }

    fn takes_residual(&self) -> bool {
        false
    }
}

pub struct Forward<L>(pub L);
pub struct ChannelsFirst<L>(pub L);
pub struct Residual<L>(pub L);
/// From floats to `i8`, with room for the scales that it finds.
pub struct ToI8<'a, L>(pub L, pub Scaling, pub Cell<&'a mut [f32]>);
/// A function from one slice to another.
pub struct Function<F>(pub F);

impl<In: Copy, Out: Copy, L: Layer<In, Out>> Call<In, Out> for Forward<L> {
    #[inline(never)]
    fn call(&self, x: &[In], y: &mut [Out], _: &mut [In]) -> Result<(), Error> {
        self.0.forward(x, y)
    }
}

impl<In: Copy, Out: Copy, L: Layer<In, Out>> Call<In, Out> for ChannelsFirst<L> {
    #[inline(never)]
    fn call(&self, x: &[In], y: &mut [Out], _: &mut [In]) -> Result<(), Error> {
        self.0.forward_channels_first(x, y)
    }
}

impl<In: Copy, Out: Copy, L: Layer<In, Out>> Call<In, Out> for Residual<L> {
    #[inline(never)]
    fn call(&self, x: &[In], y: &mut [Out], residual: &mut [In]) -> Result<(), Error> {
        self.0.forward_residual(x, residual, y)
    }

    fn takes_residual(&self) -> bool {
        true
    }
}

impl<T: Float, L: ForwardQuantized<T>> Call<T, i8> for ToI8<'_, L> {
    #[inline(never)]
    fn call(&self, x: &[T], y: &mut [i8], _: &mut [T]) -> Result<(), Error> {
        let found = self.2.take();
        let called = self.0.forward_quantized(x, y, self.1.with(found));
        self.2.set(found);
        called
    }
}

impl<In, Out, F: Fn(&[In], &mut [Out]) -> Result<(), Error>> Call<In, Out> for Function<F> {
    #[inline(never)]
    fn call(&self, x: &[In], y: &mut [Out], _: &mut [In]) -> Result<(), Error> {
        self.0(x, y)
    }
}
