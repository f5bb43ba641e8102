//! Lays out the board's memory, and turns a real layer and its input into Rust.

use dynorm::{Backend, Output};
use dynorm_reference::activations::{self, RealLayer};
use dynorm_reference::{Case, Quantized, Step, Tier};
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("memory.x"), memory())?;
    let [_, layer, _] = activations::smollm2();
    let samples =
        [samples::<i8, i8>(&layer), samples::<i16, i8>(&layer), samples::<i16, i16>(&layer)];
    fs::write(out.join("model.rs"), model(&layer))?;
    fs::write(out.join("integer.rs"), samples.concat())?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    println!("cargo::rerun-if-env-changed=BOARD");
    Ok(())
}

fn memory() -> String {
    let (flash, ram) = match env::var("BOARD").as_deref().unwrap_or("mps2-an386") {
        "microbit" => ("256K", "16K"),
        "mps2-an386" => ("4M", "4M"),
        other => panic!("no memory map for the board {other}"),
    };
    format!(
        "MEMORY {{\n  FLASH : ORIGIN = 0, LENGTH = {flash}\n  RAM : ORIGIN = 0x20000000, LENGTH = {ram}\n}}\n"
    )
}

fn model(layer: &RealLayer) -> String {
    let (name, weight, channels) = (layer.name, &layer.weight, layer.weight.len());
    let row = &layer.input[layer.input.len() - channels..];
    format!(
        "pub const NAME: &str = {name:?};\n\
         pub const CHANNELS: usize = {channels};\n\
         pub static WEIGHT: [f32; CHANNELS] = {weight:?};\n\
         pub static ROW: [f32; CHANNELS] = {row:?};\n"
    )
}

/// Prepares each layer for the real weights, and runs it here on the last row.
fn samples<In: Step, Out: Step + Output<In>>(real: &RealLayer) -> String {
    let sample = |formula| {
        let (layer, x) =
            Quantized::<In, Out>::calibrated(Case::new(formula, &real.weight), &real.input);
        let (words, input) = (layer.prepare().unwrap(), &x[x.len() - real.weight.len()..]);
        let [precise, fast] = Tier::ALL.map(|tier| {
            let layer = Quantized { case: Case { tier, ..layer.case }, ..layer };
            let mut y = vec![Out::default(); input.len()];
            layer.load(&words, None, Backend::detect()).unwrap().forward(input, &mut y).unwrap();
            layer.check(&layer.expect(input), &y).unwrap();
            y
        });
        format!(
            "pub(super) static {}: Sample<In, Out> = \
             Sample {{ words: &{words:?}, input: {input:?}, precise: {precise:?}, fast: {fast:?} }};\n",
            formula.name().to_uppercase(),
        )
    };
    let (from, to, samples) = (In::NAME, Out::NAME, real.formulas().map(sample).concat());
    format!(
        "mod {from}_to_{to} {{\nuse super::Sample;\npub type In = {from};\npub type Out = {to};\n{samples}}}\n"
    )
}
