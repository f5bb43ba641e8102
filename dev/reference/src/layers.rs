//! The list of layers. It turns a [`Case`], which is chosen at run time, into the library's type,
//! for the tests, the fuzz targets and the firmware.

use crate::{Case, Formula, Number, Step, Tier};
use dynorm::quant::{self, ForwardQuantized, Recipe, ResidualAdd, Tensor};
use dynorm::{Backend, ElementWise, Error, Layer, OnBackend, Output, Weight};

/// Gives `$then!` the layer's method of [`Visitor`], its type, the arguments of its constructor,
/// and its other settings.
macro_rules! every_layer {
    ($formula:expr, $then:ident!($($context:tt)*)) => {
        match $formula {
            Formula::RmsNorm { eps } => $then!($($context)* norm RmsNorm(eps)),
            Formula::LayerNorm { eps } => $then!($($context)* norm LayerNorm(eps)),
            Formula::Dyt { alpha, gain } => {
                $then!($($context)* element_wise Dyt(alpha).with_gain(gain))
            }
            Formula::DyIsru { beta, gain } => {
                $then!($($context)* element_wise DyIsru(beta).with_gain(gain))
            }
            Formula::Derf { alpha, shift, gain } => {
                $then!($($context)* element_wise Derf(alpha, shift).with_gain(gain))
            }
            Formula::GroupedRmsNorm { eps, groups } => {
                $then!($($context)* norm GroupedRmsNorm(groups, eps))
            }
            Formula::GroupedLayerNorm { eps, groups } => {
                $then!($($context)* norm GroupedLayerNorm(groups, eps))
            }
            Formula::GroupNorm { eps, groups, positions } => {
                $then!($($context)* group_norm GroupNorm(groups, positions, eps))
            }
        }
    };
}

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

/// A layer's `on`, which no trait has.
pub type On<L> = fn(L, Backend) -> OnBackend<L>;

/// What is done with a layer, whatever its type. Only the kernels that it calls are compiled.
pub trait Visitor<'a, In: Copy, Out: Copy = In>: Sized {
    /// What it makes of the layer.
    type Output;
    /// For a layer that takes whole rows.
    fn norm<L: Layer<In, Out> + 'a>(self, layer: L, on: On<L>) -> Self::Output;
    /// For a layer that takes whole samples, of this many positions.
    fn group_norm<L: Layer<In, Out> + 'a>(self, layer: L, on: On<L>, _: usize) -> Self::Output {
        self.norm(layer, on)
    }
    /// For a layer that also takes parts of a row.
    fn element_wise<L: ElementWise<In, Out> + 'a>(self, layer: L, on: On<L>) -> Self::Output;
}

/// As [`Visitor`], for the forms from floats to `i8`.
pub trait VisitorToI8<'a, T: Number> {
    /// What it makes of the layer.
    type Output;
    /// For any float layer.
    fn layer<L: ForwardQuantized<T> + 'a>(self, layer: L, on: On<L>) -> Self::Output;
}

macro_rules! visit_tier {
    ($case:ident, $visitor:ident.group_norm($layer:ident)) => {
        visit_tier!(@ $case, $visitor.group_norm($layer, $layer.positions()))
    };
    ($(@)? $case:ident, $visitor:ident.$method:ident($layer:ident $(, $more:expr)?)) => {
        match $case.tier {
            Tier::Precise => $visitor.$method($layer, |layer, on| layer.on(on) $(, $more)?),
            Tier::Fast => $visitor.$method($layer.fast(), |layer, on| layer.on(on) $(, $more)?),
        }
    };
}

macro_rules! construct {
    ($new:ident($first:expr) $type:ident($($argument:ident),*) $(.$set:ident($value:ident))*) => {
        dynorm::$type::$new($first, $($argument),*)?$(.$set($value)?)*
    };
}

macro_rules! visit_float {
    ($case:ident, $visitor:ident, $new:ident($first:expr) $method:ident $($layer:tt)*) => {{
        let layer = construct!($new($first) $($layer)*);
        let layer = $case.bias.map_or(Ok(layer), |bias| layer.with_bias(bias))?;
        visit_tier!($case, $visitor.$method(layer))
    }};
}

macro_rules! visit_to_i8 {
    ($case:ident, $visitor:ident, $new:ident($first:expr) $method:ident $($layer:tt)*) => {
        visit_float!($case, $visitor, $new($first) layer $($layer)*)
    };
}

impl<'a, W: Number> Case<'a, W> {
    /// Visits the float layer of a case that has weights, or gives the library's reason to refuse.
    pub fn visit<T: Number, V: Visitor<'a, T>>(&self, visitor: V) -> Result<V::Output, Error>
    where
        W: Weight<T>,
    {
        let weight = self.weight.expect("the case has no weights");
        Ok(every_layer!(self.formula, visit_float!(self, visitor, new(weight))))
    }

    /// As [`visit`](Self::visit), for the forms to `i8`.
    pub fn visit_to_i8<T: Number, V>(&self, visitor: V) -> Result<V::Output, Error>
    where
        W: Weight<T>,
        V: VisitorToI8<'a, T>,
    {
        let weight = self.weight.expect("the case has no weights");
        Ok(every_layer!(self.formula, visit_to_i8!(self, visitor, new(weight))))
    }
}

impl<'a> Case<'a, f32> {
    /// As [`visit`](Self::visit), without weights. Only `f32` parameters can do without.
    pub fn visit_unweighted<T: Number, V>(&self, visitor: V) -> Result<V::Output, Error>
    where
        f32: Weight<T>,
        V: Visitor<'a, T>,
    {
        Ok(every_layer!(self.formula, visit_float!(self, visitor, unweighted(self.channels))))
    }

    /// As [`visit_unweighted`](Self::visit_unweighted), for the forms to `i8`.
    pub fn visit_unweighted_to_i8<T: Number, V>(&self, visitor: V) -> Result<V::Output, Error>
    where
        f32: Weight<T>,
        V: VisitorToI8<'a, T>,
    {
        Ok(every_layer!(self.formula, visit_to_i8!(self, visitor, unweighted(self.channels))))
    }

    /// Loads any words as this case's integer layer and tier, and visits it.
    pub fn visit_prepared<'w, In: Step, Out: Step + Output<In>, V: Visitor<'w, In, Out>>(
        &self,
        words: &'w [u32],
        add: Option<ResidualAdd<In>>,
        visitor: V,
    ) -> Result<V::Output, Error> {
        macro_rules! load {
            ($method:ident $type:ident $($parameters:tt)*) => {{
                let layer = quant::$type::<In, Out>::load(words)?;
                let layer = add.map_or(Ok(layer), |add| layer.with_residual(add))?;
                visit_tier!(self, visitor.$method(layer))
            }};
        }
        #[expect(unused_variables, reason = "the words hold the parameters")]
        Ok(every_layer!(self.formula, load!()))
    }

    /// The layer to prepare, or the library's reason to refuse it.
    pub fn recipe(&self) -> Result<Recipe<'a>, Error> {
        macro_rules! recipe {
            ($method:ident $($layer:tt)*) => {
                Recipe::from(construct!(unweighted(self.channels) $($layer)*))
            };
        }
        let recipe = every_layer!(self.formula, recipe!());
        let (weight, bias) = (self.weight.map(Tensor::float), self.bias.map(Tensor::float));
        let recipe = weight.map_or(Ok(recipe), |weight| recipe.with_weight(weight))?;
        bias.map_or(Ok(recipe), |bias| recipe.with_bias(bias))
    }
}
