//! `tanh`, `rsqrt` and `erf`, for one value and for slices.
//!
//! The measured errors are those of `cargo xtask sweep`; `docs/accuracy.md` has them by backend.

use crate::backend::{Backend, Dispatch, OneLane};
use crate::error::Error;
use crate::forms::check_output;
use crate::kernel::float::{Activation, Curve, CurveKind, Map, Operands};
use crate::kernel::job::FloatRows;
use crate::lanes::{Dst, Lanes, Src, Vector, Weights};
use crate::math;
use crate::tier::{Fast, Precise, Tier};

#[inline(always)]
fn map(backend: Backend, curve: impl Activation, x: &[f32], y: &mut [f32]) -> Result<(), Error> {
    check_output(x, y)?;
    let operands = Operands::affine((Src::new(x), Dst::new(y)), Weights::<f32>::ones(x.len()));
    backend.run(FloatRows(Map(curve), &operands));
    Ok(())
}

/// Defines a function's curve, and the method that runs it on a chosen backend.
macro_rules! curve {
    ($curve:ident, $function:ident, $slice:ident, $precise_kind:ident) => {
        /// Assembly reads a slope, a gain and a shift, as it does for a layer.
        #[derive(Clone, Copy)]
        #[repr(C)]
        struct $curve<P>([f32; 3], P);

        impl<P: Tier> Activation for $curve<P> {
            type Folded = Self;

            #[inline(always)]
            fn folded(self) -> Self {
                self
            }
        }

        impl<P: Tier> Curve for $curve<P> {
            const KIND: Option<CurveKind> =
                Some(if P::FAST { CurveKind::$curve } else { CurveKind::$precise_kind });
            const FAST: bool = P::FAST;
            const IS_FUNCTION: bool = true;

            #[inline(always)]
            fn at<V: Lanes>(&self, x: V) -> V {
                math::$function::<V, P>(x)
            }
        }

        impl Backend {
            #[doc = concat!("[`", stringify!($slice), "`] on this backend, in the given tier.")]
            ///
            /// # Errors
            /// [`Error::OutputLength`].
            #[inline(always)]
            pub fn $slice(
                self,
                tier: impl Tier,
                input: &[f32],
                output: &mut [f32],
            ) -> Result<(), Error> {
                map(self, $curve([1.0, 1.0, -0.0], tier), input, output)
            }
        }
    };
}

curve!(Tanh, tanh, tanh_slice, ReducedTanh);
curve!(Rsqrt, rsqrt, rsqrt_slice, Rsqrt);
curve!(Erf, erf, erf_slice, Erf);

/// Defines a function of one value, and of a slice.
macro_rules! function {
    ($(#[$doc:meta])* $function:ident, $slice:ident, $tier:ident) => {
        $(#[$doc])*
        #[inline]
        pub fn $function(x: f32) -> f32 {
            math::$function::<OneLane, $tier>(OneLane::splat(x)).first()
        }

        #[doc = concat!("[`", stringify!($function), "`] of each element, on the best backend.")]
        ///
        /// The bound is the same; the last bits may differ.
        ///
        /// # Errors
        /// [`Error::OutputLength`].
        #[inline]
        pub fn $slice(input: &[f32], output: &mut [f32]) -> Result<(), Error> {
            Backend::detect().$slice($tier, input, output)
        }
    };
}

function! {
    /// The hyperbolic tangent, within 3 ULP. It is odd, and never exceeds 1.
    ///
    /// Over all inputs, the largest error is 2.91 ULP, at 0.1252449.
    ///
    /// ```
    /// assert!((dynorm::tanh(0.5) - 0.462_117_16).abs() < 1e-7);
    /// assert_eq!(dynorm::tanh(f32::NEG_INFINITY), -1.0);
    /// ```
    tanh, tanh_slice, Precise
}

function! {
    /// `1/√x`, within 4 ULP. ±0 gives ±∞, ∞ gives 0, and a negative number NaN.
    ///
    /// Over all inputs, the largest error is 1.44 ULP. The slice form's error depends on the CPU.
    ///
    /// ```
    /// assert!((dynorm::rsqrt(4.0) - 0.5).abs() < 1e-7);
    /// assert_eq!(dynorm::rsqrt(0.0), f32::INFINITY);
    /// ```
    rsqrt, rsqrt_slice, Precise
}

function! {
    /// The error function, within a relative 1e-6. It is odd, and never exceeds 1.
    ///
    /// Over all inputs, the largest error is a relative 3.88e-7, at 3.259905. For a subnormal
    /// result, both figures are shares of 2^-126.
    ///
    /// ```
    /// assert!((dynorm::erf(1.0) - 0.842_700_8).abs() < 1e-6);
    /// ```
    erf, erf_slice, Precise
}

/// The functions in the [`Fast`] tier. Special values, symmetry and range are as in [`Precise`].
pub mod fast {
    use super::{Backend, Error, Fast, Lanes, OneLane, Vector, math};

    function! {
        /// The hyperbolic tangent, within 5e-4.
        ///
        /// Over all inputs, the largest error is 9.22e-5, at 4.9928308.
        tanh, tanh_slice, Fast
    }

    function! {
        /// `1/√x`, within a relative 5e-4.
        ///
        /// Over all inputs, the largest error is a relative 1.03e-4. The slice form's error depends
        /// on the CPU.
        rsqrt, rsqrt_slice, Fast
    }

    function! {
        /// The error function, within 5e-4.
        ///
        /// Over all inputs, the largest error is 3.18e-4, at 2.334684.
        erf, erf_slice, Fast
    }
}
