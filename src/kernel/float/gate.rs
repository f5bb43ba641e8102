//! The curves of the activations. Beside each stands its error as a share of `|x|`, at its worst input.

use super::curve::{Curve, CurveKind};
use super::folded::Activation;
use crate::lanes::{Lanes, OddCurve};
use crate::math::gate::{GELU_CUBIC, GELU_SLOPE, gated};
use crate::math::{erf, rational_tanh};
use crate::tier::Tier;
use core::f32::consts::FRAC_1_SQRT_2;
use core::marker::PhantomData;

/// Defines the curve `x · (1 + s(slope·x + cubic·x³)) / 2`. The second pair names the same `s` with its
/// cubic term inside, and its slope.
macro_rules! gate {
    ($(#[$doc:meta])* $name:ident: $curve:ident($slope:expr, $cubic:expr), $whole:ident($whole_slope:expr)) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        #[repr(C)]
        pub(crate) struct $name<P> {
            /// What assembly reads: the slope, a half, and the cubic factor.
            constants: [f32; 3],
            tier: PhantomData<P>,
        }

        impl<P> $name<P> {
            pub(crate) const NEW: Self = Self { constants: [$slope, 0.5, $cubic], tier: PhantomData };
        }

        impl<P: Tier> Curve for $name<P> {
            const KIND: Option<CurveKind> = Some(CurveKind::$name);
            const FAST: bool = P::FAST;
            const HAS_MANY_CONSTANTS: bool = !P::FAST;

            #[inline(always)]
            fn at<V: Lanes>(&self, x: V) -> V {
                if let Some(y) = x.gate_in_integers(OddCurve::$whole { is_fast: P::FAST }, $whole_slope) {
                    return y;
                }
                let slope = match const { $cubic == 0.0 } {
                    true => V::splat($slope),
                    false => (x * V::splat($cubic)).mul_add(x, V::splat($slope)),
                };
                gated(x, $curve::<V, P>(x * slope))
            }
        }

        impl<P: Tier> Activation for $name<P> {
            type Folded = Self;

            #[inline(always)]
            fn folded(self) -> Self {
                self
            }
        }
    };
}

gate! {
    /// Over all f32 it is within 2.34e-7, at 4.642877, and in `Fast` 1.59e-4, at 3.302255.
    Gelu: erf(FRAC_1_SQRT_2, 0.0), Erf(FRAC_1_SQRT_2)
}

gate! {
    /// Over all f32 it is within 2.28e-7, at 4.137998, and in `Fast` 4.61e-5, at 3.8013053.
    GeluTanh: rational_tanh(GELU_SLOPE, GELU_CUBIC), CubicTanh(1.0)
}

gate! {
    /// Over all f32 it is within 2.04e-7, at 8.233618, and in `Fast` 4.61e-5, at 9.985423.
    Silu: rational_tanh(0.5, 0.0), Tanh(0.5)
}
