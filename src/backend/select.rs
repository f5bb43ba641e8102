//! Picks the instruction set, once a call, and runs a job on it.
#![expect(private_bounds, reason = "only sealed traits name `Dispatch`")]

#[cfg(edge_vectors)]
use super::edge::{self, EdgeVectors};
#[cfg(simd)]
use super::portable;
#[cfg(not(microcontroller))]
use super::simd::Simd;
#[cfg(sse2)]
use super::{avx2::Avx2, avx512::Avx512};
#[cfg(microcontroller)]
use super::{cortex_m, scalar::barrier::compiler_barrier};
use crate::kernel::job::Job;
use crate::math::fixed::ANY_ARITHMETIC;
use core::fmt;

/// An instruction set that this CPU can run.
///
/// Layers pick the best on each call, so only tests and benchmarks need to name one.
///
/// ```
/// use dynorm::{Backend, Layer, RmsNorm};
///
/// let norm = RmsNorm::new(&[1.0_f32; 2], 0.0)?;
/// for backend in Backend::available() {
///     let mut y = [0.0_f32; 2];
///     norm.on(backend).forward(&[5.0, -5.0], &mut y)?;
///     assert!((y[0] - 1.0).abs() < 2e-6, "{backend}");
/// }
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Backend(Isa);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Isa {
    #[cfg(any(assembly, not(microcontroller)))]
    Scalar,
    /// The best loops that a microcontroller has.
    #[cfg(microcontroller)]
    Core,
    #[cfg(simd)]
    Portable,
    #[cfg(sse2)]
    Avx2(Avx2),
    #[cfg(sse2)]
    Avx512(Avx512),
    #[cfg(edge_vectors)]
    Edge(EdgeVectors),
}

impl Backend {
    /// The fastest backend. On x86 this asks the CPU once, and on 32-bit Arm and RISC-V it asks Linux once.
    /// Elsewhere the target and the features decide.
    // Inlined, so that a program links only the backends that this can return.
    #[inline(always)]
    pub fn detect() -> Self {
        #[cfg(sse2)]
        if let Some(proof) = Avx512::detect() {
            return Self(Isa::Avx512(proof));
        } else if let Some(proof) = Avx2::detect() {
            return Self(Isa::Avx2(proof));
        }
        #[cfg(edge_vectors)]
        if let Some(proof) = EdgeVectors::detect() {
            return Self(Isa::Edge(proof));
        }
        #[cfg(simd)]
        return Self(Isa::Portable);
        #[cfg(microcontroller)]
        return Self(Isa::Core);
        #[cfg(not(any(simd, microcontroller)))]
        Self(Isa::Scalar)
    }

    /// Every backend that this CPU can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        let all = [
            #[cfg(sse2)]
            Avx512::detect().map(Isa::Avx512),
            #[cfg(sse2)]
            Avx2::detect().map(Isa::Avx2),
            #[cfg(edge_vectors)]
            EdgeVectors::detect().map(Isa::Edge),
            #[cfg(simd)]
            Some(Isa::Portable),
            #[cfg(microcontroller)]
            Some(Isa::Core),
            #[cfg(any(assembly, not(microcontroller)))]
            Some(Isa::Scalar),
        ];
        all.into_iter().flatten().map(Self)
    }

    /// A short name, such as `scalar`, `sse2`, `neon`, `avx2`, `rvv`, `fpu+dsp` or `helium`.
    pub const fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(assembly, not(microcontroller)))]
            Isa::Scalar => "scalar",
            #[cfg(microcontroller)]
            Isa::Core => cortex_m::NAME,
            #[cfg(simd)]
            Isa::Portable => portable::NAME,
            #[cfg(sse2)]
            Isa::Avx2(_) => "avx2",
            #[cfg(sse2)]
            Isa::Avx512(_) => "avx512",
            #[cfg(edge_vectors)]
            Isa::Edge(_) => edge::NAME,
        }
    }
}

