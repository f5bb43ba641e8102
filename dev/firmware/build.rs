//! Lays out the board's memory.

#[cfg(feature = "host-results")]
mod host_results;
#[cfg(feature = "host-results")]
#[path = "src/layers.rs"]
#[expect(dead_code, reason = "the host runs only the integer layers")]
mod layers;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let (memory, ram_kib) = memory();
    fs::write(out.join("memory.x"), memory)?;
    #[cfg(feature = "host-results")]
    host_results::write(&out)?;
    fs::write(out.join("ram_kib.rs"), ram_kib.to_string())?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    // `cargo xtask` follows the relocations, to see what each layer links.
    println!("cargo::rustc-link-arg=--emit-relocs");
    // Stable Rust does not tell `cfg` of RISC-V's FPU.
    println!("cargo::rustc-check-cfg=cfg(riscv_fpu)");
    if env::var("TARGET").unwrap().starts_with("riscv32imaf") {
        println!("cargo::rustc-cfg=riscv_fpu");
    }
    println!("cargo::rerun-if-env-changed=BOARD");
    Ok(())
}

/// Returns the linker's memory map, and the KiB of RAM. A real board needs a line here.
fn memory() -> (String, u32) {
    let board = env::var("BOARD").unwrap_or("mps2-an386".into());
    let (flash, flash_kib, ram, ram_kib): (u32, u32, u32, u32) = match board.as_str() {
        // The whole firmware needs more flash than a real one has, which QEMU can give it.
        "microbit" => (
            0,
            if env::var_os("CARGO_FEATURE_COUNT_ONLY").is_some() { 256 } else { 2048 },
            0x2000_0000,
            16,
        ),
        "mps2-an385" | "mps2-an386" | "mps2-an500" => (0, 4096, 0x2000_0000, 4096),
        "mps2-an505" => (0x1000_0000, 4096, 0x3800_0000, 2048),
        "mps3-an547" => (0, 18 << 10, 0x2000_0000, 512),
        "virt" | "virt-f" => (0x8000_0000, 4096, 0x8040_0000, 4096),
        other => panic!("no memory map for the board {other}"),
    };
    let mut map = format!(
        "MEMORY {{\n  FLASH : ORIGIN = {flash:#x}, LENGTH = {flash_kib}K\n  \
         RAM : ORIGIN = {ram:#x}, LENGTH = {ram_kib}K\n}}\n"
    );
    if board == "mps3-an547" {
        // Only the vectors are in the 512 KB at address 0. The code is in the 2 MB of SRAM.
        map += "_stext = 0x01000000;\n";
    }
    if env::var("CARGO_CFG_TARGET_ARCH").unwrap() == "riscv32" {
        for (memory, regions) in [("FLASH", "TEXT RODATA"), ("RAM", "DATA BSS HEAP STACK")] {
            for region in regions.split(' ') {
                map += &format!("REGION_ALIAS(\"REGION_{region}\", {memory});\n");
            }
        }
    }
    (map, ram_kib)
}
