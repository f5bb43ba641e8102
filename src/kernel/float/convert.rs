//! Quantizing floats, and dequantizing them.

use crate::element::StoredInteger;
use crate::lanes::{Buffers, I32Lanes, Vector, Walk};

/// `round(x / scale) + zero_point`, with ties away from zero, saturated. NaN counts as 0.
#[inline(always)]
pub(crate) fn quantize<V: Vector, T: StoredInteger>(
    scale: f32,
    zero_point: i32,
    buffers: Buffers<'_, f32, T>,
) {
    let mut walk = Walk::new(buffers);
    while let Some((x, q)) = walk.exactly(V::WIDTH) {
        q.store_i32(to_steps::<V>(x.load(), scale, zero_point));
    }
    let (x, q) = walk.rest();
    q.store_i32(to_steps::<V>(x.load(), scale, zero_point));
}

#[inline(always)]
fn to_steps<V: Vector>(x: V, scale: f32, zero_point: i32) -> V::I32 {
    // Adding exactly 0.5 would also round up the float just below 0.5.
    let (almost_half, saturated) = (V::splat(0.5_f32.next_down()), V::splat(65536.0));
    let size = (x.abs() / V::splat(scale)).at_most(saturated) + almost_half;
    let size = size.if_less(V::splat(f32::INFINITY), size, V::splat(0.0));
    size.with_sign_of(x).to_i32().plus(I32Lanes::splat(zero_point))
}

/// `scale · (q − zero_point)`
#[inline(always)]
pub(crate) fn dequantize<V: Vector, T: StoredInteger>(
    scale: f32,
    zero_point: i32,
    buffers: Buffers<'_, T, f32>,
) {
    let mut walk = Walk::new(buffers);
    while let Some((q, x)) = walk.exactly(V::WIDTH) {
        x.store(from_steps::<V>(q.load_i32(), scale, zero_point));
    }
    let (q, x) = walk.rest();
    x.store(from_steps::<V>(q.load_i32(), scale, zero_point));
}

#[inline(always)]
fn from_steps<V: Vector>(q: V::I32, scale: f32, zero_point: i32) -> V {
    V::from_i32(q.minus(I32Lanes::splat(zero_point))) * V::splat(scale)
}
