//! Asking a core whether it has Helium.

/// How much of Helium, the vector extension of Armv8.1-M, a core has.
///
/// A Cortex-M55 or M85 can be made with any of these. Firmware that is built with the feature
/// `helium` or `helium-int` faults on a core that has less, so it should ask at start-up:
///
/// ```
/// use dynorm::{Backend, Helium};
///
/// if Backend::detect().name() == "helium" {
///     assert!(Helium::detect() >= Helium::Float);
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Helium {
    /// The core has no Helium.
    Absent,
    /// Integer lanes, which the feature `helium-int` needs.
    Integer,
    /// Float lanes too, which the feature `helium` needs.
    Float,
}

impl Helium {
    /// Reads the core's `MVFR1` register, whatever the features. Only privileged code may, as all
    /// code is after reset. On targets other than `thumbv8m.main` this is `Absent`, and reads nothing.
    #[inline]
    pub fn detect() -> Self {
        const MVFR1: *const u32 = core::ptr::without_provenance(0xe000_ef44);
        // SAFETY: every Armv8-M mainline core has this register, and reading it has no effect.
        let features = if cfg!(armv8m_main) { unsafe { MVFR1.read_volatile() } } else { 0 };
        match (features >> 8) & 0xf {
            0 => Self::Absent,
            1 => Self::Integer,
            _ => Self::Float,
        }
    }
}
