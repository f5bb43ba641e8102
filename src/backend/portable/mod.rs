//! Four lanes through `wide`, on the instructions that the target always has: SSE2 or NEON.

mod float;
mod int16;
// Each supplies what `wide` lacks: the narrow types, high products and an estimate of `1/√x`.
mod int32;
#[cfg_attr(neon, path = "neon/mod.rs")]
#[cfg_attr(sse2, path = "sse2.rs")]
mod native;

use super::simd::Simd;
use crate::kernel::job::Job;
use crate::lanes::Features;
use wide::{f32x4, i16x8, i32x4};

impl Features for f32x4 {
    const SHARES_CODE: bool = cfg!(sse2);
}

impl Features for i32x4 {
    const SHARES_CODE: bool = cfg!(sse2);
}

impl Features for i16x8 {
    const SHARES_CODE: bool = cfg!(sse2);
}

pub(super) const NAME: &str = native::NAME;

#[inline(never)]
pub(super) fn run(job: impl Job) {
    job.run::<Simd<f32x4>, Simd<f32x4>>();
}
