//! Calls any layer in a form that is chosen at run time, on buffers that the caller places.

use crate::{Form, Memory, transpose};
use dynorm::{ElementWise, Error, Layer};
use std::ops::{Deref, Range};

/// A layer, with the forms that it has.
pub enum AnyLayer<'a, In, Out = In> {
    /// It takes whole rows.
    Norm(Box<dyn Layer<In, Out> + 'a>),
    /// It also takes parts of a row.
    ElementWise(Box<dyn ElementWise<In, Out> + 'a>),
}

impl<'a, In: Copy, Out: Copy> Deref for AnyLayer<'a, In, Out> {
    type Target = dyn Layer<In, Out> + 'a;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Norm(layer) => &**layer,
            Self::ElementWise(layer) => &**layer,
        }
    }
}

impl<'a, In: Copy, Out: Copy> AnyLayer<'a, In, Out> {
    /// Keeps the forms that all layers have.
    pub fn into_layer(self) -> Box<dyn Layer<In, Out> + 'a> {
        match self {
            Self::Norm(layer) => layer,
            Self::ElementWise(layer) => layer,
        }
    }

    fn parts(&self) -> &dyn ElementWise<In, Out> {
        match self {
            Self::Norm(_) => panic!("a norm takes no part of a row"),
            Self::ElementWise(layer) => &**layer,
        }
    }
}

/// An output type for `In`. The library rules out at compile time what this tells at run time.
pub trait Target<In: Copy>: Copy + Default + 'static {
    /// The forms that exist only if `Self` is `In`.
    const IN_PLACE: Option<InPlace<In, Self>>;
}

/// What working in place takes.
pub struct InPlace<In, Out> {
    copy: fn(In) -> Out,
    call: CallInPlace<In, Out>,
}

type CallInPlace<In, Out> = fn(&AnyLayer<In, Out>, Form, &mut [Out]) -> Result<(), Error>;

impl<T: Copy + Default + 'static> Target<T> for T {
    const IN_PLACE: Option<InPlace<T, T>> = Some(InPlace {
        copy: |value| value,
        call: |layer, form, values| match form {
            Form::PartInPlace(first) => layer.parts().forward_part_in_place(first, values),
            _ => layer.forward_in_place(values),
        },
    });
}

impl Target<i16> for i8 {
    const IN_PLACE: Option<InPlace<i16, i8>> = None;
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
            && (!form.is_in_place() || Out::IN_PLACE.is_some())
    }

    /// One call in a form that the layer has. A form ignores the buffers that it does not take.
    pub fn call(
        &self,
        form: Form,
        x: &[In],
        residual: &mut [In],
        y: &mut [Out],
    ) -> Result<(), Error> {
        match form {
            Form::Forward => self.forward(x, y),
            Form::ChannelsFirst => self.forward_channels_first(x, y),
            Form::Residual => self.forward_residual(x, residual, y),
            Form::Part(first) => self.parts().forward_part(first, x, y),
            Form::InPlace | Form::PartInPlace(_) => {
                (Out::IN_PLACE.expect("the types differ").call)(self, form, y)
            }
        }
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
                let planes = self.placed(form, &transpose(x, channels), &[], memory).1;
                transpose(&planes, x.len() / channels)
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
        let before = match Out::IN_PLACE {
            Some(InPlace { copy, .. }) if form.is_in_place() => {
                x.iter().map(|&x| copy(x)).collect()
            }
            _ => vec![Out::default(); x.len()],
        };
        let (residual, y) = (for_residual.hold(residual), for_y.hold(&before));
        self.call(form, for_x.hold(x), residual, y).unwrap();
        (residual.to_vec(), y.to_vec())
    }
}
