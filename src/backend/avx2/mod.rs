//! Eight lanes with AVX2, FMA and F16C.

mod float;
mod words;

use super::simd::Simd;
use crate::kernel::job::Job;
use crate::lanes::with_features;
use float::F32x8;

cpufeatures::new!(cpu, "avx2", "fma", "f16c");

/// Proof that the CPU and the operating system support AVX2, FMA and F16C.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        cpu::get().then_some(Self(()))
    }

    /// The only way to the vector types, which are private.
    #[inline(always)]
    pub(super) fn run(self, job: impl Job) {
        with_features!(F32x8, job.run::<Simd<F32x8>, Simd<F32x8>>());
    }
}
