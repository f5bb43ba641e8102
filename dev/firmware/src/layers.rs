//! Lends a case's layer to a closure, with no allocator. Checks and counts share these, so the
//! code that is counted is the code that is checked.

use dynorm::quant::{ForwardQuantized, Quantization};
use dynorm::{ElementWise, Error, Layer, Output, Weight};
use dynorm_reference::{
    Case, Forms, FormsToI8, Number, On, PartRows, Step, Target, Version, VisitorToI8, WholeRows,
    dynorm,
};

/// A layer, and the address of its `rows`.
pub type Subject<'a, In, Out = In> = (&'a dyn Forms<In, Out>, usize);
pub type Visitor<'a, In, Out = In> = &'a mut dyn FnMut(Subject<'_, In, Out>);
/// [`weighted`] or [`unweighted`].
pub type Build<T, W> = fn(&Case<'_, W>, Visitor<'_, T>);

struct Lend<'a, In, Out>(Visitor<'a, In, Out>);

impl<In, Out> Lend<'_, In, Out> {
    fn lend<L: Forms<In, Out>>(self, layer: L) {
        self.0((&layer, L::rows as *const () as usize));
    }
}

impl<'a, In: Copy, Out: Target<In>> dynorm_reference::Visitor<'a, In, Out> for Lend<'_, In, Out> {
    type Output = ();

    fn norm<L: Layer<In, Out>>(self, layer: L, _: On<L>) {
        self.lend(WholeRows(layer));
    }

    fn element_wise<L: ElementWise<In, Out>>(self, layer: L, _: On<L>) {
        self.lend(PartRows(layer));
    }
}

struct LendToI8<'a, T>(&'a mut dyn FnMut(&dyn FormsToI8<T>));

impl<T: Number> VisitorToI8<'_, T> for LendToI8<'_, T> {
    type Output = ();

    fn layer<L: ForwardQuantized<T>>(self, layer: L, _: On<L>) {
        self.0(&layer);
    }
}

/// `unwrap` would link the formatting of floats.
fn valid<T>(result: Result<T, Error>) -> T {
    result.unwrap_or_else(|error| panic!("{}", error.summary()))
}

/// For a case that has weights.
#[inline(never)]
pub fn weighted<T: Number, W: Number + Weight<T>>(case: &Case<'_, W>, visit: Visitor<'_, T>) {
    valid(case.visit(Lend(visit)));
}

/// For a case that has none.
#[inline(never)]
pub fn unweighted<T: Number>(case: &Case<'_, f32>, visit: Visitor<'_, T>)
where
    f32: Weight<T>,
{
    valid(case.visit_unweighted(Lend(visit)));
}

/// As [`weighted`], for the forms to `i8`.
#[inline(never)]
pub fn to_i8<T: Number, W: Number + Weight<T>>(
    case: &Case<'_, W>,
    visit: &mut dyn FnMut(&dyn FormsToI8<T>),
) {
    valid(case.visit_to_i8(LendToI8(visit)));
}

/// The zero point is for `i8`, and is left out for `i16`.
pub fn quantization<T: Step>(scale: f32, zero_point: i32) -> Quantization<T> {
    valid(T::quantization(scale, zero_point))
}

#[inline(never)]
pub fn prepare<'b, In: Step, Out: Step + Output<In>>(
    (case, version): (&Case<'_, f32>, Version),
    (input, output): (Quantization<In>, Quantization<Out>),
    buffer: &'b mut [u32],
) -> &'b [u32] {
    valid(version.of(valid(case.recipe())).prepare(input, output, buffer))
}

/// Loads what [`prepare`] made of the case.
pub fn prepared<In: Step, Out: Step + Output<In> + Target<In>>(
    case: &Case<'_, f32>,
    words: &[u32],
    visit: Visitor<'_, In, Out>,
) {
    valid(load(case, words, visit));
}

/// Loads any words as the case's layer and tier.
#[inline(never)]
pub fn load<In: Step, Out: Step + Output<In> + Target<In>>(
    case: &Case<'_, f32>,
    words: &[u32],
    visit: Visitor<'_, In, Out>,
) -> Result<(), Error> {
    case.visit_prepared(words, None, Lend(visit))
}
