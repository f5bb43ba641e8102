//! The curves: from an input in steps to a normalized value, which is from −1 to 1.

use crate::lanes::{Halves, Words};
use crate::math::fixed::{
    Argument, Arithmetic, Errors, Form, HalfPolynomial, ISRU_ERRORS, Isru, Shape, WordPolynomial,
    sigmoid,
};
use core::marker::PhantomData;

/// A curve on 32-bit lanes.
pub(crate) trait Curve: Copy {
    /// Nothing, if the curve has one arithmetic and a bound for each layer.
    const ERRORS: Errors = [None; 4];
    /// As for `Mapper`.
    const IS_SHORT: bool = false;

    fn at<W: Words, A: Arithmetic>(self, q: W) -> W;
}

/// The curve of DyT and Derf.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Sigmoid<S>(pub(crate) Argument, pub(crate) PhantomData<S>);

impl<S: Shape> Curve for Sigmoid<S> {
    const ERRORS: Errors = S::ERRORS;

    #[inline(always)]
    fn at<W: Words, A: Arithmetic>(self, q: W) -> W {
        sigmoid::<S, W, A>(self.0.of::<W, A>(q))
    }
}

impl Curve for Isru {
    const ERRORS: Errors = ISRU_ERRORS;

    #[inline(always)]
    fn at<W: Words, A: Arithmetic>(self, q: W) -> W {
        self.of::<W, A>(q)
    }
}

impl Curve for WordPolynomial {
    #[inline(always)]
    fn at<W: Words, A: Arithmetic>(self, q: W) -> W {
        self.of(q)
    }
}

/// A curve on 16-bit lanes. Its scale is in the layer's weights.
pub(crate) trait HalfCurve: Copy {
    /// Assembly reads the curve's fields where they lie.
    #[allow(dead_code, reason = "only assembly asks")]
    const KIND: HalfCurveKind;

    fn at<H: Halves, In>(&self, q: H) -> H;
}

#[derive(Clone, Copy)]
pub(crate) enum HalfCurveKind {
    Scale,
    ShortPolynomial,
    LongPolynomial,
}

/// A polynomial in one of its two forms.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Fitted<const LONG: bool>(HalfPolynomial);

impl<const LONG: bool> Fitted<LONG> {
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) fn of(polynomial: &HalfPolynomial) -> &Self {
        // SAFETY: it is transparent.
        unsafe { &*core::ptr::from_ref(polynomial).cast() }
    }
}

impl<const LONG: bool> HalfCurve for Fitted<LONG> {
    const KIND: HalfCurveKind =
        if LONG { HalfCurveKind::LongPolynomial } else { HalfCurveKind::ShortPolynomial };

    #[inline(always)]
    fn at<H: Halves, In>(&self, q: H) -> H {
        self.0.at(Form { is_long: LONG, reads_i8: size_of::<In>() == 1 }, q)
    }
}
