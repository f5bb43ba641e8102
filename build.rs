//! Names what the target can do and how it is built, as `cfg` flags.

use std::env;

fn main() {
    let target = env::var("TARGET").unwrap_or_default();
    let arch = env::var("CARGO_CFG_TARGET_ARCH").unwrap_or_default();
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    let has = |feature| features.split(',').any(|present| present == feature);
    let little_endian = env::var("CARGO_CFG_TARGET_ENDIAN").is_ok_and(|order| order == "little");

    // Kernel targets such as `x86_64-unknown-none` have no SSE2.
    let sse2 = has("sse2");
    let neon = arch == "aarch64" && has("neon") && little_endian;
    // Stable Rust shows no target features for Cortex-M, so the triple has to tell.
    let cortex_m = target.starts_with("thumbv7em") || target.starts_with("thumbv8m.main");

    flag("sse2", sse2);
    flag("avx512", sse2 && env::var_os("CARGO_FEATURE_AVX512").is_some());
    flag("neon", neon);
    flag("simd", sse2 || neon);
    flag("cortex_m_fpu", cortex_m && target.ends_with("eabihf"));
    flag("narrow_multiply", target.starts_with("thumbv6m") || target.starts_with("thumbv8m.base"));
    flag("optimized", env::var("OPT_LEVEL").is_ok_and(|level| level != "0"));
    println!("cargo::rerun-if-changed=build.rs");
}

fn flag(name: &str, set: bool) {
    println!("cargo::rustc-check-cfg=cfg({name})");
    if set {
        println!("cargo::rustc-cfg={name}");
    }
}
