//! The curves: what a layer does to each element before its weight and bias.

use crate::lanes::{Lanes, OddCurve, Vector};
use crate::math::{amplify, erf, isru, rational_tanh};
use crate::tier::Tier;
use core::marker::PhantomData;

/// A function of one element. A new curve needs only [`at`](Self::at), and runs on every backend.
#[allow(dead_code, reason = "only assembly asks for the constants")]
pub(crate) trait Curve: Copy {
    /// Which of the curves below this is, for assembly, which reads their fields in order.
    const KIND: Option<CurveKind> = None;
    /// Whether the curve is in the `Fast` tier.
    const FAST: bool = false;
    /// Whether this is a public function, whose bound does not allow flushing subnormals to zero.
    const IS_FUNCTION: bool = false;
    /// Whether the curve has so many constants that sixteen registers fit only two vectors at a time.
    const HAS_MANY_CONSTANTS: bool = false;

    fn at<V: Lanes>(&self, x: V) -> V;

    /// The same curve times a factor from 2^-60 to 2^60, if that costs nothing.
    #[inline(always)]
    fn times(&self, _factor: f32) -> Option<Self> {
        None
    }

    /// An equivalent curve with the same bits, of a type that shares its loops with another layer.
    #[inline(always)]
    fn shared(&self) -> impl Curve {
        *self
    }

    /// For a norm's curve, the [`Rescaled`] one that has the same bits. A loop that is long anyway then serves both.
    #[inline(always)]
    fn rescaled(&self) -> impl Curve {
        *self
    }

    /// Whether `at` takes none of its rare branches. The compiler drops them from a loop under this test.
    #[inline(always)]
    fn is_branch_free(&self) -> bool {
        true
    }
}

/// The curves that assembly knows.
#[derive(Clone, Copy)]
pub(crate) enum CurveKind {
    /// [`Standardize`], not centered.
    Scale,
    Standardize,
    Rescaled,
    Tanh,
    Erf,
    Isru,
    Rsqrt,
    /// The public `tanh` in the `Precise` tier, which is more exact than DyT's.
    ReducedTanh,
    Gelu,
    GeluTanh,
    Silu,
}

/// `x·factor − offset`, which gives a row a spread of 1 and, if `CENTERED`, a mean of 0. `V` holds
/// one row's values in every lane, or a row's for each lane.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Standardize<V, const CENTERED: bool> {
    pub(crate) factor: V,
    pub(crate) offset: V,
}

impl<V: Lanes, const CENTERED: bool> Standardize<V, CENTERED> {
    #[inline(always)]
    pub(crate) fn apply(self, x: V) -> V {
        if CENTERED { x.mul_sub(self.factor, self.offset) } else { x * self.factor }
    }
}

impl<V: Vector, const CENTERED: bool> Curve for Standardize<V, CENTERED> {
    const KIND: Option<CurveKind> =
        Some(if CENTERED { CurveKind::Standardize } else { CurveKind::Scale });

    #[inline(always)]
    fn at<U: Lanes>(&self, x: U) -> U {
        let (factor, offset) = (U::splat(self.factor.first()), U::splat(self.offset.first()));
        Standardize::<U, CENTERED> { factor, offset }.apply(x)
    }

    #[inline(always)]
    fn rescaled(&self) -> impl Curve {
        Rescaled {
            standardize: *self,
            rescale: Rescale { scale: V::splat(1.0), pivot: V::splat(0.0) },
        }
    }

    /// The product stays in range: a well-conditioned row's own factor is from 2^-54 to 2^26.
    #[inline(always)]
    fn times(&self, factor: f32) -> Option<Self> {
        Some(Self {
            factor: self.factor * V::splat(factor),
            offset: self.offset * V::splat(factor),
        })
    }
}

/// `x·scale − pivot`, which brings an ill-conditioned row to where its sums are accurate. The scale
/// is a power of two, so it is exact.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Rescale<V> {
    pub(super) scale: V,
    pub(super) pivot: V,
}

impl<V: Lanes> Rescale<V> {
    #[inline(always)]
    pub(crate) fn apply(&self, x: V) -> V {
        x.rescale(self.scale, self.pivot)
    }
}

/// [`Rescale`], and then [`Standardize`].
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Rescaled<V, const CENTERED: bool> {
    pub(super) standardize: Standardize<V, CENTERED>,
    pub(super) rescale: Rescale<V>,
}

impl<V: Vector, const CENTERED: bool> Curve for Rescaled<V, CENTERED> {
    const KIND: Option<CurveKind> = Some(CurveKind::Rescaled);

    #[inline(always)]
    fn at<U: Lanes>(&self, x: U) -> U {
        let Rescale { scale, pivot } = self.rescale;
        self.standardize.at(x.rescale(U::splat(scale.first()), U::splat(pivot.first())))
    }

    #[inline(always)]
    fn shared(&self) -> impl Curve {
        let Standardize { factor, offset } = self.standardize;
        let offset = if CENTERED { offset } else { V::splat(0.0) };
        Rescaled::<V, true> { standardize: Standardize { factor, offset }, rescale: self.rescale }
    }
}

/// Defines the curve of an element-wise layer, in the tier `P`.
macro_rules! activation {
    ($(#[$doc:meta])* $name:ident { $($field:ident),* }, |$x:ident| $value:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        #[repr(C)]
        pub(crate) struct $name<P> {
            $(pub(crate) $field: f32,)*
            pub(crate) tier: PhantomData<P>,
        }

        impl<P: Tier> Curve for $name<P> {
            const KIND: Option<CurveKind> = Some(CurveKind::$name);
            const FAST: bool = P::FAST;

            #[inline(always)]
            fn at<V: Lanes>(&self, $x: V) -> V {
                let Self { $($field,)* .. } = *self;
                $value
            }
        }
    };
}

activation! {
    /// `gain · tanh(slope·x)`
    Tanh { slope, gain }, |x| match x.curve_in_integers(OddCurve::Tanh { is_fast: P::FAST }, slope, gain) {
        Some(y) => y,
        None => amplify(rational_tanh::<V, P>(x * V::splat(slope)), gain),
    }
}

activation! {
    /// `gain · erf(slope·x + shift)`
    Erf { slope, gain, shift },
    |x| amplify(erf::<V, P>(x.mul_add(V::splat(slope), V::splat(shift))), gain)
}

activation! {
    /// `gain · z/√(1 + z²)`, with `z = slope·x`
    Isru { slope, gain }, |x| match x.curve_in_integers(OddCurve::Isru, slope, gain) {
        Some(y) => y,
        None => isru::<V, P>(x * V::splat(slope), 1.0, gain),
    }
}
