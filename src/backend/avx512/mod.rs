//! Sixteen lanes with the AVX-512 of Skylake-SP and later: F, DQ, BW and VL.

mod float;
mod masked;
mod words;

use super::simd::Simd;
use crate::kernel::job::Job;
use crate::lanes::with_features;
use float::F32x16;

cpufeatures::new!(cpu, "avx2", "fma", "f16c", "avx512f", "avx512dq", "avx512bw", "avx512vl");

/// Proof that the CPU and the operating system support AVX-512 F, DQ, BW and VL, and all
/// that those imply.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Avx512(());

impl Avx512 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        cpu::get().then_some(Self(()))
    }

    /// The only way to the vector types, which are private.
    #[inline(always)]
    pub(super) fn run(self, job: impl Job) {
        with_features!(F32x16, job.run::<Simd<F32x16>, Simd<F32x16>>());
    }
}
