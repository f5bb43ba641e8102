//! What a symbol's name tells.

/// A form of a layer, as the firmware calls it: `<Layer as dynorm_reference::forms::Forms>::method`.
pub fn is_form(name: &str) -> bool {
    let implemented = name.split_once(" as ").and_then(|(_, rest)| rest.split(['<', '>']).next());
    implemented.is_some_and(|path| path.contains("::forms::Forms"))
}

/// Every panic goes through `core::panicking` to the program's handler.
pub fn is_panic(name: &str) -> bool {
    name.starts_with("core::panicking::") || name.ends_with("rust_begin_unwind")
}

/// Rust's hooks for an allocator, anything from the `alloc` crate, or C's.
pub fn is_allocator(name: &str) -> bool {
    name.contains("__rust_alloc")
        || name.contains("__rust_no_alloc_shim")
        || name.starts_with("alloc::")
        || matches!(name, "malloc" | "_sbrk")
}

/// Arm's names start or end with `f`, `d` or `h` for the type. GCC's have `sf`, `df` or `hf`.
pub fn is_float_helper(name: &str) -> bool {
    match name.strip_prefix("__aeabi_") {
        Some(arm) => {
            ["f", "d", "h", "cf", "cd"].iter().any(|start| arm.starts_with(start))
                || arm.ends_with("2f")
                || arm.ends_with("2d")
        }
        None => {
            let plain =
                name.strip_prefix("__").filter(|name| name.chars().all(char::is_alphanumeric));
            plain.is_some_and(|name| ["sf", "df", "hf"].iter().any(|kind| name.contains(kind)))
        }
    }
}

#[test]
fn float_helpers_are_told_from_integer_ones() {
    for name in
        ["__aeabi_fadd", "__aeabi_d2iz", "__aeabi_ui2f", "__mulsf3", "__floatsidf", "__ltsf2"]
    {
        assert!(is_float_helper(name), "{name}");
    }
    for name in
        ["__aeabi_lmul", "__aeabi_uidiv", "__aeabi_memcpy4", "__clzsi2", "__udivsi3", "main"]
    {
        assert!(!is_float_helper(name), "{name}");
    }
}
