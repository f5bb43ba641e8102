//! Lays out the board's memory, prepares a real layer, and records what the host computes.

#[path = "src/check/fenced.rs"]
#[expect(dead_code, reason = "the host makes no faults")]
mod fenced;
#[path = "src/check/integer_cases.rs"]
mod integer_cases;
#[path = "src/layers.rs"]
#[expect(dead_code, reason = "the host runs only the integer layers")]
mod layers;

use dynorm_reference::activations::{self, RealLayer};
use dynorm_reference::dynorm::{Layer, quant};
use dynorm_reference::{Case, Quantized};
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let (memory, ram_kib) = memory();
    let [_, layer, _] = activations::smollm2();
    let mut digests = Vec::new();
    let unguarded: integer_cases::Guard = |call| {
        call();
        true
    };
    integer_cases::run_all(unguarded, &mut |_, digest| {
        digests.push(digest);
        true
    });

    fs::write(out.join("memory.x"), memory)?;
    fs::write(out.join("model.rs"), model(&layer))?;
    fs::write(out.join("digests.rs"), format!("{digests:?}"))?;
    fs::write(out.join("ram_kib.rs"), ram_kib.to_string())?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    // `cargo xtask` follows the relocations, to see what each layer links.
    println!("cargo::rustc-link-arg=--emit-relocs");
    println!("cargo::rerun-if-env-changed=BOARD");
    Ok(())
}

/// Returns the linker's memory map, and the KiB of RAM. A real board needs a line here.
fn memory() -> (String, u32) {
    let board = env::var("BOARD").unwrap_or("mps2-an386".into());
    let (flash, flash_kib, ram, ram_kib): (u32, u32, u32, u32) = match board.as_str() {
        // The whole firmware needs twice the flash of a real one, which QEMU can give it.
        "microbit" => (
            0,
            if env::var_os("CARGO_FEATURE_COUNT_ONLY").is_some() { 256 } else { 512 },
            0x2000_0000,
            16,
        ),
        "mps2-an385" | "mps2-an386" | "mps2-an500" => (0, 4096, 0x2000_0000, 4096),
        "mps2-an505" => (0x1000_0000, 4096, 0x3800_0000, 2048),
        "mps3-an547" => (0, 512, 0x2000_0000, 512),
        "virt" => (0x8000_0000, 4096, 0x8040_0000, 4096),
        other => panic!("no memory map for the board {other}"),
    };
    let mut map = format!(
        "MEMORY {{\n  FLASH : ORIGIN = {flash:#x}, LENGTH = {flash_kib}K\n  \
         RAM : ORIGIN = {ram:#x}, LENGTH = {ram_kib}K\n}}\n"
    );
    if env::var("CARGO_CFG_TARGET_ARCH").unwrap() == "riscv32" {
        for (memory, regions) in [("FLASH", "TEXT RODATA"), ("RAM", "DATA BSS HEAP STACK")] {
            for region in regions.split(' ') {
                map += &format!("REGION_ALIAS(\"REGION_{region}\", {memory});\n");
            }
        }
    }
    (map, ram_kib)
}

/// One layer as floats, and prepared for i16 to i8, with one token's input to each.
fn model(real: &RealLayer) -> String {
    let (name, weight, channels) = (real.name, &real.weight, real.weight.len());
    let last_row = real.input.len() - channels;
    let (layer, steps) =
        Quantized::<i16, i8>::calibrated(Case::new(real.formula, weight), &real.input);
    let (row, steps, words) =
        (&real.input[last_row..], &steps[last_row..], layer.prepare().unwrap());
    let mut result = vec![0; channels];
    quant::RmsNorm::<i16, i8>::load(&words).unwrap().forward(steps, &mut result).unwrap();
    layer.check(&layer.expect(steps), &result).unwrap();
    format!(
        "pub const NAME: &str = {name:?};\n\
         pub const CHANNELS: usize = {channels};\n\
         pub static WEIGHT: [f32; CHANNELS] = {weight:?};\n\
         pub static ROW: [f32; CHANNELS] = {row:?};\n\
         pub static WORDS: &[u32] = &{words:?};\n\
         pub static ROW_IN_STEPS: [i16; CHANNELS] = {steps:?};\n\
         pub static HOST_RESULT: [i8; CHANNELS] = {result:?};\n"
    )
}
