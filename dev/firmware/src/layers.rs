//! Builds the layer for a case that is chosen at run time, with no allocator. Checks and counts
//! share these, so the code that is counted is the code that is checked.

use dynorm::quant::{self, Quantization, Recipe};
use dynorm::{Derf, DyIsru, Dyt, ElementWise, Error, Layer, LayerNorm, Output, RmsNorm, Weight};
use dynorm_reference::{Case, Formula, Number, Step, Tier, dynorm};

/// The forms of a layer. Each tells whether the call was accepted. `dyn Layer` would also link
/// the portable loops, since it can be asked for any backend.
pub trait Forms<In, Out = In> {
    fn width(&self) -> usize;
    fn rows(&self, x: &[In], y: &mut [Out]) -> Result<(), Error>;
    fn planes(&self, x: &[In], y: &mut [Out]) -> bool;
    fn residual(&self, x: &[In], sum: &mut [In], y: &mut [Out]) -> bool;
    /// Does nothing if the two types differ.
    fn in_place(&self, values: &mut [In]) -> bool;
    /// A norm refuses.
    fn part(&self, first_channel: usize, x: &[In], y: &mut [Out]) -> bool;
}

/// Only the checks, and the build script that serves them, use the forms beyond `rows`.
const CHECKED: bool = !cfg!(all(feature = "count-only", target_os = "none"));

impl<In: Copy, Out: Target<In>, L: Layer<In, Out> + Parts<In, Out>> Forms<In, Out> for L {
    fn width(&self) -> usize {
        self.channels()
    }

    #[inline(never)]
    fn rows(&self, x: &[In], y: &mut [Out]) -> Result<(), Error> {
        self.forward(x, y)
    }

    fn planes(&self, x: &[In], y: &mut [Out]) -> bool {
        CHECKED && self.forward_channels_first(x, y).is_ok()
    }

    fn residual(&self, x: &[In], sum: &mut [In], y: &mut [Out]) -> bool {
        CHECKED && self.forward_residual(x, sum, y).is_ok()
    }

    fn in_place(&self, values: &mut [In]) -> bool {
        CHECKED && Out::in_place(self, values)
    }

    fn part(&self, first_channel: usize, x: &[In], y: &mut [Out]) -> bool {
        CHECKED && self.try_part(first_channel, x, y)
    }
}

/// Lets [`Forms`] offer what only the element-wise layers have.
trait Parts<In, Out> {
    fn try_part(&self, _first_channel: usize, _x: &[In], _y: &mut [Out]) -> bool {
        false
    }
}

impl<T, W, P> Parts<T, T> for RmsNorm<'_, W, P> {}
impl<T, W, P> Parts<T, T> for LayerNorm<'_, W, P> {}
impl<In, Out, P> Parts<In, Out> for quant::RmsNorm<'_, In, Out, P> {}
impl<In, Out, P> Parts<In, Out> for quant::LayerNorm<'_, In, Out, P> {}

