//! The ways to call a layer. Each form checks its lengths here, once for all layers.

use super::sealed::{Run, RunPart, SameAs};
use crate::backend::div_rem;
use crate::error::Error;
use crate::lanes::{Dst, Src, Walk};
use core::cell::Cell;

/// The bytes of the residual that are added and then normalized together, so that they are still
/// in the first-level cache.
const RESIDUAL_TILE: usize = 4096;

/// A normalization layer from `In` to `Out`. The trait is sealed.
///
/// Every call checks its lengths before it writes, so an error leaves all buffers as they were.
/// Calls never panic or allocate, and an interrupt handler may make them. A
/// [`GroupNorm`](crate::GroupNorm) takes whole samples where the others take whole rows, and its
/// error is [`Error::PartialSample`].
///
/// ```
/// use dynorm::{Dyt, Error, Layer, RmsNorm};
///
/// // A model can be generic over its norm.
/// fn block(norm: &impl Layer<f32>, hidden: &mut [f32]) -> Result<(), Error> {
///     norm.forward_in_place(hidden)
/// }
///
/// let weight = [1.0_f32; 4];
/// let mut hidden = [0.5; 8];
/// block(&RmsNorm::new(&weight, 1e-5)?, &mut hidden)?;
/// block(&Dyt::new(&weight, 0.5)?, &mut hidden)?;
/// # Ok::<(), Error>(())
/// ```
pub trait Layer<In: Copy, Out: Copy = In>: Run<In, Out> {
    /// The length of a row.
    fn channels(&self) -> usize;

    /// Normalizes any whole number of rows, stored one after the other.
    ///
    /// # Errors
    /// [`Error::PartialRow`], [`Error::OutputLength`].
    #[inline]
    fn forward(&self, input: &[In], output: &mut [Out]) -> Result<(), Error> {
        count_samples(self, input)?;
        check_output(input, output)?;
        self.run_rows((Src::new(input), Dst::new(output)));
        Ok(())
    }

    /// [`forward`](Self::forward) over its own input, with the same bits. `In` must be `Out`.
    ///
    /// # Errors
    /// [`Error::PartialRow`].
    #[inline]
    fn forward_in_place(&self, values: &mut [In]) -> Result<(), Error>
    where
        Out: SameAs<In>,
    {
        count_samples(self, values)?;
        self.run_rows(in_place(values));
        Ok(())
    }

    /// Normalizes each column of a `[C, N]` array, as ConvNeXt and audio models store one sample.
    /// A [`GroupNorm`](crate::GroupNorm) takes `[samples, C, positions]`.
    ///
    /// ```
    /// # use dynorm::{Layer, LayerNorm};
    /// let norm = LayerNorm::unweighted(2, 0.0)?;
    /// let mut y = [0.0_f32; 6];
    /// norm.forward_channels_first(&[1.0, 7.0, 3.0, /* channel 1: */ 5.0, 2.0, 3.0], &mut y)?;
    /// assert_eq!(y.map(f32::round), [-1.0, 1.0, 0.0, 1.0, -1.0, 0.0]);
    /// # Ok::<(), dynorm::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::PartialRow`], [`Error::OutputLength`].
    #[inline]
    fn forward_channels_first(&self, input: &[In], output: &mut [Out]) -> Result<(), Error> {
        let samples = count_samples(self, input)?;
        check_output(input, output)?;
        self.run_channels_first(samples, (Src::new(input), Dst::new(output)));
        Ok(())
    }

    /// Writes `input + residual` over `residual`, and normalizes that stored, rounded sum.
    ///
    /// ```
    /// # use dynorm::{Layer, RmsNorm};
    /// let norm = RmsNorm::unweighted(2, 0.0)?;
    /// let (mut residual, mut y) = ([2.0_f32, 2.0], [0.0; 2]);
    /// norm.forward_residual(&[1.0, -5.0], &mut residual, &mut y)?;
    /// assert_eq!(residual, [3.0, -3.0]);
    /// assert_eq!(y.map(f32::round), [1.0, -1.0]);
    /// # Ok::<(), dynorm::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::PartialRow`], [`Error::ResidualLength`], [`Error::OutputLength`].
    #[inline]
    fn forward_residual(
        &self,
        input: &[In],
        residual: &mut [In],
        output: &mut [Out],
    ) -> Result<(), Error> {
        count_samples(self, input)?;
        check_residual(input, residual)?;
        check_output(input, output)?;

        let sample = self.channels() * self.sample_rows();
        // A short input is one tile, which saves the division.
        let tile = match RESIDUAL_TILE / size_of::<In>() {
            most if input.len() <= most => most,
            most => most.checked_div(sample).unwrap_or(0).max(1) * sample,
        };
        let mut tiles = Walk::new(((Src::new(input), Dst::new(residual)), Dst::new(output)));
        while let Some(((x, sum), y)) = tiles.up_to(tile) {
            self.run_add((x, sum));
            self.run_rows((sum.as_src(), y));
        }
        Ok(())
    }
}

