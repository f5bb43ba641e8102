//! Lends a case's layer to a closure, with no allocator. Checks and counts share these, so the
//! code that is counted is the code that is checked.

use dynorm::quant::{ForwardQuantized, Quantization};
use dynorm::{ElementWise, Error, Layer, Output, Weight};
use dynorm_reference::{
    Activation, ActivationVisitor, Case, Forms, FormsToI8, Number, PartRows, Step, Target, Tier,
    Version, VisitorToI8, WholeRows, dynorm,
};

/// A layer, and the address of its `rows`.
pub type Subject<'a, In, Out = In> = (&'a dyn Forms<In, Out>, usize);
pub type Visitor<'a, In, Out = In> = &'a mut dyn FnMut(Subject<'_, In, Out>);

struct Lend<'a, In, Out>(Visitor<'a, In, Out>);

impl<In, Out> Lend<'_, In, Out> {
    fn lend<L: Forms<In, Out>>(self, layer: L) {
        self.0((&layer, L::rows as *const () as usize));
    }
}

impl<In: Copy, Out: Target<In>> dynorm_reference::Visitor<In, Out> for Lend<'_, In, Out> {
    fn norm(self, layer: impl Layer<In, Out>) {
        self.lend(WholeRows(layer));
    }

    fn element_wise(self, layer: impl ElementWise<In, Out>) {
        self.lend(PartRows(layer));
    }
}

impl<In: Copy, Out: Target<In>> ActivationVisitor<In, Out> for Lend<'_, In, Out> {
    fn activation(self, layer: impl Layer<In, Out>) {
        self.lend(WholeRows(layer));
    }
}

struct LendToI8<'a, T>(&'a mut dyn FnMut(&dyn FormsToI8<T>));

impl<T: Number> VisitorToI8<T> for LendToI8<'_, T> {
    fn layer(self, layer: impl ForwardQuantized<T>) {
        self.0(&layer);
    }
}

/// `unwrap` would link the formatting of floats.
fn valid<T>(result: Result<T, Error>) -> T {
    result.unwrap_or_else(|error| panic!("{}", error.summary()))
}

/// Builds the float layer of a valid case.
#[inline(never)]
pub fn float<T: Number, W: Number + Weight<T>>(case: &Case<'_, W>, visit: Visitor<'_, T>) {
    valid(case.visit(Lend(visit)));
}

/// As [`float`], for the forms to `i8`.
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
    quantizations: (Quantization<In>, Quantization<Out>),
    buffer: &'b mut [u32],
) -> &'b [u32] {
    valid(version.prepare(valid(case.recipe()), quantizations, buffer))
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
    case.visit_prepared(words, Lend(visit))
}

/// As [`float`], for an activation.
#[inline(never)]
pub fn activation<T: Number>(activation: Activation, tier: Tier, visit: Visitor<'_, T>) {
    activation.visit(tier, Lend(visit));
}

/// As [`load`], for an activation.
#[inline(never)]
pub fn load_activation<In: Step, Out: Step + Output<In> + Target<In>>(
    activation: Activation,
    stored: (Tier, &[u32]),
    visit: Visitor<'_, In, Out>,
) -> Result<(), Error> {
    activation.visit_prepared(stored, Lend(visit))
}
