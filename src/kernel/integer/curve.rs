//! The curves: from an input in steps to a normalized value, which is from −1 to 1.

use crate::lanes::{I16Lanes, I32Lanes};
use crate::math::fixed::{
    Argument, Arithmetic, Errors, Form, I16Polynomial, I32Polynomial, ISRU_ERRORS, Isru, Shape,
    sigmoid,
};
use core::marker::PhantomData;

/// A curve on 32-bit lanes.
pub(crate) trait Curve: Copy {
    /// The error in each arithmetic. All are `None` for a fitted curve, whose bound is found for
    /// each layer.
    const ERRORS: Errors = [None; 4];
    /// Whether the curve has so few instructions that a branch in its loop would slow it.
    const IS_SHORT: bool = false;

    fn at<W: I32Lanes, A: Arithmetic>(self, q: W) -> W;
}

/// The curve of DyT and Derf.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Sigmoid<S>(pub(crate) Argument, pub(crate) PhantomData<S>);

impl<S: Shape> Curve for Sigmoid<S> {
    const ERRORS: Errors = S::ERRORS;

    #[inline(always)]
    fn at<W: I32Lanes, A: Arithmetic>(self, q: W) -> W {
        sigmoid::<S, W, A>(self.0.of::<W, A>(q))
    }
}

impl Curve for Isru {
    const ERRORS: Errors = ISRU_ERRORS;

    #[inline(always)]
    fn at<W: I32Lanes, A: Arithmetic>(self, q: W) -> W {
        self.of::<W, A>(q)
    }
}

impl Curve for I32Polynomial {
    #[inline(always)]
    fn at<W: I32Lanes, A: Arithmetic>(self, q: W) -> W {
        self.of(q)
    }
}

/// A curve on 16-bit lanes. The scale of its result is folded into the layer's weights.
pub(crate) trait I16Curve: Copy {
    /// Which curve this is, for assembly, which reads its fields in place.
    #[allow(dead_code, reason = "only assembly asks")]
    const KIND: I16CurveKind;

    fn at<H: I16Lanes, In>(&self, q: H) -> H;

    /// The factor and the offset, if it is a norm's.
    #[allow(dead_code, reason = "only RISC-V asks")]
    #[inline(always)]
    fn as_scale(&self) -> Option<(u32, u32)> {
        None
    }
}

#[derive(Clone, Copy)]
pub(crate) enum I16CurveKind {
    Scale,
    ShortPolynomial,
    LongPolynomial,
}

/// A fitted polynomial in its long or its short form.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Fitted<const LONG: bool>(I16Polynomial);

impl<const LONG: bool> Fitted<LONG> {
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn of(polynomial: &I16Polynomial) -> &Self {
        // SAFETY: it is transparent.
        unsafe { &*core::ptr::from_ref(polynomial).cast() }
    }
}

impl<const LONG: bool> I16Curve for Fitted<LONG> {
    const KIND: I16CurveKind =
        if LONG { I16CurveKind::LongPolynomial } else { I16CurveKind::ShortPolynomial };

    #[inline(always)]
    fn at<H: I16Lanes, In>(&self, q: H) -> H {
        self.0.at(Form { is_long: LONG, reads_i8: size_of::<In>() == 1 }, q)
    }
}