/// A layer in which no element waits for the rest of its row. The trait is sealed.
///
/// A DMA chunk or a matrix tile can be normalized as it arrives, with the bits that the whole row
/// would get.
///
/// ```
/// use dynorm::{Dyt, ElementWise, Layer};
///
/// let norm = Dyt::new(&[1.0_f32, 2.0, 3.0, 4.0], 0.5)?;
/// let x = [0.1_f32, 0.2, 0.3, 0.4];
/// let (mut row, mut part) = ([0.0; 4], [0.0; 2]);
/// norm.forward(&x, &mut row)?;
/// norm.forward_part(2, &x[2..], &mut part)?;
/// assert_eq!(part, row[2..]);
/// # Ok::<(), dynorm::Error>(())
/// ```
pub trait ElementWise<In: Copy, Out: Copy = In>: Layer<In, Out> + RunPart<In, Out> {
    /// Normalizes the part of one row that starts at `first_channel`.
    ///
    /// # Errors
    /// [`Error::PartOutsideRow`], [`Error::OutputLength`].
    #[inline]
    fn forward_part(
        &self,
        first_channel: usize,
        input: &[In],
        output: &mut [Out],
    ) -> Result<(), Error> {
        check_part(self.channels(), first_channel, input)?;
        check_output(input, output)?;
        self.run_part(first_channel, (Src::new(input), Dst::new(output)));
        Ok(())
    }

    /// [`forward_part`](Self::forward_part) over its own input. `In` must be `Out`.
    ///
    /// # Errors
    /// [`Error::PartOutsideRow`].
    #[inline]
    fn forward_part_in_place(&self, first_channel: usize, values: &mut [In]) -> Result<(), Error>
    where
        Out: SameAs<In>,
    {
        check_part(self.channels(), first_channel, values)?;
        self.run_part(first_channel, in_place(values));
        Ok(())
    }
}

#[inline]
fn in_place<In: Copy, Out: SameAs<In> + Copy>(values: &mut [In]) -> (Src<'_, In>, Dst<'_, Out>) {
    let cells = Cell::from_mut(values).as_slice_of_cells();
    (Src::from_cells(cells), Dst::from_cells(Out::same_cells(cells)))
}

#[inline]
pub(crate) fn count_samples<In: Copy, Out: Copy>(
    layer: &(impl Layer<In, Out> + ?Sized),
    input: &[In],
) -> Result<usize, Error> {
    let (channels, input) = (layer.channels(), input.len());
    if layer.is_activation() {
        return Ok(input);
    }
    // The constructors have checked that this does not overflow.
    let sample = channels * layer.sample_rows();
    match div_rem(input, sample) {
        Some((samples, 0)) => Ok(samples),
        _ if sample == channels => Err(Error::PartialRow { channels, input }),
        _ => Err(Error::PartialSample { sample, input }),
    }
}

#[inline]
pub(crate) fn check_output<In, Out>(input: &[In], output: &[Out]) -> Result<(), Error> {
    if input.len() == output.len() {
        Ok(())
    } else {
        Err(Error::OutputLength { input: input.len(), output: output.len() })
    }
}

#[inline]
pub(crate) fn check_residual<T>(input: &[T], residual: &[T]) -> Result<(), Error> {
    if residual.len() != input.len() {
        return Err(Error::ResidualLength { input: input.len(), residual: residual.len() });
    }
    Ok(())
}

#[inline]
fn check_part<T>(channels: usize, first_channel: usize, input: &[T]) -> Result<(), Error> {
    match channels.checked_sub(first_channel) {
        Some(room) if input.len() <= room => Ok(()),
        _ => Err(Error::PartOutsideRow { channels, first_channel, input: input.len() }),
    }
}
