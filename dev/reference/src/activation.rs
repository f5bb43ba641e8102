//! The activations in f64, their contract, and the library's kernels for one that is chosen at run time.

use crate::contract::rounded;
use crate::{Number, Step, Tier, Violation};
use core::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI};
use dynorm::quant::{self, Quantization, Recipe};
use dynorm::{Description, Error, Formula, Kind, Layer, Output};

/// An activation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "scenario", derive(arbitrary::Arbitrary))]
#[allow(missing_docs, reason = "the names are those of the library")]
pub enum Activation {
    Gelu,
    GeluTanh,
    Silu,
}

/// What is done with an activation, whatever its type. Only the kernels that it calls are compiled.
pub trait ActivationVisitor<In: Copy, Out: Copy = In> {
    /// Gets the library's activation.
    fn activation(self, layer: impl Layer<In, Out>);
}

/// Hands the library's activation of this kind and tier to the visitor.
macro_rules! visit {
    ($self:ident, $tier:ident, $visitor:ident, $($kind:ident => $layer:expr),*) => {
        match ($self, $tier) {
            $((Self::$kind, Tier::Precise) => $visitor.activation($layer),
            (Self::$kind, Tier::Fast) => $visitor.activation($layer.fast()),)*
        }
    };
}

impl Activation {
    /// All of them.
    pub const ALL: [Self; 3] = [Self::Gelu, Self::GeluTanh, Self::Silu];
    /// The words of a prepared one.
    pub const WORDS: usize = 23;

    /// Its name in prose.
    pub fn name(self) -> &'static str {
        ["GELU", "GELU tanh", "SiLU"][self as usize]
    }

    /// In the library's words.
    pub fn description(self) -> Description<'static> {
        let kind = [Kind::Gelu, Kind::GeluTanh, Kind::Silu][self as usize];
        Description { formula: Formula::new(kind, 0.0), channels: 1, weight: None, bias: None }
    }

    /// The formula, in forms that do not cancel below zero.
    pub fn exact(self, x: f64) -> f64 {
        let logistic = |z: f64| 1.0 / (1.0 + libm::exp(-z));
        let gate = match self {
            Self::Gelu => libm::erfc(-x * FRAC_1_SQRT_2) / 2.0,
            Self::GeluTanh => {
                logistic(2.0 * FRAC_2_SQRT_PI * FRAC_1_SQRT_2 * x * (1.0 + 0.044_715 * x * x))
            }
            Self::Silu => logistic(x),
        };
        if gate == 0.0 { 0.0 } else { x * gate }
    }

    /// The share of [`size`](Self::size) that a float's error may be.
    pub fn tolerance(tier: Tier) -> f64 {
        if tier == Tier::Fast { 2.5e-4 } else { 5e-7 }
    }

    /// `|x|`, where −16 stands for all below it, and 2^-104 for all that could underflow.
    pub fn size(x: f64) -> f64 {
        x.max(-16.0).abs().max(libm::scalbn(1.0, -104))
    }

    /// Checks a float output, and returns the largest share of its bound that an f32's error takes.
    pub fn check<T: Number>(self, tier: Tier, x: &[T], y: &[T]) -> Result<f64, Violation> {
        assert_eq!(x.len(), y.len());
        let mut worst = 0.0_f64;
        for (index, (x, got)) in x.iter().zip(y).map(|(x, y)| (x.widen(), y.widen())).enumerate() {
            let (exact, bound) = (self.exact(x), Self::tolerance(tier) * Self::size(x));
            let holds = match x.is_finite() {
                true => rounded::<T>(exact - bound) <= got && got <= rounded::<T>(exact + bound),
                false => got == exact || got.is_nan() && x.is_nan(),
            };
            if !holds {
                return Err(Violation { index, got, exact, bound });
            }
            if size_of::<T>() == 4 {
                worst = worst.max((got - exact).abs() / bound);
            }
        }
        Ok(worst)
    }

    /// The formula's value in output steps, before any rounding.
    pub fn steps<In: Step, Out: Step>(self, q: In, (input, output): Sides<In, Out>) -> f64 {
        self.exact(q.real(input)) / f64::from(output.scale()) + f64::from(output.zero_point())
    }

    /// Checks an integer output against the rounded and saturated [`steps`](Self::steps).
    pub fn check_steps<In: Step, Out: Step>(
        self,
        (tier, sides): (Tier, Sides<In, Out>),
        x: &[In],
        y: &[Out],
    ) -> Result<(), Violation> {
        assert_eq!(x.len(), y.len());
        x.iter().zip(y).enumerate().try_for_each(|(index, (&q, &got))| {
            tier.check_step(index, self.steps(q, sides), got).map(drop)
        })
    }

    /// The quantizations that calibration gives for inputs from `least` to `most`.
    pub fn calibrated<In: Step, Out: Step>(self, least: f32, most: f32) -> Sides<In, Out> {
        let (mut inputs, mut outputs) = (quant::Calibrator::new(), quant::Calibrator::new());
        // The least result is near one of the two in the middle.
        for x in [least, -1.28, -0.75, most].map(|x| x.max(least).min(most)) {
            let y = self.exact(x.into()) as f32;
            assert!(inputs.observe(&[x]).and(outputs.observe(&[y])).is_ok());
        }
        (In::calibrate(&inputs), Out::calibrate(&outputs))
    }

    /// Prepares it, with or without trying a fit.
    pub fn prepare<In: Step, Out: Step + Output<In>>(
        self,
        may_fit: bool,
        sides: Sides<In, Out>,
    ) -> Result<[u32; Self::WORDS], Error> {
        let mut words = [0; Self::WORDS];
        let recipe = dynorm_runtime::recipe(self.description())?;
        let prepare = if may_fit { Recipe::prepare } else { Recipe::prepare_without_fit };
        prepare(&recipe, sides.0, sides.1, &mut words)?;
        Ok(words)
    }

    /// Visits the float activation.
    pub fn visit<T: Number>(self, tier: Tier, visitor: impl ActivationVisitor<T>) {
        use dynorm::{Gelu, GeluTanh, Silu};
        visit!(self, tier, visitor, Gelu => Gelu::new(), GeluTanh => GeluTanh::new(), Silu => Silu::new());
    }

    /// Loads any words as this activation, and visits it.
    pub fn visit_prepared<In: Step, Out: Step + Output<In>>(
        self,
        (tier, words): (Tier, &[u32]),
        visitor: impl ActivationVisitor<In, Out>,
    ) -> Result<(), Error> {
        visit!(
            self, tier, visitor,
            Gelu => quant::Gelu::<In, Out>::load(words)?,
            GeluTanh => quant::GeluTanh::<In, Out>::load(words)?,
            Silu => quant::Silu::<In, Out>::load(words)?
        );
        Ok(())
    }
}

/// The quantizations of an input and an output.
pub type Sides<In, Out> = (Quantization<In>, Quantization<Out>);