/// A way to choose the loops that run a job.
pub trait Dispatch: Copy {
    /// The code of the one integer arithmetic that its jobs use, or `ANY_ARITHMETIC`.
    const ONLY: u8 = ANY_ARITHMETIC;

    fn run(self, job: impl Job);
}

/// Runs a job on the backend that [`Backend::detect`] picks, and compiles it for none that is never the best.
#[derive(Clone, Copy)]
pub(crate) struct Fastest;

impl Dispatch for Fastest {
    #[inline(always)]
    fn run(self, job: impl Job) {
        FastestWith::<ANY_ARITHMETIC>.run(job);
    }
}

/// [`Fastest`], with which a microcontroller links only the integer arithmetic `CODE`.
#[derive(Clone, Copy)]
pub(crate) struct FastestWith<const CODE: u8>;

impl<const CODE: u8> Dispatch for FastestWith<CODE> {
    const ONLY: u8 = CODE;

    #[inline(always)]
    fn run(self, job: impl Job) {
        cfg_select! {
            microcontroller => job.run::<cortex_m::BestFloat, cortex_m::BestInteger<CODE>>(),
            sse2 => run_detected(job),
            simd => portable::run(job),
            edge_vectors => Backend::detect().run(job),
            _ => run_scalar(job),
        }
    }
}

impl Dispatch for Backend {
    #[inline(always)]
    fn run(self, job: impl Job) {
        match self.0 {
            #[cfg(not(microcontroller))]
            Isa::Scalar => run_scalar(job),
            #[cfg(assembly)]
            Isa::Scalar => job.run::<cortex_m::PlainFloat, cortex_m::PlainInteger>(),
            #[cfg(microcontroller)]
            Isa::Core => job.run::<cortex_m::BestFloat, cortex_m::BestInteger>(),
            #[cfg(simd)]
            Isa::Portable => portable::run(job),
            #[cfg(sse2)]
            Isa::Avx2(proof) => proof.run(job),
            #[cfg(sse2)]
            Isa::Avx512(proof) => proof.run(job),
            #[cfg(edge_vectors)]
            Isa::Edge(proof) => proof.run(job),
        }
    }
}

/// Picks the x86 backend, in one copy for all the callers of a job.
#[cfg(sse2)]
#[inline(never)]
fn run_detected(job: impl Job) {
    match Backend::detect().0 {
        Isa::Avx512(proof) => proof.run(job),
        Isa::Avx2(proof) => proof.run(job),
        _ => portable::run(job),
    }
}

/// The compiler vectorizes many of these loops by itself.
#[cfg(not(microcontroller))]
#[inline(never)]
fn run_scalar(job: impl Job) {
    job.run::<Simd<f32>, Simd<f32>>();
}

/// `√x`, correctly rounded, for a positive finite `x`: by the FPU, if there is one.
#[inline(always)]
pub(crate) fn sqrt(x: f32) -> f32 {
    cfg_select! {
        fpu => { <super::OneLane as crate::lanes::Lanes>::splat(x).sqrt() }
        riscv_fpu => { super::scalar::riscv::sqrt(x) }
        microcontroller => { crate::math::sqrt(x) }
        _ => { libm::sqrtf(x) }
    }
}

/// The quotient and the remainder, for a quotient that is small.
#[inline]
pub(crate) fn div_rem(dividend: usize, divisor: usize) -> Option<(usize, usize)> {
    #[cfg(not(microcontroller))]
    return match dividend == divisor {
        true if divisor > 0 => Some((1, 0)),
        _ => Some((dividend.checked_div(divisor)?, dividend % divisor)),
    };
    // A subtraction for each row costs less than a division, which a Cortex-M0 does in software.
    #[cfg(microcontroller)]
    {
        let (mut quotient, mut rest) = (0, dividend);
        // With a divisor of 0 this wraps around, and leaves all as the remainder.
        while divisor.wrapping_sub(1) < rest {
            (quotient, rest) = (quotient + 1, rest - divisor);
            compiler_barrier();
        }
        Some((quotient, rest))
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Backend {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.name().format(f);
    }
}
