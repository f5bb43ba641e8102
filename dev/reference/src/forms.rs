//! Calls any layer in a form that is chosen at run time.

use crate::Form;
use dynorm::quant::{ForwardQuantized, Scales};
use dynorm::{ElementWise, Error, Float, Layer};

/// What a call gave, or `None` if the layer lacks the form.
pub type Called = Option<Result<(), Error>>;

/// The forms of a layer. Firmware uses this where the host has `dyn Layer`, which would also link
/// the portable loops, since it can be asked for any backend.
pub trait Forms<In, Out = In> {
    /// The layer's channels.
    fn width(&self) -> usize;
    /// The layer's `forward`, as a function of its own, which is what the boards count.
    fn rows(&self, x: &[In], y: &mut [Out]) -> Result<(), Error>;
    /// A form ignores the buffers that it does not take. In place, `y` holds the input.
    fn call(&self, form: Form, x: &[In], residual: &mut [In], y: &mut [Out]) -> Called;
}

impl<In, Out> dyn Forms<In, Out> + '_ {
    /// Makes the call, and tells whether the layer has the form and accepted the buffers.
    pub fn accepts(&self, form: Form, x: &[In], residual: &mut [In], y: &mut [Out]) -> bool {
        matches!(self.call(form, x, residual, y), Some(Ok(())))
    }

    /// As `accepts`, in place.
    pub fn in_place(&self, values: &mut [Out]) -> bool {
        self.accepts(Form::InPlace, &[], &mut [], values)
    }
}

/// A layer that takes whole rows.
pub struct WholeRows<L>(pub L);

/// A layer that also takes parts of a row.
pub struct PartRows<L>(pub L);

const LINKS_EVERY_FORM: bool = !cfg!(all(feature = "forward-only", target_os = "none"));

macro_rules! forms {
    ($wrapper:ident: $bound:ident, $call:ident) => {
        impl<In: Copy, Out: Target<In>, L: $bound<In, Out>> Forms<In, Out> for $wrapper<L> {
            fn width(&self) -> usize {
                self.0.channels()
            }

            #[inline(never)]
            fn rows(&self, x: &[In], y: &mut [Out]) -> Result<(), Error> {
                self.0.forward(x, y)
            }

            fn call(&self, form: Form, x: &[In], residual: &mut [In], y: &mut [Out]) -> Called {
                match form {
                    _ if !LINKS_EVERY_FORM => None,
                    Form::Forward => Some(self.rows(x, y)),
                    _ => $call(&self.0, form, x, residual, y),
                }
            }
        }
    };
}

forms!(WholeRows: Layer, on_rows);
forms!(PartRows: ElementWise, on_rows_or_part);

/// One call in any form that takes whole rows.
#[inline(always)]
pub(crate) fn on_rows<In: Copy, Out: Target<In>>(
    layer: &(impl Layer<In, Out> + ?Sized),
    form: Form,
    x: &[In],
    residual: &mut [In],
    y: &mut [Out],
) -> Called {
    match form {
        Form::Forward => Some(layer.forward(x, y)),
        Form::InPlace => Out::in_place(layer, y),
        Form::ChannelsFirst => Some(layer.forward_channels_first(x, y)),
        Form::Residual => Some(layer.forward_residual(x, residual, y)),
        Form::Part(_) | Form::PartInPlace(_) => None,
    }
}

/// One call in any form.
#[inline(always)]
pub(crate) fn on_rows_or_part<In: Copy, Out: Target<In>>(
    layer: &(impl ElementWise<In, Out> + ?Sized),
    form: Form,
    x: &[In],
    residual: &mut [In],
    y: &mut [Out],
) -> Called {
    match form {
        Form::Part(first) => Some(layer.forward_part(first, x, y)),
        Form::PartInPlace(first) => Out::part_in_place(layer, first, y),
        _ => on_rows(layer, form, x, residual, y),
    }
}

/// As [`Forms`], from floats to `i8`.
pub trait FormsToI8<T> {
    /// With a residual, this is the residual form.
    fn call(
        &self,
        x: &[T],
        residual: Option<&mut [T]>,
        q: &mut [i8],
        scales: Scales<'_>,
    ) -> Result<(), Error>;
}

impl<T: Float, L: ForwardQuantized<T> + ?Sized> FormsToI8<T> for L {
    #[inline(never)]
    fn call(
        &self,
        x: &[T],
        residual: Option<&mut [T]>,
        q: &mut [i8],
        scales: Scales<'_>,
    ) -> Result<(), Error> {
        match residual {
            Some(residual) => self.forward_residual_quantized(x, residual, q, scales),
            None => self.forward_quantized(x, q, scales),
        }
    }
}

/// An output type for `In`. The library rules out at compile time what this tells at run time:
/// each function gives `None` unless the two types are the same.
pub trait Target<In: Copy>: Copy + Default + 'static {
    /// The same values.
    fn as_output(_: &mut [In]) -> Option<&mut [Self]> {
        None
    }

    /// The layer's `forward_in_place`.
    fn in_place<L: Layer<In, Self> + ?Sized>(_: &L, _: &mut [Self]) -> Called {
        None
    }

    /// The layer's `forward_part_in_place`.
    fn part_in_place<L: ElementWise<In, Self> + ?Sized>(_: &L, _: usize, _: &mut [Self]) -> Called {
        None
    }
}

impl Target<i16> for i8 {}

impl<T: Copy + Default + 'static> Target<T> for T {
    fn as_output(values: &mut [T]) -> Option<&mut [T]> {
        Some(values)
    }

    fn in_place<L: Layer<T> + ?Sized>(layer: &L, values: &mut [T]) -> Called {
        Some(layer.forward_in_place(values))
    }

    fn part_in_place<L: ElementWise<T> + ?Sized>(
        layer: &L,
        first_channel: usize,
        values: &mut [T],
    ) -> Called {
        Some(layer.forward_part_in_place(first_channel, values))
    }
}
