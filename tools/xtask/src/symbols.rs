//! What a linked program contains.

use anyhow::Result;
use object::{Object, ObjectSymbol};

/// The compiler's soft-float routines that the program links.
pub fn float_helpers(elf: &[u8]) -> Result<Vec<String>> {
    let file = object::File::parse(elf)?;
    let names = file
        .symbols()
        .filter(|symbol| symbol.is_definition())
        .filter_map(|symbol| symbol.name().ok());
    Ok(names.filter(|name| is_float_helper(name)).map(String::from).collect())
}

/// Arm's names start or end with `f`, `d` or `h` for the type. GCC's have `sf`, `df` or `hf`.
fn is_float_helper(name: &str) -> bool {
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
