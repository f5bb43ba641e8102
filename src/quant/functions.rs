//! `tanh`, `rsqrt` and `erf` in fixed point, with no table and no floating point.

use crate::backend::{Dispatch, Fastest, I32x1};
use crate::error::Error;
use crate::forms::check_output;
use crate::kernel::integer::{Function, Unit};
use crate::kernel::job::IntegerMap;
use crate::lanes::{Dst, Src};
use crate::math::fixed::{Erf, Shape, Tanh, rsqrt_q16};

#[inline(always)]
fn one(shape: impl Shape, x: i16) -> i16 {
    crate::element::StoredInteger::saturate(Unit(shape).of(I32x1(x.into())).0)
}

#[inline(always)]
fn each(shape: impl Shape, input: &[i16], output: &mut [i16]) -> Result<(), Error> {
    check_output(input, output)?;
    Fastest.run(IntegerMap(shape, (Src::new(input), Dst::new(output))));
    Ok(())
}

/// The hyperbolic tangent from Q3.12 to Q0.15, within one step. It is odd until it saturates.
///
/// Over all inputs, it is at most 0.82 steps from the exact value, at −19,783.
///
/// ```
/// // tanh(1) = 0.76159
/// assert_eq!(dynorm::quant::tanh(4096), 24956);
/// ```
#[inline]
pub fn tanh(x: i16) -> i16 {
    one(Tanh, x)
}

/// [`tanh`] of each element, with the same bits.
///
/// # Errors
/// [`Error::OutputLength`].
#[inline]
pub fn tanh_slice(input: &[i16], output: &mut [i16]) -> Result<(), Error> {
    each(Tanh, input, output)
}

/// The error function from Q3.12 to Q0.15, within one step. It is odd until it saturates.
///
/// Over all inputs, it is at most 0.86 steps from the exact value, at −32.
///
/// ```
/// // erf(1) = 0.84270
/// assert_eq!(dynorm::quant::erf(4096), 27614);
/// ```
#[inline]
pub fn erf(x: i16) -> i16 {
    one(Erf, x)
}

/// [`erf`] of each element, with the same bits.
///
/// # Errors
/// [`Error::OutputLength`].
#[inline]
pub fn erf_slice(input: &[i16], output: &mut [i16]) -> Result<(), Error> {
    each(Erf, input, output)
}

/// `1/√x` from Q16.16 to Q16.16, within half a step and a relative 7e-7. 0 gives `u32::MAX`.
///
/// Over all inputs, the largest error is half a step and a relative 5.91e-7, at 410,066,464.
///
/// ```
/// assert_eq!(dynorm::quant::rsqrt(4 << 16), 1 << 15);
/// ```
#[inline]
pub fn rsqrt(x: u32) -> u32 {
    rsqrt_q16::<I32x1>(x)
}