macro_rules! parts {
    ($($layer:ident)*) => {$(
        parts!(@ $layer<'_, W, P>, W);
        parts!(@ quant::$layer<'_, In, Out, P>);
    )*};
    (@ $layer:ty $(, $weight:ident)?) => {
        impl<In: Copy, Out: Copy, P $(, $weight)?> Parts<In, Out> for $layer
        where
            Self: ElementWise<In, Out>,
        {
            fn try_part(&self, first_channel: usize, x: &[In], y: &mut [Out]) -> bool {
                self.forward_part(first_channel, x, y).is_ok()
            }
        }
    };
}

parts!(Dyt DyIsru Derf);

/// An output type for `In`.
pub trait Target<In: Copy>: Copy {
    fn in_place(layer: &impl Layer<In, Self>, values: &mut [In]) -> bool;
}

impl<T: Copy> Target<T> for T {
    fn in_place(layer: &impl Layer<T>, values: &mut [T]) -> bool {
        layer.forward_in_place(values).is_ok()
    }
}

impl Target<i16> for i8 {
    fn in_place(_: &impl Layer<i16, i8>, _: &mut [i16]) -> bool {
        true
    }
}

/// A layer, and the address of its `rows`.
pub type Subject<'a, In, Out = In> = (&'a dyn Forms<In, Out>, usize);
pub type Visitor<'a, In, Out = In> = &'a mut dyn FnMut(Subject<'_, In, Out>);
/// [`weighted`] or [`unweighted`].
pub type Build<T, W> = fn(&Case<'_, W>, Visitor<'_, T>);

fn subject<In, Out, L: Forms<In, Out>>(layer: &L) -> Subject<'_, In, Out> {
    (layer, L::rows as *const () as usize)
}

/// `unwrap` would link the formatting of floats.
fn valid<T>(result: Result<T, Error>) -> T {
    result.unwrap_or_else(|error| panic!("{}", error.summary()))
}

macro_rules! visit_tier {
    ($layer:expr, $tier:expr, $visit:ident) => {
        match ($layer, $tier) {
            (layer, Tier::Precise) => $visit(subject(&layer)),
            (layer, Tier::Fast) => $visit(subject(&layer.fast())),
        }
    };
}

/// Calls `$finish!` on the case's float layer, which `$new` makes from `$first`.
macro_rules! construct {
    ($case:ident, $new:ident($first:expr), $finish:ident!($($more:tt)*)) => {{
        macro_rules! finish {
            ($layer:expr) => {{
                let layer = valid($layer);
                $finish!($case.bias.map_or(layer, |bias| valid(layer.with_bias(bias))), $($more)*)
            }};
        }
        match $case.formula {
            Formula::RmsNorm { eps } => finish!(RmsNorm::$new($first, eps)),
            Formula::LayerNorm { eps } => finish!(LayerNorm::$new($first, eps)),
            Formula::Dyt { alpha, gain } => finish!(valid(Dyt::$new($first, alpha)).with_gain(gain)),
            Formula::DyIsru { beta, gain } => {
                finish!(valid(DyIsru::$new($first, beta)).with_gain(gain))
            }
            Formula::Derf { alpha, shift, gain } => {
                finish!(valid(Derf::$new($first, alpha, shift)).with_gain(gain))
            }
        }
    }};
}

/// For a case that has weights.
#[inline(never)]
pub fn weighted<T: Number, W: Number + Weight<T>>(case: &Case<'_, W>, visit: Visitor<'_, T>) {
    construct!(case, new(case.weight.unwrap_or_default()), visit_tier!(case.tier, visit));
}

/// For a case that has none.
#[inline(never)]
pub fn unweighted<T: Number>(case: &Case<'_, f32>, visit: Visitor<'_, T>)
where
    f32: Weight<T>,
{
    construct!(case, unweighted(case.channels), visit_tier!(case.tier, visit));
}

/// The zero point is for `i8`, and is left out for `i16`.
pub fn quantization<T: Step>(scale: f32, zero_point: i32) -> Quantization<T> {
    valid(T::quantization(scale, zero_point))
}

/// Prepares a case that has weights.
#[inline(never)]
pub fn prepare<'b, In: Step, Out: Step + Output<In>>(
    case: &Case<'_, f32>,
    (input, output): (Quantization<In>, Quantization<Out>),
    buffer: &'b mut [u32],
) -> &'b [u32] {
    valid(recipe(case).prepare(input, output, buffer))
}

#[inline(never)]
fn recipe<'a>(case: &Case<'a, f32>) -> Recipe<'a> {
    macro_rules! recipe {
        ($layer:expr,) => {
            Recipe::from($layer)
        };
    }
    construct!(case, new(case.weight.unwrap_or_default()), recipe!())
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
    macro_rules! load {
        ($layer:ident) => {
            visit_tier!(quant::$layer::load(words)?, case.tier, visit)
        };
    }
    match case.formula {
        Formula::RmsNorm { .. } => load!(RmsNorm),
        Formula::LayerNorm { .. } => load!(LayerNorm),
        Formula::Dyt { .. } => load!(Dyt),
        Formula::DyIsru { .. } => load!(DyIsru),
        Formula::Derf { .. } => load!(Derf),
    }
    Ok(())
}
