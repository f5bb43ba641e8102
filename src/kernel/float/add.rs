//! The residual add: `sum[i] += x[i]`.

use crate::element::Float;
use crate::lanes::{Buffers, Vector, Walk};

/// Adds the input to the output.
///
/// f32 has more than twice the digits of either half type, so rounding a sum to f32 and then to
/// the half type gives what one rounding would.
#[inline(always)]
pub(super) fn add<V: Vector, T: Float>(buffers: Buffers<'_, T>) {
    let mut walk = Walk::new(buffers);
    while let Some((x, sum)) = walk.exactly(V::BLOCK) {
        sum.store(x.load::<V::Block>() + sum.as_src().load());
    }
    while let Some((x, sum)) = walk.up_to(V::WIDTH) {
        sum.store(x.load::<V>() + sum.as_src().load());
    }
}
