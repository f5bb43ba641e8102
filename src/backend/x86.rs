//! What the x86 backends share.

use super::simd::partial;
use crate::lanes::CachePolicy;
#[cfg(target_arch = "x86")]
pub(super) use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
pub(super) use core::arch::x86_64::*;

/// The bound that Intel and AMD give for `rsqrtps`: 1.5 · 2^-12.
pub(super) const RSQRTPS_ERROR: f32 = 1.5 / 4096.0;

/// Defines a proof that the CPU and the operating system support these features. It is the only way
/// to run a job on the vector type, which stays private.
macro_rules! token {
    ($token:ident for $vector:ty: $($feature:tt),*) => {
        cpufeatures::new!(cpu, $($feature),*);

        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub(super) struct $token(());

        impl $token {
            #[inline]
            pub(super) fn detect() -> Option<Self> {
                cpu::get().then_some(Self(()))
            }

            #[inline(always)]
            pub(super) fn run(self, job: impl $crate::kernel::job::Job) {
                type Loops = $crate::backend::simd::Simd<$vector>;
                $crate::lanes::with_features!($vector, job.run::<Loops, Loops>());
            }
        }
    };
}

/// Implements `Features` for these types of lanes, with the target features that their token proves.
macro_rules! features {
    ($features:literal for $($lanes:ty),*) => {$(
        impl $crate::lanes::Features for $lanes {
            const SHARES_CODE: bool = true;

            #[inline(always)]
            fn with_features<R>(work: impl FnOnce() -> R) -> R {
                #[inline]
                #[target_feature(enable = $features)]
                fn enabled<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: this type is used only under the token that proves the features.
                unsafe { enabled(work) }
            }
        }
    )*};
}

pub(super) use {features, token};

/// Writes the first `len` bytes of `bits`, or all 16.
///
/// # Safety
/// Those bytes are writable, and the rules of the [`CachePolicy`] hold.
#[inline(always)]
pub(super) unsafe fn write_128(bits: __m128i, to: *mut u8, len: usize, policy: CachePolicy) {
    // SAFETY: passed on from the caller. The target has SSE2.
    unsafe {
        if policy == CachePolicy::Streamed && len >= 16 {
            _mm_stream_si128(to.cast(), bits);
        } else {
            partial::write(bits.into(), to, len);
        }
    }
}

/// Starts loading the `len` bytes that lie 2 KiB past `start`. The CPU's own prefetcher stops at
/// each page.
#[inline(always)]
pub(super) fn prefetch_ahead(start: *const u8, len: usize) {
    for line in 0..len / 64 {
        // SAFETY: the target has SSE2, and a prefetch is a hint that never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(2048 + 64 * line).cast()) }
    }
}

/// Hides a value's origin from the optimizer, which would merge shifts and blends into slower
/// shuffles.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn opaque(mut bits: __m256i) -> __m256i {
    // SAFETY: the template is a comment.
    unsafe {
        core::arch::asm!("/* {0} */", inout(ymm_reg) bits, options(pure, nomem, nostack, preserves_flags));
    }
    bits
}

/// Defines functions of two vectors from one instruction each.
///
/// The compiler sees a high product as a product of 32-bit lanes, and keeps them that wide where a
/// factor is another such product or the same for a whole loop.
macro_rules! instructions {
    ($($name:ident: $vector:ty, $class:ident, $feature:literal, $template:literal;)*) => {$(
        #[inline]
        #[target_feature(enable = $feature)]
        pub(super) fn $name(a: $vector, b: $vector) -> $vector {
            let result;
            // SAFETY: the function has the instruction's feature, and it touches only these registers.
            unsafe {
                core::arch::asm!(
                    $template, lateout($class) result, in($class) a, in($class) b,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
            result
        }
    )*};
}

instructions! {
    mul_high_unsigned_256: __m256i, ymm_reg, "avx2", "vpmulhuw {}, {}, {}";
    mul_high_unsigned_512: __m512i, zmm_reg, "avx512bw", "vpmulhuw {}, {}, {}";
    mul_high_256: __m256i, ymm_reg, "avx2", "vpmulhw {}, {}, {}";
    mul_high_512: __m512i, zmm_reg, "avx512bw", "vpmulhw {}, {}, {}";
}

/// `pmulhuw` on 128 bits, for the same reason, in the SSE or VEX encoding of the code around it.
#[inline(always)]
pub(super) fn mul_high_unsigned_128(mut a: __m128i, b: __m128i) -> __m128i {
    // SAFETY: the target has the instruction, and it touches only these registers.
    unsafe {
        core::arch::asm!(
            #[cfg(target_feature = "avx")]
            "vpmulhuw {0}, {0}, {1}",
            #[cfg(not(target_feature = "avx"))]
            "pmulhuw {0}, {1}",
            inout(xmm_reg) a, in(xmm_reg) b, options(pure, nomem, nostack, preserves_flags),
        );
    }
    a
}

/// The `len` bytes at `from`, or the first 32, padded with zeros.
///
/// # Safety
/// Those bytes are readable, and the CPU has AVX2.
#[inline(always)]
pub(super) unsafe fn read_256(from: *const u8, len: usize) -> __m256i {
    // SAFETY: each read ends within `len` bytes.
    unsafe {
        match len {
            32.. => _mm256_loadu_si256(from.cast()),
            17.. => _mm256_setr_m128i(
                _mm_loadu_si128(from.cast()),
                partial::read(from.add(16), len - 16).into(),
            ),
            _ => _mm256_zextsi128_si256(partial::read(from, len).into()),
        }
    }
}

/// Writes the first `len` bytes of `bits`, or all 32.
///
/// # Safety
/// Those bytes are writable, the rules of the [`CachePolicy`] hold, and the CPU has AVX2.
#[inline(always)]
pub(super) unsafe fn write_256(bits: __m256i, to: *mut u8, len: usize, policy: CachePolicy) {
    // SAFETY: each write ends within `len` bytes.
    unsafe {
        if len >= 32 && policy == CachePolicy::Cached {
            return _mm256_storeu_si256(to.cast(), bits);
        }
        write_128(_mm256_castsi256_si128(bits), to, len, policy);
        if len > 16 {
            write_128(_mm256_extracti128_si256::<1>(bits), to.add(16), len - 16, policy);
        }
    }
}
