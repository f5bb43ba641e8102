//! Scales and zero points.

use crate::backend::{Backend, Dispatch};
use crate::element::Integer;
use crate::error::{Error, const_try};
use crate::forms::check_output;
use crate::kernel::job::{Dequantize, Quantize};
use crate::lanes::{Dst, Src};
use core::marker::PhantomData;

/// What the values of a tensor of `T` stand for: `real = scale · (q − zero_point)`.
///
/// ```
/// use dynorm::quant::Quantization;
///
/// let quantization = Quantization::<i8>::new(0.5, 10)?;
/// let (mut q, mut x) = ([0; 3], [0.0; 3]);
/// quantization.quantize(&[0.0, -1.2, 1000.0], &mut q)?;
/// assert_eq!(q, [10, 8, 127]);
/// quantization.dequantize(&q, &mut x)?;
/// assert_eq!(x, [0.0, -1.0, 58.5]);
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quantization<T> {
    scale: f32,
    zero_point: i32,
    values: PhantomData<T>,
}

impl<T: Integer> Quantization<T> {
    /// The zero point of `i8` is any `i8`, and that of `i16` is 0.
    ///
    /// # Errors
    /// [`Error::Scale`], [`Error::ZeroPoint`].
    pub const fn new(scale: f32, zero_point: i32) -> Result<Self, Error> {
        const_try!(check(scale, zero_point, size_of::<T>()));
        Ok(Self { scale, zero_point, values: PhantomData })
    }

    /// The size of one step.
    pub const fn scale(self) -> f32 {
        self.scale
    }

    /// The value that stands for 0.
    pub const fn zero_point(self) -> i32 {
        self.zero_point
    }

    /// Rounds as LiteRT does, with ties away from zero, and saturates. NaN gives the zero point.
    ///
    /// # Errors
    /// [`Error::OutputLength`].
    #[inline]
    pub fn quantize(self, input: &[f32], output: &mut [T]) -> Result<(), Error> {
        Backend::detect().quantize(self, input, output)
    }

    /// Gives the reals that the values stand for.
    ///
    /// # Errors
    /// [`Error::OutputLength`].
    #[inline]
    pub fn dequantize(self, input: &[T], output: &mut [f32]) -> Result<(), Error> {
        Backend::detect().dequantize(self, input, output)
    }
}

impl Backend {
    /// [`Quantization::quantize`] on this backend.
    ///
    /// # Errors
    /// [`Error::OutputLength`].
    #[inline(always)]
    pub fn quantize<T: Integer>(
        self,
        to: Quantization<T>,
        input: &[f32],
        output: &mut [T],
    ) -> Result<(), Error> {
        check_output(input, output)?;
        self.run(Quantize(to.scale, to.zero_point, (Src::new(input), Dst::new(output))));
        Ok(())
    }

    /// [`Quantization::dequantize`] on this backend.
    ///
    /// # Errors
    /// [`Error::OutputLength`].
    #[inline(always)]
    pub fn dequantize<T: Integer>(
        self,
        from: Quantization<T>,
        input: &[T],
        output: &mut [f32],
    ) -> Result<(), Error> {
        check_output(input, output)?;
        self.run(Dequantize(from.scale, from.zero_point, (Src::new(input), Dst::new(output))));
        Ok(())
    }
}

/// Checks a quantization of `bytes`-byte values. It tests the scale's bits, so loading needs no
/// float comparison.
pub(super) const fn check(scale: f32, zero_point: i32, bytes: usize) -> Result<(), Error> {
    const INFINITY: u32 = f32::INFINITY.to_bits();
    match (scale.to_bits(), zero_point, bytes) {
        (1..INFINITY, 0, _) | (1..INFINITY, -128..=127, 1) => Ok(()),
        (1..INFINITY, ..) => Err(Error::ZeroPoint(zero_point)),
        _ => Err(Error::Scale(scale)),
    }
}
