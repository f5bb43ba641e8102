//! Reads and writes of the first lanes of a vector.
//!
//! They are assembly because LLVM may fold a masked load into masked arithmetic, and later take it
//! out again as a whole load, which reads past the slice.

use crate::backend::x86::*;
use core::arch::asm;

/// The mask of the first `count` lanes, for a `count` of less than 32.
#[inline(always)]
pub(super) fn first_lanes(count: usize) -> __mmask32 {
    1_u32.wrapping_shl(count as u32) - 1
}

/// Defines a read and perhaps a write of `$lanes` lanes of one size.
macro_rules! masked_access {
    ($read:ident $(, $write:ident)?: $lanes:literal of $vector:ty, $class:ident, $instruction:literal) => {
        /// The first `count` lanes, with zeros in the others.
        ///
        /// # Safety
        /// The vector has `count` lanes, that many at `from` are readable, and the CPU has AVX-512.
        #[inline(always)]
        pub(super) unsafe fn $read(from: *const u8, count: usize) -> $vector {
            #[inline]
            #[target_feature(enable = "avx512f,avx512bw,avx512vl")]
            unsafe fn masked(from: *const u8, mask: __mmask32) -> $vector {
                let lanes;
                // SAFETY: the instruction accesses only the lanes of the mask.
                unsafe {
                    asm!(
                        concat!($instruction, " {lanes}{{{mask}}}{{z}}, [{from}]"),
                        lanes = out($class) lanes, mask = in(kreg) mask, from = in(reg) from,
                        options(pure, readonly, nostack, preserves_flags),
                    );
                }
                lanes
            }
            // SAFETY: either way reads the caller's `count` lanes.
            unsafe {
                match count {
                    $lanes => from.cast::<$vector>().read_unaligned(),
                    _ => masked(from, first_lanes(count)),
                }
            }
        }

        $(
            /// Writes the first `count` lanes.
            ///
            /// # Safety
            /// The vector has `count` lanes, that many at `to` are writable, and the CPU has AVX-512.
            #[inline(always)]
            pub(super) unsafe fn $write(lanes: $vector, to: *mut u8, count: usize) {
                #[inline]
                #[target_feature(enable = "avx512f,avx512bw,avx512vl")]
                unsafe fn masked(lanes: $vector, to: *mut u8, mask: __mmask32) {
                    // SAFETY: the instruction accesses only the lanes of the mask.
                    unsafe {
                        asm!(
                            concat!($instruction, " [{to}]{{{mask}}}, {lanes}"),
                            lanes = in($class) lanes, mask = in(kreg) mask, to = in(reg) to,
                            options(nostack, preserves_flags),
                        );
                    }
                }
                // SAFETY: either way writes the caller's `count` lanes.
                unsafe {
                    match count {
                        $lanes => to.cast::<$vector>().write_unaligned(lanes),
                        _ => masked(lanes, to, first_lanes(count)),
                    }
                }
            }
        )?
    };
}

masked_access!(read_8, write_8: 16 of __m128i, xmm_reg, "vmovdqu8");
masked_access!(read_16, write_16: 16 of __m256i, ymm_reg, "vmovdqu16");
masked_access!(read_32, write_32: 16 of __m512i, zmm_reg, "vmovdqu32");
masked_access!(read_8x32, write_8x32: 32 of __m256i, ymm_reg, "vmovdqu8");
masked_access!(read_16x32: 32 of __m512i, zmm_reg, "vmovdqu16");
