//! Whether the CPU has the vectors. Linux tells, and elsewhere a feature of the crate promises them.

use super::Assembly;
use crate::kernel::job::Job;

/// The proof that this CPU has the vectors.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::backend) struct EdgeVectors(());

impl EdgeVectors {
    #[inline(always)]
    pub(in crate::backend) fn detect() -> Option<Self> {
        #[cfg(any(target_os = "linux", target_os = "android"))]
        if !linux::has_vectors() {
            return None;
        }
        Some(Self(()))
    }

    #[inline(never)]
    pub(in crate::backend) fn run(self, job: impl Job) {
        job.run::<Assembly, Assembly>();
    }
}

#[cfg(any(target_os = "linux", target_os = "android"))]
mod linux {
    use core::ffi::c_ulong;
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

    const UNKNOWN: u8 = 2;
    /// Threads that race to set this all find the same answer.
    static HAS_VECTORS: AtomicU8 = AtomicU8::new(UNKNOWN);

    #[inline(always)]
    pub(super) fn has_vectors() -> bool {
        match HAS_VECTORS.load(Relaxed) {
            UNKNOWN => ask(),
            known => known != 0,
        }
    }

    #[cold]
    fn ask() -> bool {
        unsafe extern "C" {
            safe fn getauxval(kind: c_ulong) -> c_ulong;
        }
        const AT_HWCAP: c_ulong = 16;
        // RISC-V has a bit for each letter, and Arm's is `HWCAP_NEON`.
        const BIT: u8 = if cfg!(rvv) { b'V' - b'A' } else { 12 };

        let has_vectors = getauxval(AT_HWCAP) >> BIT & 1 != 0;
        // SAFETY: the CPU has vectors of some version, and so the probe's two instructions.
        #[cfg(rvv)]
        let has_vectors = has_vectors && unsafe { is_ratified() };
        HAS_VECTORS.store(has_vectors.into(), Relaxed);
        has_vectors
    }

    /// Vendors' kernels report the C906's draft 0.7.1 as `V` too. That draft has no policy bits, so it marks
    /// this type as illegal, in the sign of `vtype`.
    #[cfg(rvv)]
    unsafe fn is_ratified() -> bool {
        let vtype: isize;
        // SAFETY: this changes only the vector state, which the ABI lets a call change.
        unsafe {
            core::arch::asm!(
                ".option push",
                ".option arch, +v",
                "vsetvli {0}, zero, e8, m1, ta, ma",
                "csrr {0}, vtype",
                ".option pop",
                out(reg) vtype,
                options(nomem, nostack),
            );
        }
        vtype >= 0
    }
}
