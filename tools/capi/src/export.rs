//! How a function gets its name in C.

/// Defines the C function whose name is `dynorm_` and these parts. Its body has the caller's promises, which
/// the header's first comment lists.
macro_rules! export {
    ([$($part:expr),*]($($argument:ident: $type:ty),*) $body:expr) => {
        const _: () = {
            // Never inlined, each is the only caller of its form, which can then be inlined into it.
            #[unsafe(export_name = concat!("dynorm_", $($part),*))]
            #[inline(never)]
            unsafe extern "C" fn function($($argument: $type),*) -> $crate::status::Status {
                // SAFETY: the caller keeps the header's rules.
                unsafe { $body }
            }
        };
    };
}

pub(crate) use export;
