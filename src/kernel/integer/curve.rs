//! The curves: from an input in steps to a normalized value, which is from −1 to 1.

use crate::lanes::Words;
use crate::math::fixed::{Argument, Arithmetic, Errors, ISRU_ERRORS, Isru, Shape, sigmoid};
use core::marker::PhantomData;

pub(crate) trait Curve: Copy {
    const ERRORS: Errors;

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
