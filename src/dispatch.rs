//! Picks the instruction set, once a call, and runs a kernel on it.

use crate::element::Float;
use crate::kernel::{self, Affine, Buffers, Kernel};
#[cfg(simd)]
use crate::simd::portable;
use crate::simd::{Job, Vector, scalar};
#[cfg(sse2)]
use crate::simd::{avx2::Avx2, avx512::Avx512};

/// An instruction set that this CPU has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Isa {
    Scalar,
    #[cfg(simd)]
    Portable,
    #[cfg(sse2)]
    Avx2(Avx2),
    #[cfg(sse2)]
    Avx512(Avx512),
}

impl Isa {
    /// Inlined, so that a program links only the sets that this can return.
    #[inline(always)]
    pub(crate) fn best() -> Self {
        #[cfg(sse2)]
        if let Some(proof) = Avx512::detect() {
            return Self::Avx512(proof);
        } else if let Some(proof) = Avx2::detect() {
            return Self::Avx2(proof);
        }
        #[cfg(simd)]
        return Self::Portable;
        #[cfg(not(simd))]
        Self::Scalar
    }

    /// The best first.
    pub(crate) fn available() -> impl Iterator<Item = Self> + Clone {
        [
            #[cfg(sse2)]
            Avx512::detect().map(Self::Avx512),
            #[cfg(sse2)]
            Avx2::detect().map(Self::Avx2),
            #[cfg(simd)]
            Some(Self::Portable),
            Some(Self::Scalar),
        ]
        .into_iter()
        .flatten()
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            #[cfg(simd)]
            Self::Portable => portable::NAME,
            #[cfg(sse2)]
            Self::Avx2(_) => "avx2",
            #[cfg(sse2)]
            Self::Avx512(_) => "avx512",
        }
    }

    #[inline(always)]
    pub(crate) fn run(self, job: impl Job) {
        match self {
            Self::Scalar => scalar::run(job),
            #[cfg(simd)]
            Self::Portable => portable::run(job),
            #[cfg(sse2)]
            Self::Avx2(proof) => proof.run(job),
            #[cfg(sse2)]
            Self::Avx512(proof) => proof.run(job),
        }
    }
}

/// A float layer over `[N, C]`.
pub(crate) struct Rows<'a, K, T, W> {
    pub(crate) kernel: K,
    pub(crate) affine: Affine<'a, W>,
    pub(crate) buffers: Buffers<'a, T>,
}

impl<K: Kernel, T: Float, W: Float> Job for Rows<'_, K, T, W> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { kernel, affine, buffers: (x, y) } = self;
        y.streaming_if_large(
            x,
            #[inline(always)]
            |y| kernel.rows::<V, T, W>(affine, (x, y)),
        );
    }
}

/// A float layer over `[C, positions]`.
pub(crate) struct Planes<'a, K, T, W> {
    pub(crate) kernel: K,
    pub(crate) affine: Affine<'a, W>,
    pub(crate) positions: usize,
    pub(crate) buffers: Buffers<'a, T>,
}

impl<K: Kernel, T: Float, W: Float> Job for Planes<'_, K, T, W> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        self.kernel.planes::<V, T, W>(self.affine, self.positions, self.buffers);
    }
}

/// Adds floats to a residual.
pub(crate) struct Add<'a, T>(pub(crate) Buffers<'a, T>);

impl<T: Float> Job for Add<'_, T> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        kernel::add::<V, T>(self.0);
    }
}
