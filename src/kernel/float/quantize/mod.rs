//! The drivers of a float layer whose results are quantized to i8.
//!
//! ```text
//! for each row, or group of one:
//!     find its curve, as the layer's own driver does
//!     with a given scale, or one for each block: one pass
//!     with one for each row: a pass for the peak, and a pass that rounds
//! ```
//!
//! No row of results is stored as floats, so a second pass computes them again.

mod call;
mod rows;
mod spanning;

pub use call::QuantizedBuffers;
pub(crate) use call::Scaling;

use super::folded::Activation;
use super::loops::FloatLoops;
use super::map::Map;
use super::statistics::{GroupNorm, Norm};
use super::steps::BLOCK;
use crate::element::Float;
use crate::lanes::{Grouping, Lanes, Weights};

/// A kernel that can quantize its results. Each picks the driver that suits it.
pub(crate) trait Quantizable: Copy {
    fn quantize<L: FloatLoops, T: Float, W: Float>(
        self,
        weights: &Weights<'_, W>,
        buffers: &QuantizedBuffers<'_, T>,
    );
}

impl<C: Activation> Quantizable for Map<C> {
    #[inline(always)]
    fn quantize<L: FloatLoops, T: Float, W: Float>(
        self,
        weights: &Weights<'_, W>,
        buffers: &QuantizedBuffers<'_, T>,
    ) {
        if const { L::Vector::WIDTH > 1 } {
            rows::map::<L, _, T, W>(&self.0.folded(), weights, buffers);
        } else {
            rows::map::<L, C, T, W>(&self.0, weights, buffers);
        }
    }
}

impl<const CENTERED: bool> Quantizable for Norm<CENTERED> {
    #[inline(always)]
    fn quantize<L: FloatLoops, T: Float, W: Float>(
        self,
        weights: &Weights<'_, W>,
        buffers: &QuantizedBuffers<'_, T>,
    ) {
        let width = self.group_width.unwrap_or(weights.channels());
        let groups_share_scales = match buffers.scaling {
            Scaling::Given(_) => false,
            Scaling::PerRow(_) => true,
            Scaling::PerBlock(_) => !width.is_multiple_of(BLOCK),
        };
        // With groups, a microcontroller links only the driver that serves every case.
        if self.group_width.is_some() && (groups_share_scales || L::SAVES_MEMORY) {
            let grouping = Grouping { width, positions: 1 };
            spanning::normalize::<L, T, W, CENTERED>((self.eps_bits, grouping), weights, buffers);
        } else {
            rows::normalize::<L, T, W, CENTERED>((self.eps_bits, width), weights, buffers);
        }
    }
}

impl Quantizable for GroupNorm {
    #[inline(always)]
    fn quantize<L: FloatLoops, T: Float, W: Float>(
        self,
        weights: &Weights<'_, W>,
        buffers: &QuantizedBuffers<'_, T>,
    ) {
        spanning::normalize::<L, T, W, true>((self.eps_bits, self.grouping), weights, buffers);
    }
}
