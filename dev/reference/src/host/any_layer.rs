//! A boxed layer of any type, and its calls on buffers that the caller places.

use super::memory::Memory;
use crate::forms::{on_rows, on_rows_or_part};
use crate::{Case, Form, Number, Target, Tier, from_planes, to_planes};
use dynorm::{Backend, ElementWise, Error, Integer, Layer};
use dynorm_runtime::{
    ActivationKernels, Choice, FloatActivation, FloatKernels, FloatLayer, IntegerKernels,
    IntegerLayer,
};
use std::ops::{Deref, Range};

/// A layer from the table of kernels, on floats or on integers.
pub struct AnyLayer<'a, In: Copy, Out: Copy = In> {
    layer: Box<dyn Entry<'a, In, Out> + 'a>,
    positions: Option<usize>,
}

pub(super) trait Entry<'a, In, Out> {
    fn rows(&self) -> &(dyn Layer<In, Out> + 'a);
    fn parts(&self) -> Option<&(dyn ElementWise<In, Out> + 'a)>;
}

macro_rules! entry {
    ([$($generics:tt)*] $layer:ty: $in:ty, $out:ty) => {
        impl<'a, $($generics)*> Entry<'a, $in, $out> for $layer {
            fn rows(&self) -> &(dyn Layer<$in, $out> + 'a) {
                &**self
            }

            fn parts(&self) -> Option<&(dyn ElementWise<$in, $out> + 'a)> {
                self.element_wise()
            }
        }
    };
}

entry!([T: Number, W: FloatKernels<T>] FloatLayer<'a, T, W>: T, T);
entry!([In: Integer, Out: IntegerKernels<In>] IntegerLayer<'a, In, Out>: In, Out);

impl<'a, T: ActivationKernels> Entry<'a, T, T> for FloatActivation<T> {
    fn rows(&self) -> &(dyn Layer<T> + 'a) {
        &**self
    }

    fn parts(&self) -> Option<&(dyn ElementWise<T> + 'a)> {
        None
    }
}

impl<'a, In: Copy, Out: Copy> Deref for AnyLayer<'a, In, Out> {
    type Target = dyn Layer<In, Out> + 'a;

    fn deref(&self) -> &Self::Target {
        self.layer.rows()
    }
}

impl<'a, In: Copy, Out: Copy> AnyLayer<'a, In, Out> {
    pub(super) fn new(layer: impl Entry<'a, In, Out> + 'a, positions: Option<usize>) -> Self {
        Self { layer: Box::new(layer), positions }
    }

    /// The rows of a sample, if it is a GroupNorm.
    pub fn positions(&self) -> Option<usize> {
        self.positions
    }

    /// The same layer, which must not be a norm, with its forms for a part of a row.
    pub fn element_wise(&self) -> &(dyn ElementWise<In, Out> + 'a) {
        self.layer.parts().expect("a norm is not element-wise")
    }
}

impl Tier {
    pub(super) fn on(self, backend: Backend) -> Choice {
        Choice { fast: self == Self::Fast, backend }
    }
}

impl<'a, W: Number> Case<'a, W> {
    /// The case's layer, or the library's reason to refuse it.
    pub fn build<T: Number>(&self, backend: Backend) -> Result<AnyLayer<'a, T>, Error>
    where
        W: FloatKernels<T>,
    {
        let layer = FloatLayer::new(self.description(), self.tier.on(backend))?;
        Ok(AnyLayer::new(layer, self.formula.positions()))
    }

    /// The layer of a valid case.
    pub fn layer<T: Number>(&self, backend: Backend) -> AnyLayer<'a, T>
    where
        W: FloatKernels<T>,
    {
        self.build(backend).unwrap()
    }
}

/// The rows that a layer normalized, and its results.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome<In, Out> {
    /// The input, or for the residual form the stored sum.
    pub input: Vec<In>,
    /// In rows, whatever the form.
    pub output: Vec<Out>,
}

impl<In: Copy + Default + 'static, Out: Target<In>> AnyLayer<'_, In, Out> {
    /// Whether the layer has this form.
    pub fn has(&self, form: Form) -> bool {
        (form.first_channel().is_none() || self.layer.parts().is_some())
            && (!form.is_in_place() || Out::as_output(&mut []).is_some())
    }

    /// One call in a form that the layer has. A form ignores the buffers that it does not take.
    pub fn call(
        &self,
        form: Form,
        x: &[In],
        residual: &mut [In],
        y: &mut [Out],
    ) -> Result<(), Error> {
        let called = match self.layer.parts() {
            Some(layer) => on_rows_or_part(layer, form, x, residual, y),
            None => on_rows(self.layer.rows(), form, x, residual, y),
        };
        called.expect("the layer lacks this form")
    }

    /// Normalizes one or more whole rows. Channels first gets their transpose, and the forms for
    /// parts get each row in two, cut at their channel. Only the residual form reads `residual`.
    pub fn run(
        &self,
        form: Form,
        x: &[In],
        residual: &[In],
        memory: &mut [impl Memory; 3],
    ) -> Outcome<In, Out> {
        let channels = self.channels();
        let mut in_two = |cut: usize, part: fn(usize) -> Form| {
            let mut output = Vec::with_capacity(x.len());
            for row in x.chunks(channels) {
                for Range { start, end } in [0..cut, cut..channels] {
                    output.extend(self.placed(part(start), &row[start..end], &[], memory).1);
                }
            }
            output
        };
        let output = match form {
            Form::Forward | Form::InPlace => self.placed(form, x, &[], memory).1,
            Form::ChannelsFirst => {
                let planes = to_planes(x, channels, self.positions());
                from_planes(&self.placed(form, &planes, &[], memory).1, channels, self.positions())
            }
            Form::Residual => {
                let (input, output) = self.placed(form, x, residual, memory);
                return Outcome { input, output };
            }
            Form::Part(cut) => in_two(cut, Form::Part),
            Form::PartInPlace(cut) => in_two(cut, Form::PartInPlace),
        };
        Outcome { input: x.to_vec(), output }
    }

    /// One call on copies in `memory`. Returns the residual and the output.
    fn placed(
        &self,
        form: Form,
        x: &[In],
        residual: &[In],
        [for_x, for_residual, for_y]: &mut [impl Memory; 3],
    ) -> (Vec<In>, Vec<Out>) {
        let before = match Out::as_output(&mut x.to_vec()) {
            Some(input) if form.is_in_place() => input.to_vec(),
            _ => vec![Out::default(); x.len()],
        };
        let (residual, y) = (for_residual.hold(residual), for_y.hold(&before));
        self.call(form, for_x.hold(x), residual, y).unwrap();
        (residual.to_vec(), y.to_vec())
    }
}
