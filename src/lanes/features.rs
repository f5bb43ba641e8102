//! The target features that a type of lanes needs.

/// The most 32-bit lanes that a register has.
pub(crate) const MAX_WIDTH: usize = 16;

/// Lanes that may need target features beyond the target's baseline.
pub(crate) trait Features {
    /// Whether the callers of a loop share one copy of it. That saves compile time, which counts where a
    /// program has several backends. Inlined copies are slightly faster.
    const SHARES_CODE: bool = false;

    /// Runs `work`, which must be `#[inline(always)]`, in a function that has these lanes' target
    /// features.
    ///
    /// An optimizer inlines that function if it is short or has one caller, and otherwise all callers
    /// share one copy. Either way it simplifies the work only once. A debug build keeps the call,
    /// without which a kernel would need a frame of over 1 MB, since it reuses no stack slot. A `cfg`
    /// cannot decide that, since generic code is compiled with its caller's profile.
    #[inline]
    fn with_features<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// Evaluates an expression under `Features::with_features`.
macro_rules! with_features {
    ($lanes:ty, $work:expr) => {
        <$lanes as $crate::lanes::Features>::with_features(
            #[inline(always)]
            || $work,
        )
    };
}

/// `with_features!` for lanes that share their code, and otherwise the expression itself.
macro_rules! shared {
    ($lanes:ty, $work:expr) => {
        if const { <$lanes as $crate::lanes::Features>::SHARES_CODE } {
            $crate::lanes::with_features!($lanes, $work)
        } else {
            $work
        }
    };
}

pub(crate) use {shared, with_features};
