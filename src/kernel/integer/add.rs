//! The residual add: `sum[i] += x[i]`, with each addend rescaled to the steps of the sum.

use crate::element::StoredInteger;
use crate::lanes::{Buffers, I32Lanes, Vector, Walk};

/// `(x·input_factor + residual·residual_factor + offset) >> shift`, saturated. The offset holds the
/// three zero points, and the 0.5 that makes the shift round.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Rescaling {
    pub(crate) input_factor: i32,
    pub(crate) residual_factor: i32,
    pub(crate) offset: i32,
    /// The final right shift, below 32.
    pub(crate) shift: u32,
}

impl Rescaling {
    /// The rescaling for addends and a sum that share one scale and this zero point.
    #[inline]
    pub(crate) const fn plain(zero_point: i32) -> Self {
        Self { input_factor: 1 << 16, residual_factor: 1 << 16, offset: -zero_point, shift: 0 }
    }

    /// Whether this is [`plain`](Self::plain), for a zero point that `T` can have.
    #[inline(always)]
    #[allow(dead_code, reason = "only assembly asks")]
    pub(crate) fn is_plain<T>(&self) -> bool {
        let zero_points = if size_of::<T>() == 1 { -127..=128 } else { 0..=0 };
        (self.input_factor, self.residual_factor, self.shift) == (1 << 16, 1 << 16, 0)
            && zero_points.contains(&self.offset)
    }

    /// Adds the input to the output.
    #[inline(always)]
    pub(crate) fn add<V: Vector, T: StoredInteger>(self, buffers: Buffers<'_, T>) {
        let mut walk = Walk::new(buffers);
        while let Some((x, sum)) = walk.exactly(V::I32_BLOCK) {
            sum.store_i32(self.sum::<V::I32Block>(x.load_i32(), sum.as_src().load_i32()));
        }
        while let Some((x, sum)) = walk.up_to(V::WIDTH) {
            sum.store_i32(self.sum::<V::I32>(x.load_i32(), sum.as_src().load_i32()));
        }
    }

    #[inline(always)]
    fn sum<W: I32Lanes>(self, x: W, residual: W) -> W {
        let x = W::splat(self.input_factor).mul_top(x.shift_left(16));
        let residual = W::splat(self.residual_factor).mul_top(residual.shift_left(16));
        x.plus(residual).plus(W::splat(self.offset)).shift_right(self.shift)
    }
}
