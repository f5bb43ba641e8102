//! Reads and writes of the first lanes of a vector.
//!
//! They are assembly because LLVM may fold a masked load into masked arithmetic, and later take it
//! out again as a whole load, which reads past the slice.

use crate::backend::x86::*;
use core::arch::asm;

/// The mask of the first `count` lanes, for a `count` of at most 16.
#[inline(always)]
pub(super) fn first_lanes(count: usize) -> __mmask16 {
    (1_u32.wrapping_shl(count as u32) - 1) as __mmask16
}

/// Defines a read and a write of sixteen lanes of one size.
macro_rules! masked_access {
    ($read:ident, $write:ident, $vector:ty, $class:ident, $instruction:literal) => {
        /// The first `count` lanes, with zeros in the others.
        ///
        /// # Safety
        /// `count` is at most 16, that many lanes at `from` are readable, and the CPU has AVX-512.
        #[inline(always)]
        pub(super) unsafe fn $read(from: *const u8, count: usize) -> $vector {
            #[inline]
            #[target_feature(enable = "avx512f,avx512bw,avx512vl")]
            unsafe fn masked(from: *const u8, mask: __mmask16) -> $vector {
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
                    16 => from.cast::<$vector>().read_unaligned(),
                    _ => masked(from, first_lanes(count)),
                }
            }
        }

        /// Writes the first `count` lanes.
        ///
        /// # Safety
        /// `count` is at most 16, that many lanes at `to` are writable, and the CPU has AVX-512.
        #[inline(always)]
        pub(super) unsafe fn $write(lanes: $vector, to: *mut u8, count: usize) {
            #[inline]
            #[target_feature(enable = "avx512f,avx512bw,avx512vl")]
            unsafe fn masked(lanes: $vector, to: *mut u8, mask: __mmask16) {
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
                    16 => to.cast::<$vector>().write_unaligned(lanes),
                    _ => masked(lanes, to, first_lanes(count)),
                }
            }
        }
    };
}

masked_access!(read_8, write_8, __m128i, xmm_reg, "vmovdqu8");
masked_access!(read_16, write_16, __m256i, ymm_reg, "vmovdqu16");
masked_access!(read_32, write_32, __m512i, zmm_reg, "vmovdqu32");
