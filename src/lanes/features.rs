//! The target features that a type of lanes needs.

/// The most 32-bit lanes that a register has.
pub(crate) const MAX_WIDTH: usize = 16;

/// Lanes that may need target features beyond the target's baseline.
pub(crate) trait Features {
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

/// `with_features!` on x86, for work that is worth one copy there: its three backends take long to compile.
/// Elsewhere the work is inlined, which gives faster code.
macro_rules! shared_on_x86 {
    ($lanes:ty, $work:expr) => {
        core::cfg_select! {
            target_feature = "sse2" => { $crate::lanes::with_features!($lanes, $work) }
            _ => { $work }
        }
    };
}

pub(crate) use {shared_on_x86, with_features};
