//! Lays out the board's memory, and turns a real layer and its input into Rust.

use dynorm_reference::activations;
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("memory.x"), memory())?;
    fs::write(out.join("model.rs"), model())?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    println!("cargo::rerun-if-env-changed=BOARD");
    Ok(())
}

fn memory() -> String {
    let (flash, ram) = match env::var("BOARD").as_deref().unwrap_or("mps2-an386") {
        "mps2-an386" => ("4M", "4M"),
        other => panic!("no memory map for the board {other}"),
    };
    format!(
        "MEMORY {{\n  FLASH : ORIGIN = 0, LENGTH = {flash}\n  RAM : ORIGIN = 0x20000000, LENGTH = {ram}\n}}\n"
    )
}

fn model() -> String {
    let [_, layer, _] = activations::smollm2();
    let (name, weight, channels) = (layer.name, &layer.weight, layer.weight.len());
    let row = &layer.input[layer.input.len() - channels..];
    format!(
        "pub const NAME: &str = {name:?};\n\
         pub const CHANNELS: usize = {channels};\n\
         pub static WEIGHT: [f32; CHANNELS] = {weight:?};\n\
         pub static ROW: [f32; CHANNELS] = {row:?};\n"
    )
}
