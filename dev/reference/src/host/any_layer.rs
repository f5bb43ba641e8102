//! A boxed layer of any type, and its calls on buffers that the caller places.

use crate::{Form, Forms, Memory, PartRows, Target, WholeRows, from_planes, to_planes};
use dynorm::{ElementWise, Error, Layer};
use std::ops::{Deref, Range};

/// A layer, with the forms that it has.
pub enum AnyLayer<'a, In: Copy, Out: Copy = In> {
    /// It takes whole rows, or for GroupNorm whole samples of these positions.
    Norm(Box<WholeRows<dyn Layer<In, Out> + 'a>>, Option<usize>),
    /// It also takes parts of a row.
    ElementWise(Box<PartRows<dyn ElementWise<In, Out> + 'a>>),
}

impl<'a, In: Copy, Out: Copy> Deref for AnyLayer<'a, In, Out> {
    type Target = dyn Layer<In, Out> + 'a;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Norm(layer, _) => &layer.0,
            Self::ElementWise(layer) => &layer.0,
        }
    }
}

impl<In: Copy, Out: Copy> AnyLayer<'_, In, Out> {
    /// A GroupNorm's.
    pub fn positions(&self) -> Option<usize> {
        if let Self::Norm(_, positions) = *self { positions } else { None }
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
        (form.first_channel().is_none() || matches!(self, Self::ElementWise(_)))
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
        let called = match self {
            Self::Norm(layer, _) => layer.call(form, x, residual, y),
            Self::ElementWise(layer) => layer.call(form, x, residual, y),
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
