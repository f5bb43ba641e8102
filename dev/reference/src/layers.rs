//! From a [`Case`], which is chosen at run time, to the library's layer. The host takes that from the table
//! of kernels. Firmware visits it by its type, and so links only the backend that it runs.

use crate::{Case, Formula, Number, Step, Tier};
use dynorm::quant::{self, ForwardQuantized, Recipe};
use dynorm::{Description, ElementWise, Error, Kind, Layer, Output, Weight};

/// The `Precise` float layer of a case whose formula is known at compile time, so that no other is linked.
/// It takes the layer's type, the arguments of its constructor, and `gain` if it has one.
#[macro_export]
macro_rules! float_layer {
    ($case:ident, $layer:ident($($argument:ident),*) $($gain:ident)?) => {{
        let $crate::Formula::$layer { $($argument,)* $($gain)? } = $case.formula else { unreachable!() };
        let layer = $crate::dynorm::$layer::new($case.weight.unwrap(), $($argument),*)?$(.with_gain($gain)?)?;
        $case.bias.map_or(Ok(layer), |bias| layer.with_bias(bias))?
    }};
}

/// What is done with a layer, whatever its type. Only the kernels that it calls are compiled.
pub trait Visitor<In: Copy, Out: Copy = In>: Sized {
    /// For a layer that takes whole rows or samples.
    fn norm(self, layer: impl Layer<In, Out>);
    /// For a layer that also takes parts of a row.
    fn element_wise(self, layer: impl ElementWise<In, Out>);
}

/// As [`Visitor`], for the forms from floats to `i8`.
pub trait VisitorToI8<T: Number> {
    /// For any float layer.
    fn layer(self, layer: impl ForwardQuantized<T>);
}

/// Hands the layer, in the case's tier, to the visitor's method for its family.
macro_rules! visit {
    ($case:ident, $visitor:ident.$method:ident($layer:expr)) => {{
        let layer = $layer;
        match $case.tier {
            Tier::Precise => $visitor.$method(layer),
            Tier::Fast => $visitor.$method(layer.fast()),
        }
    }};
    ($case:ident, $visitor:ident, element_wise $layer:expr) => {
        visit!($case, $visitor.element_wise($layer))
    };
    ($case:ident, $visitor:ident, $family:ident $layer:expr) => {
        visit!($case, $visitor.norm($layer))
    };
}

macro_rules! visits {
    ($($layer:ident $name:literal $family:ident $parameter:ident $i8:tt $i16:tt;)*) => {
        impl<W: Number> Case<'_, W> {
            /// Visits the float layer, or gives the library's reason to refuse it.
            pub fn visit<T: Number>(&self, visitor: impl Visitor<T>) -> Result<(), Error>
            where
                W: Weight<T>,
            {
                let description = self.description();
                match description.formula.kind {
                    $(Kind::$layer => visit!(self, visitor, $family <dynorm::$layer<W>>::try_from(description)?),)*
                    _ => unreachable!(),
                }
                Ok(())
            }

            /// As [`visit`](Self::visit), for the forms to `i8`.
            pub fn visit_to_i8<T: Number>(&self, visitor: impl VisitorToI8<T>) -> Result<(), Error>
            where
                W: Weight<T>,
            {
                let description = self.description();
                match description.formula.kind {
                    $(Kind::$layer => visit!(self, visitor.layer(<dynorm::$layer<W>>::try_from(description)?)),)*
                    _ => unreachable!(),
                }
                Ok(())
            }

            /// Loads any words as this case's integer layer and tier, and visits it.
            pub fn visit_prepared<In: Step, Out: Step + Output<In>>(
                &self,
                words: &[u32],
                visitor: impl Visitor<In, Out>,
            ) -> Result<(), Error> {
                match self.description().formula.kind {
                    $(Kind::$layer => visit!(self, visitor, $family quant::$layer::<In, Out>::load(words)?),)*
                    _ => unreachable!(),
                }
                Ok(())
            }
        }
    };
}

dynorm_runtime::for_each_layer!(visits);

impl<'a, W: Number> Case<'a, W> {
    /// The case in the library's words.
    pub fn description(&self) -> Description<'a, W> {
        let plain = dynorm::Formula::new;
        let with_gain =
            |kind, parameter, gain| dynorm::Formula { gain: Some(gain), ..plain(kind, parameter) };
        let formula = match self.formula {
            Formula::RmsNorm { eps } => plain(Kind::RmsNorm, eps),
            Formula::LayerNorm { eps } => plain(Kind::LayerNorm, eps),
            Formula::Dyt { alpha, gain } => with_gain(Kind::Dyt, alpha, gain),
            Formula::DyIsru { beta, gain } => with_gain(Kind::DyIsru, beta, gain),
            Formula::Derf { alpha, shift, gain } => {
                dynorm::Formula { shift, ..with_gain(Kind::Derf, alpha, gain) }
            }
            Formula::GroupedRmsNorm { eps, groups } => {
                dynorm::Formula { groups, ..plain(Kind::GroupedRmsNorm, eps) }
            }
            Formula::GroupedLayerNorm { eps, groups } => {
                dynorm::Formula { groups, ..plain(Kind::GroupedLayerNorm, eps) }
            }
            Formula::GroupNorm { eps, groups, positions } => {
                dynorm::Formula { groups, positions, ..plain(Kind::GroupNorm, eps) }
            }
        };
        Description { formula, channels: self.channels, weight: self.weight, bias: self.bias }
    }
}

impl<'a> Case<'a, f32> {
    /// The layer to prepare, or the library's reason to refuse it.
    pub fn recipe(&self) -> Result<Recipe<'a>, Error> {
        dynorm_runtime::recipe(self.description())
    }
}
